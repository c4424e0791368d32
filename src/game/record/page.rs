//! Rows of moves within a page of other text, rewritten line for line as a plain list.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::cells::{move_notation, row_number};
use super::tags::{labelled_tag, strip_tag};
use super::words::{has_prose, is_closing_word, points, strip_move_number, strip_score};
use crate::morris::{Notation, Point, Word};

/// The rows that were found, in the form that the scanner reads.
pub(super) struct Moves {
    /// By line, from 0.
    lines: BTreeMap<usize, String>,
    is_numbered: bool,
}

impl Moves {
    pub(super) fn new(is_numbered: bool) -> Self {
        Self { lines: BTreeMap::new(), is_numbered }
    }

    pub(super) fn push(&mut self, lines: Range<usize>, moves: String) {
        self.lines.extend(lines.clone().map(|line| (line, String::new())));
        self.lines.insert(lines.start, moves);
    }

    /// The lines that open with coordinates or carry on the count, without the times beside them.
    pub(super) fn in_lines(text: &str) -> Option<Self> {
        let (mut moves, mut last) = (Self::new(false), None);
        for (at, line) in text.split('\n').enumerate() {
            let line = line.trim_start_matches(|c: char| c.is_whitespace() || ">*•`".contains(c));
            let undotted = line.split_once(char::is_whitespace).and_then(|(word, rest)| {
                Some((row_number(word)?, rest.trim_start().trim_start_matches(['-', '–', '—'])))
            });
            let dotted = strip_move_number(line);
            let number = dotted.or(undotted).map(|(number, _)| number);
            let rest = dotted.or(undotted).map_or(line, |(_, rest)| rest);
            let carries_on =
                number.zip(last).is_some_and(|(it, last)| it.checked_sub(last) == Some(1));
            if carries_on || opens_with_coordinates(rest) {
                let label = match (dotted, number) {
                    (None, Some(number)) => format!("{number}."),
                    _ => line[..line.len() - rest.len()].to_owned(),
                };
                let words =
                    rest.split_whitespace().filter(|it| !is_time(it) && !is_closing_word(it));
                moves.push(at..at + 1, words.fold(label, |line, word| line + " " + word));
                (last, moves.is_numbered) = (number, moves.is_numbered || number.is_some());
            }
        }
        (!moves.lines.is_empty()).then_some(moves)
    }

    /// The text with its rows rewritten, and without the lines that cannot be part of a game.
    /// Dropping a line that may hold moves would change the game unseen, so the scanner judges those.
    pub(super) fn rewrite(&self, text: &str) -> String {
        let mut rows = self.lines.iter().filter(|(_, moves)| !moves.is_empty()).map(|(&at, _)| at);
        let first = rows.next().unwrap_or(0);
        let last = rows.next_back().unwrap_or(first);
        // A title may name the opening, and `Last move: g4-g7` repeats the latest row.
        let mut known: HashSet<Point> = self.lines.values().flat_map(|it| points(it)).collect();
        let mut page = String::new();
        for (at, line) in text.split('\n').enumerate() {
            let line = line.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
            let is_inside = (first..last).contains(&at);
            if let Some(moves) = self.lines.get(&at) {
                if !moves.is_empty() {
                    known = points(moves).collect();
                }
                page.push_str(moves);
            } else if line.starts_with('[') && line.contains(['"', '“', '”', '\''])
                || labelled_tag(line).is_some()
                || is_playoks(line)
                || at > first && strip_score(line).is_some()
                || is_inside && !self.is_numbered && line.contains(char::is_alphanumeric)
                || is_inside && line.matches('(').count() != line.matches(')').count()
                || points(line).any(|point| !known.contains(&point))
                || (at > first || !self.is_numbered)
                    && !has_prose(line)
                    && line.contains(char::is_alphabetic)
                    && line.contains(char::is_numeric)
            {
                page.push_str(line);
            }
            page.push('\n');
        }
        page
    }
}

/// The text with its lines in place, and without `{comments}` or, unless `keeps_tags`, lines of tags.
pub(super) fn uncommented(text: &str, keeps_tags: bool) -> String {
    let (mut plain, mut in_comment) = (String::new(), false);
    for line in text.split('\n') {
        let is_tag = strip_tag(line.trim_start()).is_some() || labelled_tag(line).is_some();
        if in_comment || !is_tag {
            plain.extend(line.chars().filter(|&c| {
                let is_kept = !in_comment && c != '{';
                in_comment = !is_kept && c != '}';
                is_kept
            }));
        } else if keeps_tags {
            plain.push_str(line);
        }
        plain.push('\n');
    }
    // A comment that never ends would swallow moves.
    if in_comment { String::new() } else { plain }
}

fn opens_with_coordinates(text: &str) -> bool {
    let words = text.split([' ', '\t', ',', ';', '|', '/']).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.skip_while(|word| Word::named(word).is_some()).take(2).collect();
    // `D 6` is two words.
    (1..=words.len()).any(|it| move_notation(&words[..it].join(" ")) == Some(Notation::Coordinates))
}

/// Such as `1. 5 14`.
fn is_playoks(line: &str) -> bool {
    let first = strip_move_number(line).and_then(|(_, rest)| rest.split_whitespace().next());
    first.and_then(move_notation) == Some(Notation::Numbers)
}

/// Such as `0:05` or `1.5s`.
fn is_time(word: &str) -> bool {
    let digits = word.strip_suffix('s').unwrap_or(word);
    digits.chars().all(|c| c.is_ascii_digit() || ":.".contains(c))
        && digits.ends_with(|c: char| c.is_ascii_digit())
        && (digits != word || word.contains(':') && word.len() > 3)
}
