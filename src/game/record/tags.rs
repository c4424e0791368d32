//! Tag pairs: their syntax, and what they say about the rules of the game.

use super::error::{Problem, quote};
use crate::morris::{Position, read_position};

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
const OUR_VARIANT: [&str; 13] = [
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
/// Some programs name the game only as the event.
const OTHER_VARIANTS: [&str; 7] = [
    "threemensmorris",
    "sixmensmorris",
    "tenmensmorris",
    "elevenmensmorris",
    "twelvemensmorris",
    "laskermorris",
    "morabaraba",
];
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

/// Refuses other games than ours. False for a tag that describes another program's notation.
pub(super) fn is_worth_keeping((name, value): &Tag) -> Result<bool, Problem> {
    match name.to_ascii_lowercase().as_str() {
        // Sanmill's name for any change of its settings. Each move is still checked against our rules.
        "variant" if letters(value) == "custom" => Ok(false),
        "variant" | "rules" | "ruleset" if !is_our_variant(value) => {
            Err(Problem::Variant(quote(value)))
        }
        "event" | "game" if OTHER_VARIANTS.contains(&letters(value).as_str()) => {
            Err(Problem::Variant(quote(value)))
        }
        "gametype" if OUR_PLAYOK_TYPE.contains(&value.replace(' ', "").as_str()) => Ok(false),
        "gametype" if !is_our_variant(value) => {
            Err(Problem::Variant(quote(&format!("GameType {value}"))))
        }
        "fen" | "position" | "setup" | "plycount" => Ok(false),
        _ => Ok(true),
    }
}

fn is_our_variant(name: &str) -> bool {
    OUR_VARIANT.contains(&letters(name).as_str())
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The position that a tag starts the game from, if it is such a tag.
pub(super) fn start((name, value): &Tag) -> Result<Option<Position>, Problem> {
    let is_start = ["fen", "position"].iter().any(|it| name.eq_ignore_ascii_case(it));
    let read = (is_start && !value.trim().is_empty()).then(|| read_position(value));
    read.transpose().map_err(Problem::Position)
}
