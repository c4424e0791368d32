//! Tag pairs: their syntax, and what they say about the rules of the game.

use super::error::{Problem, quote};
use super::words::is_score;
use crate::bidi;
use crate::morris::{Variant, looks_like_position};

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
            return Some(((usual.unwrap_or(name).to_owned(), bidi::plain(&value)), rest));
        }
        let escapes = c == '\\' && chars.as_str().starts_with(['\\', '"']);
        value.push(if escapes { chars.next()? } else { c });
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

/// A line that does a tag's job without its brackets: `FEN: …`, a bare position, `Variant: Lasker`,
/// `Result: 1-0`, or a title that is the name of a game.
pub(super) fn labelled_tag(line: &str) -> Option<Tag> {
    let is_mark = |c: char| c.is_whitespace() || ":=,;|\"*`#>".contains(c);
    let (label, rest) = line.trim_start_matches(is_mark).split_once(is_mark).unwrap_or((line, ""));
    let (label, value) = (letters(label), rest.trim_matches(is_mark));
    // "Variant of an old opening" is a title.
    let is_labelled =
        line.contains([':', '=', '\t']) || line.contains([',', ';', '|']) && !line.contains(", ");
    let title = letters(line);
    let is_game = OTHER_GAMES.contains(&title.as_str())
        || named_variant(&title).is_some_and(|it| !it.is_standard())
            && title.len() > "twelve".len();
    let (name, value) = match label.as_str() {
        _ if line.starts_with(['[', '{', '(', ';']) => return None,
        "fen" if is_labelled && !value.is_empty() => ("Position", value),
        _ if looks_like_position(line) => ("Position", line),
        "variant" | "variante" | "rules" if is_labelled && !value.is_empty() => ("Variant", value),
        "result" if is_score(value) => ("Result", value),
        _ if is_game => ("Variant", line),
        _ => return None,
    };
    Some((name.to_owned(), bidi::plain(value)))
}

/// What a tag says about the game.
pub(super) enum Meaning {
    Nothing,
    /// It describes another program's notation, and is not worth keeping.
    Notation,
    /// A start is to follow.
    SetUp,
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
    let named = named_variant(&plain);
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
        "setup" if plain == "1" => Meaning::SetUp,
        "setup" if looks_like_position(value) => Meaning::Start,
        "fen" | "position" if !value.trim().is_empty() => Meaning::Start,
        "fen" | "position" | "setup" | "plycount" => Meaning::Notation,
        _ => Meaning::Nothing,
    })
}

fn named_variant(letters: &str) -> Option<Variant> {
    let known = VARIANT_NAMES.iter().find(|(_, names)| names.split(' ').any(|it| it == letters));
    STANDARD_NAMES.contains(&letters).then_some(Variant::Standard).or(known.map(|it| it.0))
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
