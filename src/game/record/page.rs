//! Rows of moves within a page of other text, rewritten line for line as plain numbered moves.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::{move_notation, row_number};
use super::error::{Located, Problem};
use super::tags::strip_tag;
use super::words::{
    has_prose, is_closing_word, is_for_black, is_link, strip_move_number, strip_score,
};
use crate::morris::{Notation, Word, looks_like_position};

/// The rows that were found, in the form that the scanner reads.
pub(super) struct Rows {
    /// By line, from 0.
    lines: BTreeMap<usize, String>,
    notation: Notation,
    is_numbered: bool,
    /// Reading the text as a plain list would make it another game.
    pub(super) is_certain: bool,
}

/// What the numbers at the start of rows are, where the moves are numbers too.
pub(super) enum Numbering {
    Rows,
    Points,
    Doubtful,
}

/// `others` is how many moves stand beside each of `values`.
pub(super) fn numbering(values: &[usize], others: usize) -> Numbering {
    // A lost row must not turn the numbers of a game's first rows into points.
    let steps = if values.starts_with(&[1, 2]) { 1..=2 } else { 1..=1 };
    let rises = values.windows(2).all(|pair| steps.contains(&pair[1].saturating_sub(pair[0])));
    match (values, others) {
        // No game starts so: 0 is no point, 1 is taken, and 1, 2 and 3 are a mill.
        ([0, ..] | [1, 1, ..] | [1, 2, 3, ..], _) | ([1, 2, ..], 2..) => Numbering::Rows,
        ([_, _, _, ..], 2) | ([_, _, _, _, ..], 1) if rises => Numbering::Rows,
        ([1, 2, ..], _) | ([_, _], 2) if rises => Numbering::Doubtful,
        ([1], 2) => Numbering::Doubtful,
        _ => Numbering::Points,
    }
}

/// Whether some move follows a number with a dot, as in PGN.
pub(super) fn has_numbered_move(text: &str) -> bool {
    text.lines().any(|line| {
        // A number in a cell of its own starts a table's row.
        let cell = line
            .split_once(['\t', ',', ';'])
            .filter(|(first, _)| row_number(first.trim()).is_some());
        let line = cell.map_or(line, |(_, rest)| rest);
        let words: Vec<&str> =
            line.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty()).collect();
        (0..words.len()).any(|at| match strip_move_number(words[at]) {
            Some((_, "")) => opening_notation(words[at + 1..].iter().copied()).is_some(),
            // `1.5` is a time.
            Some((_, glued)) => {
                let first = glued.split('|').next().and_then(move_notation);
                first.is_some_and(|it| at == 0 && cell.is_none() || it == Notation::Coordinates)
            }
            None => false,
        })
    })
}

/// How the first move of `words` is written, if they open with one.
fn opening_notation<'a>(words: impl Iterator<Item = &'a str>) -> Option<Notation> {
    let mut words = words.take(8).skip_while(|word| Word::named(word).is_some());
    let first = words.next()?.split(['/', ',', ';', '|', '\t']).next()?;
    move_notation(first).or_else(|| {
        let is_file = first.len() == 1 && first.starts_with(char::is_alphabetic);
        move_notation(&format!("{first} {}", words.next().filter(|_| is_file)?))
    })
}

impl Rows {
    pub(super) fn new(notation: Notation, is_numbered: bool) -> Self {
        Self { lines: BTreeMap::new(), notation, is_numbered, is_certain: false }
    }

    pub(super) fn push(&mut self, lines: Range<usize>, moves: String) {
        self.lines.extend(lines.clone().map(|line| (line, String::new())));
        self.lines.insert(lines.start, moves);
    }

    /// Whether the line before `line` holds moves.
    pub(super) fn ends_at(&self, line: usize) -> bool {
        self.lines.last_key_value().is_some_and(|(at, moves)| at + 1 == line && !moves.is_empty())
    }

    /// `None` if the lines are no rows of a game.
    pub(super) fn from_lines(
        text: &str,
        found: &[NumberedLine<'_>],
    ) -> Result<Option<Self>, Located> {
        let named = found.iter().filter(|line| line.notation == Some(Notation::Coordinates));
        let is_named = 3 * named.count() > found.len();
        let notation = if is_named { Notation::Coordinates } else { Notation::Numbers };
        let is_dotted = found.iter().any(|line| line.is_dotted) && has_numbered_move(text);
        let fits = |line: &&NumberedLine<'_>| {
            line.notation.is_none_or(|it| it == notation)
                && (line.is_dotted || !is_dotted || is_named)
        };
        let lines: Vec<&NumberedLine<'_>> = found.iter().filter(fits).collect();
        let Some(first) = lines.first() else { return Ok(None) };
        if !is_named && !is_dotted {
            let values: Vec<usize> = lines.iter().map(|line| line.number).collect();
            let is_whole =
                text.lines().filter(|line| move_notation(line).is_some()).count() <= lines.len();
            match numbering(&values, first.moves().split(' ').count()) {
                Numbering::Rows => {}
                Numbering::Doubtful if lines.len() > 1 && is_whole => {
                    return Err((first.at + 1, Problem::NumberOrPoint(first.number.to_string())));
                }
                _ => return Ok(None),
            }
        }
        let is_certain = !lines.iter().any(|line| line.is_dotted);
        let mut rows = Self { is_certain, ..Self::new(notation, true) };
        for line in &lines {
            let number = line.number.saturating_add(usize::from(first.number == 0 && !is_dotted));
            let dots = if line.is_black { "..." } else { "." };
            rows.push(line.at..line.at + 1, format!("{number}{dots} {}", line.moves()));
        }
        Ok(Some(rows))
    }

    /// The text with its rows rewritten, and without the lines that cannot be part of a game.
    pub(super) fn rewrite(&self, text: &str) -> String {
        let mut rows = self.lines.iter().filter(|(_, moves)| !moves.is_empty()).map(|(&at, _)| at);
        let first = rows.next().unwrap_or(0);
        let last = rows.next_back().unwrap_or(first);
        let (mut page, mut latest, mut follows_moves) = (String::new(), "", false);
        for (at, line) in text.split('\n').enumerate() {
            let kept = match self.lines.get(&at) {
                Some(moves) => {
                    latest = if moves.is_empty() { latest } else { moves };
                    moves
                }
                None => {
                    let bare =
                        line.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
                    let is_inside = (first..last).contains(&at) && !self.is_numbered;
                    let is_needed = is_inside && bare.contains(char::is_alphanumeric)
                        || self.may_matter(bare, at < first, follows_moves, latest);
                    if is_needed { bare } else { "" }
                }
            };
            follows_moves = !kept.is_empty() && !kept.starts_with('[');
            page.extend([kept, "\n"]);
        }
        page
    }

    /// Dropping a line that may hold moves would change the game unseen. The scanner judges those.
    fn may_matter(&self, line: &str, is_above: bool, follows_moves: bool, latest: &str) -> bool {
        let is_score = strip_score(line).is_some_and(|(_, rest)| rest.is_empty());
        let mut points = line.split(|c: char| !c.is_alphanumeric() || is_link(c)).filter(|word| {
            word.len() <= 3
                && word.starts_with(char::is_alphabetic)
                && word.ends_with(|c: char| c.is_ascii_digit())
        });
        if strip_tag(line).is_some() || looks_like_position(line) || line.contains(['{', '}']) {
            true
        } else if is_score {
            !is_above || follows_moves
        } else if has_numbered_move(line) {
            true
        } else if !has_prose(line) {
            let continues = follows_moves && self.notation == Notation::Numbers;
            points.next().is_some() || continues && opening_notation(line.split(' ')).is_some()
        } else if is_above && self.is_numbered {
            false
        } else {
            // `Last move: g4-g7` only repeats the latest row.
            points.any(|point| !latest.contains(point))
        }
    }
}

/// A line that starts with a number.
pub(super) struct NumberedLine<'a> {
    at: usize,
    number: usize,
    is_dotted: bool,
    is_black: bool,
    rest: &'a str,
    notation: Option<Notation>,
}

impl NumberedLine<'_> {
    /// Without the times beside them.
    fn moves(&self) -> String {
        let is_time = |word: &str| {
            let parts = word.split_once(':').filter(|(whole, _)| whole.parse::<u32>().is_ok());
            let seconds = word.strip_suffix('s').and_then(|it| it.parse::<f32>().ok());
            seconds.is_some()
                || parts.is_some_and(|(_, rest)| {
                    rest.len() > 1 && !has_prose(rest) && !rest.contains([')', '}'])
                })
        };
        let words = self.rest.split_whitespace();
        words.filter(|word| !is_time(word) && !is_closing_word(word)).collect::<Vec<_>>().join(" ")
    }
}

/// The lines that have a move after their number, or that carry on the count.
pub(super) fn numbered_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let mut lines: Vec<NumberedLine<'_>> = Vec::new();
    for (at, line) in text.split('\n').enumerate() {
        let line =
            line.trim_start_matches(|c: char| c.is_whitespace() || ">*•`\u{feff}".contains(c));
        let dotted = strip_move_number(line);
        let undotted = || {
            let (number, rest) = line.split_once(char::is_whitespace)?;
            // In `1 - d6` the dash is no slide.
            let undashed = rest.trim_start().trim_start_matches(['-', '–', '—', ':']).trim_start();
            let is_named = undashed.starts_with(char::is_alphabetic);
            Some((row_number(number)?, if is_named { undashed } else { rest }))
        };
        let Some((number, rest)) = dotted.or_else(undotted) else { continue };
        let notation = opening_notation(rest.split_whitespace());
        let is_dotted = dotted.is_some();
        let carries_on = lines.last().is_some_and(|last| {
            number.checked_sub(last.number) == Some(1) || is_dotted && last.at + 1 == at
        });
        if notation.is_some() || carries_on {
            let is_black = is_for_black(&line[..line.len() - rest.len()]);
            lines.push(NumberedLine { at, number, is_dotted, is_black, rest, notation });
        }
    }
    lines
}
