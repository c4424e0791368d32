//! What a word or a line looks like, before any position gives it a meaning.

use crate::morris::Point;

const DASHES: &str = "-‐‑‒–—−－";
const ARROWS: &str = ">→➡⇒";
const CROSSES: &str = "xX×✕✖⨯";
/// Typed between the points of one move.
const LINKS: [&str; 10] =
    ["to", "and", "x", "takes", "take", "taking", "captures", "capture", "removes", "remove"];
/// Typed before a point.
const LEADS: [&str; 7] = ["from", "move", "place", "slide", "fly", "on", "at"];

/// A space stands for any spaces or none, a hyphen for any dash or a colon.
const SCORES: [(&str, &str); 8] = [
    ("1 - 0", "1-0"),
    ("0 - 1", "0-1"),
    ("1/2 - 1/2", "1/2-1/2"),
    ("½ - ½", "1/2-1/2"),
    ("0.5 - 0.5", "1/2-1/2"),
    ("1/2", "1/2-1/2"),
    ("0 - 0", "*"),
    ("*", "*"),
];

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_link(c: char) -> bool {
    [DASHES, ARROWS, CROSSES].iter().any(|links| links.contains(c))
}

/// Whether two words in a row are parts of one move, as in `d6 - d5` or `d5 takes b4`.
pub(super) fn belong_together(first: &str, second: &str) -> bool {
    first.ends_with(is_link)
        || second.starts_with(is_link)
        || is_among(first, &LINKS)
        || is_among(first, &LEADS)
        || is_among(second, &LINKS)
}

/// Whether there is a word that no move contains.
pub(super) fn has_prose(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| {
        let unlinked = letters.trim_start_matches(is_link);
        unlinked.chars().nth(1).is_some()
            && !is_among(letters, &LINKS)
            && !is_among(letters, &LEADS)
    })
}

pub(super) fn names_a_point(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() || is_link(c));
    words.any(|word| word.to_ascii_lowercase().parse::<Point>().is_ok())
}

/// The result that `text` starts with, and what follows it. PlayOK has no point 0, so `1-0` is no slide.
pub(super) fn strip_score(text: &str) -> Option<(&'static str, &str)> {
    SCORES.into_iter().find_map(|(pattern, score)| {
        let rest = pattern.chars().try_fold(text, |rest, wanted| match wanted {
            ' ' => Some(rest.trim_start_matches(' ')),
            '-' => rest.strip_prefix(|c| c == ':' || DASHES.contains(c)),
            _ => rest.strip_prefix(wanted),
        })?;
        (!rest.starts_with(char::is_alphanumeric)).then_some((score, rest))
    })
}

/// The `12.`, `12...` or `12)` that `text` starts with, and what follows it.
pub(super) fn strip_move_number(text: &str) -> Option<(usize, &str)> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after_digits.len()].parse().ok()?;
    let rest = after_digits.strip_prefix(['.', '…', ')'])?;
    Some((number, rest.trim_start_matches('.')))
}
