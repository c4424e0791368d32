//! Tag pairs: their syntax, and what they say about the rules of the game.

use super::error::{Problem, quote};
use crate::morris::Variant;

const QUOTES: [char; 5] = ['"', '“', '”', '„', '\''];
const USUAL_NAMES: [&str; 10] = [
    "Game",
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "TimeControl",
    "Termination",
];
/// In lower case, letters and digits only.
const STANDARD_NAMES: [&str; 13] = [
    "",
    "standard",
    "normal",
    "nine",
    "9",
    "9mm",
    "ninemensmorris",
    "ninemenmorris",
    "9mensmorris",
    "morris",
    "mill",
    "mühle",
    "malom",
];
const VARIANT_NAMES: [(Variant, &str); 3] = [
    (Variant::NoFlying, "noflying nofly ninemensmorrisnoflying ninemensmorriswithoutflying"),
    (Variant::Lasker, "lasker laskermorris laskermühle tenmensmorris 10mensmorris"),
    (Variant::Twelve, "twelve 12 12mm twelvemensmorris twelvemenmorris 12mensmorris"),
];
/// Some programs name the game only as the event.
const OTHER_GAMES: [&str; 4] =
    ["threemensmorris", "sixmensmorris", "elevenmensmorris", "morabaraba"];
const OUR_PLAYOK_TYPE: [&str; 2] = ["70", "70,0"];

pub(super) type Tag = (String, String);

/// The tag that `text` starts with, and what follows it. A quote that was left unescaped is kept.
pub(super) fn strip_tag(text: &str) -> Option<(Tag, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let rest = rest.trim_start_matches(is_blank);
    let is_plain = rest.starts_with('"');
    let mut chars = rest.strip_prefix(QUOTES).filter(|_| !name.is_empty())?.chars();
    let mut value = String::new();
    loop {
        let c = chars.next().filter(|&c| c != '\n')?;
        let closes = c == '"' || !is_plain && QUOTES.contains(&c);
        if closes && let Some(rest) = chars.as_str().trim_start_matches(is_blank).strip_prefix(']')
        {
            let usual = USUAL_NAMES.into_iter().find(|usual| usual.eq_ignore_ascii_case(name));
            return Some(((usual.unwrap_or(name).to_owned(), value), rest));
        }
        let escapes = c == '\\' && chars.as_str().starts_with(['\\', '"']);
        value.push(if escapes { chars.next()? } else { on_one_line(c) });
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

pub(super) fn on_one_line(c: char) -> char {
    if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c }
}

/// What a tag says about the game.
pub(super) enum Meaning {
    Nothing,
    /// It describes another program's notation, and is not worth keeping.
    Notation,
    Start,
    Variant(Variant),
    /// The event is called after the variant.
    Event(Variant),
    /// Sanmill's name for any change of its settings, so that only the moves can tell the variant.
    Custom,
}

/// Refuses other games than ours. In our own records the event is a tournament's name, and any text.
pub(super) fn meaning((name, value): &Tag, is_our_record: bool) -> Result<Meaning, Problem> {
    let (plain, other_game) = (letters(value), |name: &str| Problem::Variant(quote(name)));
    let mut known =
        VARIANT_NAMES.into_iter().filter(|(_, names)| names.split(' ').any(|it| it == plain));
    let standard = STANDARD_NAMES.contains(&plain.as_str()).then_some(Variant::Standard);
    let named = standard.or(known.next().map(|(variant, _)| variant));
    Ok(match name.to_ascii_lowercase().as_str() {
        "variant" if plain == "custom" => Meaning::Custom,
        "variant" | "rules" | "ruleset" => {
            Meaning::Variant(named.ok_or_else(|| other_game(value))?)
        }
        "event" | "game" if is_our_record => Meaning::Nothing,
        "event" | "game" if OTHER_GAMES.contains(&plain.as_str()) => return Err(other_game(value)),
        "event" | "game" if plain.ends_with("morris") => {
            named.map_or(Meaning::Nothing, Meaning::Event)
        }
        "gametype" if OUR_PLAYOK_TYPE.contains(&value.replace(' ', "").as_str()) => {
            Meaning::Notation
        }
        "gametype" => {
            let named = named.filter(|it| it.is_standard() || plain.contains(char::is_alphabetic));
            Meaning::Variant(named.ok_or_else(|| other_game(&format!("GameType {value}")))?)
        }
        "fen" | "position" if !value.trim().is_empty() => Meaning::Start,
        "fen" | "position" | "setup" | "plycount" => Meaning::Notation,
        _ => Meaning::Nothing,
    })
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
