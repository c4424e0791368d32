//! Tag pairs: their syntax, and what they say about the rules of the game.

use super::error::{Problem, quote};
use super::words::{has_prose, is_score, names_a_point, strip_move_number};
use crate::bidi;
use crate::morris::{Variant, looks_like_position};

const QUOTES: [char; 5] = ['"', '“', '”', '„', '\''];
const USUAL_NAMES: &str = "Game Event Site Date Round White Black Result TimeControl Termination";
/// In lower case, letters and digits only. An empty name means the standard game too.
const STANDARD_NAMES: &str =
    "standard normal nine 9 9mm ninemensmorris ninemenmorris 9mensmorris morris mill mühle malom";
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
            let usual = USUAL_NAMES.split(' ').find(|usual| usual.eq_ignore_ascii_case(name));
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
    let (heading, text) = line.split_once([':', '=']).unwrap_or_default();
    let text = text.trim_matches(is_mark);
    let is_other_game = |name: &str| {
        OTHER_GAMES.contains(&name) || named_variant(name).is_some_and(|it| !it.is_standard())
    };
    let (name, value) = match label.as_str() {
        _ if line.starts_with(['[', '{', '(', ';']) => return None,
        "fen" if !value.is_empty() => ("Position", value),
        _ if names_a_start(heading, text) => ("Position", text),
        _ if looks_like_position(line) => ("Position", line),
        "variant" | "variante" | "rules" if is_labelled && !value.is_empty() => ("Variant", value),
        "result" if is_score(value) => ("Result", value),
        // `Game: 12` counts games, and `Lasker` alone may be a player.
        "game" | "spiel" | "type" if has_prose(value) && is_other_game(&letters(value)) => {
            ("Variant", value)
        }
        _ if is_other_game(&letters(line)) && letters(line).len() > "twelve".len() => {
            ("Variant", line)
        }
        _ => return None,
    };
    Some((name.to_owned(), bidi::plain(value)))
}

/// Whether a label such as `Setup` or `Starting FEN` gives another start than the usual one.
pub(super) fn names_a_start(label: &str, value: &str) -> bool {
    let (label, value) = (letters(label), letters(value));
    let noun = ["starting", "start", "initial"].iter().find_map(|it| label.strip_prefix(it));
    ["fen", "position", "pos", "setup", "board"].contains(&noun.unwrap_or(&label))
        // Alone, it numbers the games of a match.
        && label != "board"
        && named_variant(&value) != Some(Variant::Standard)
        && !["0", "start", "startpos", "empty"].contains(&value.as_str())
}

/// The text with its lines in place, and with tags for the comments above a game that name its start or
/// variant. Among or after the moves, such a comment only describes them.
pub(super) fn uncover_tags(text: &str) -> String {
    let (mut uncovered, mut rest, mut in_moves) = (String::new(), text, false);
    while let Some(first) = rest.chars().next() {
        let tag_end = strip_tag(rest).map(|(_, after)| rest.len() - after.len());
        let end = match first {
            '{' => rest.find('}').map(|at| at + 1),
            '(' => rest.find(')').map(|at| at + 1),
            '[' | ';' | '%' => tag_end.or_else(|| rest.find('\n')),
            _ if first.is_whitespace() => Some(first.len_utf8()),
            _ => rest.find(['\n', '{']),
        };
        let piece;
        (piece, rest) = rest.split_at(end.unwrap_or(rest.len()));
        let is_comment = "{(;%".contains(first);
        let tags =
            piece.lines().filter_map(|it| labelled_tag(it.trim_matches(|c| "{}();% ".contains(c))));
        let mut tags = tags.filter(|(name, _)| name != "Result").peekable();
        if is_comment && !in_moves && tags.peek().is_some() && !rest.trim_start().is_empty() {
            let written = |(name, value): Tag| format!("[{name} \"{}\"]", value.replace('\\', " "));
            uncovered.extend(tags.map(written));
            uncovered.extend(piece.matches('\n'));
            continue;
        }
        uncovered.push_str(piece);
        if let Some(last) = piece.split_whitespace().next_back().filter(|_| !is_comment) {
            let has_moves =
                strip_move_number(piece).is_some() || names_a_point(piece) && !has_prose(piece);
            in_moves = (in_moves || has_moves) && tag_end.is_none() && !is_score(last);
        }
    }
    uncovered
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
        "setup" if looks_like_position(value) || names_a_start(name, value) => Meaning::Start,
        "fen" | "position" if !value.trim().is_empty() => Meaning::Start,
        "fen" | "position" | "setup" | "plycount" => Meaning::Notation,
        _ => Meaning::Nothing,
    })
}

fn named_variant(letters: &str) -> Option<Variant> {
    let is_among = |names: &str| names.split(' ').any(|name| name == letters);
    let known = VARIANT_NAMES.iter().find(|(_, names)| is_among(names)).map(|it| it.0);
    (letters.is_empty() || is_among(STANDARD_NAMES)).then_some(Variant::Standard).or(known)
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
