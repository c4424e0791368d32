//! What a word or a line looks like, before any position gives it a meaning.

use crate::morris::{Point, Word, fold, narrow};

const DASHES: &str = "-‐‑‒–—−－";
const ARROWS: &str = ">→➡⇒";
const CROSSES: &str = "xX×✕✖⨯";
/// What score sheets write in place of the move that was never made, without accents.
const CLOSING_WORDS: &str = "resign resigns resigned timeout draw aufgabe aufgegeben remis feladta \
    feladja dontetlen abandon abandonne nulle abandona tablas cedeaza remiza desiste empate";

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

/// The text with `\n` between lines, and with full-width signs narrowed outside tags and comments.
pub(super) fn normalize(text: &str) -> String {
    let mut until = None;
    let plain = |c| {
        if until.is_some() {
            until = until.filter(|&end| end != c);
            return c;
        }
        until = [('{', '}'), ('[', '\n')].iter().find(|pair| pair.0 == c).map(|pair| pair.1);
        match c {
            '【' | '〔' | '「' => '(',
            '】' | '〕' | '」' => ')',
            '、' => ',',
            '。' => '.',
            '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
            _ => narrow(c),
        }
    };
    text.replace("\r\n", "\n").replace('\r', "\n").chars().map(plain).collect()
}

pub(super) fn is_closing_word(text: &str) -> bool {
    let text = fold(text);
    CLOSING_WORDS.split(' ').any(|word| word == text)
}

pub(super) fn is_link(c: char) -> bool {
    [DASHES, ARROWS, CROSSES].iter().any(|links| links.contains(c))
}

/// Whether two words in a row are parts of one move, as in `d6 - d5` or `d5 takes b4`.
pub(super) fn belong_together(first: &str, second: &str) -> bool {
    let is_file = first.chars().count() == 1 && first.starts_with(char::is_alphabetic);
    first.ends_with(is_link)
        || second.starts_with(is_link)
        || is_file
        || Word::named(first).is_some_and(|word| word != Word::Tail)
        || Word::named(second).is_some_and(|word| word != Word::Lead)
}

/// Whether there is a word that no move contains.
pub(super) fn has_prose(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| {
        let unlinked = letters.trim_start_matches(is_link);
        unlinked.chars().nth(1).is_some() && Word::named(letters).is_none()
    })
}

pub(super) fn points(text: &str) -> impl Iterator<Item = Point> {
    let words = text.split(|c: char| !c.is_alphanumeric() || is_link(c));
    words.filter(|word| word.len() == 2).filter_map(|word| word.to_ascii_lowercase().parse().ok())
}

pub(super) fn names_a_point(text: &str) -> bool {
    points(text).next().is_some()
}

/// The result that `text` starts with, and what follows it. PlayOK has no point 0, so `1-0` is no slide.
pub(super) fn strip_score(text: &str) -> Option<(&'static str, &str)> {
    SCORES.into_iter().find_map(|(pattern, score)| {
        let rest = pattern.chars().try_fold(text, |rest, wanted| match wanted {
            ' ' => Some(rest.trim_start_matches(' ')),
            '-' => rest.strip_prefix(|c| c == ':' || DASHES.contains(c)),
            _ => rest.strip_prefix(wanted),
        })?;
        // In `5 1/2. 2 11` the slash parts two turns.
        let after_dot = rest.strip_prefix('.').filter(|_| pattern == "1/2");
        let is_turn = after_dot
            .is_some_and(|it| it.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit()));
        (!is_turn && !rest.starts_with(char::is_alphanumeric)).then_some((score, rest))
    })
}

/// Whether a cell or a line is a result and no more. With a colon it may be a time.
pub(super) fn is_score(text: &str) -> bool {
    strip_score(text).is_some_and(|(_, rest)| rest.is_empty()) && !text.contains(':')
}

/// Whether a move number is written as `12...`.
pub(super) fn is_for_black(number: &str) -> bool {
    number.ends_with("...") || number.ends_with('…')
}

/// The `12.`, `12...` or `12)` that `text` starts with, and what follows it.
pub(super) fn strip_move_number(text: &str) -> Option<(usize, &str)> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after_digits.len()].parse().ok()?;
    let rest = after_digits.strip_prefix(['.', '…', ')'])?;
    Some((number, rest.trim_start_matches('.')))
}
