//! Rows and cells, as spreadsheets and Markdown write them, and what one cell looks like.

use std::ops::Range;

use super::words::{strip_move_number, strip_score};
use crate::morris::{Color, Notation, Word, fold};

pub(super) struct Cell {
    /// On one line, without quotes and emphasis.
    pub(super) text: String,
    /// `None` unless the cell looks like a move.
    pub(super) notation: Option<Notation>,
}

pub(super) struct Row {
    /// From 0. A quoted cell may hold line breaks.
    pub(super) lines: Range<usize>,
    pub(super) cells: Vec<Cell>,
}

impl Row {
    pub(super) fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub(super) fn notation(&self, column: usize) -> Option<Notation> {
        self.cells.get(column)?.notation
    }

    pub(super) fn count(&self, notation: Notation) -> usize {
        self.cells.iter().filter(|cell| cell.notation == Some(notation)).count()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    pub(super) fn column_of(&self, side: Color) -> Option<usize> {
        self.cells.iter().position(|cell| Heading::of(&cell.text) == Heading::Side(side))
    }
}

/// The rows that are not empty. Spaces that part cells may come in runs.
pub(super) fn split(text: &str, delimiter: char) -> Vec<Row> {
    let (mut rows, mut cells, mut rest) = (Vec::new(), Vec::new(), text);
    let (mut first, mut line) = (0, 0);
    loop {
        rest = rest.trim_start_matches(' ');
        let (cell, after) = strip_quoted(rest, delimiter)
            .unwrap_or_else(|| rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len())));
        line += cell.matches('\n').count();
        let text = tidy(cell);
        cells.push(Cell { notation: move_notation(&text), text });
        if !after.starts_with(delimiter) {
            line += 1;
            let row = Row { lines: first..line, cells: std::mem::take(&mut cells) };
            rows.extend(Some(row).filter(|row| row.filled().next().is_some()));
            first = line;
        }
        match after.get(1..) {
            Some(next) => rest = next,
            None => return rows,
        }
    }
}

/// A quote that does not close at the end of a cell is ordinary text.
fn strip_quoted(text: &str, delimiter: char) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"').filter(|_| delimiter != ' ')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([delimiter, '\n'])).then_some((&inside[..end], after))
}

/// A cell that holds only a dash or dots comes out empty.
fn tidy(cell: &str) -> String {
    let text =
        cell.trim_matches(|c: char| c.is_whitespace() || "*_`'\"=\u{feff}\u{200b}".contains(c));
    // Spreadsheets may write a whole number with a fraction.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    match whole.filter(|digits| digits.parse::<usize>().is_ok()) {
        Some(digits) => digits.to_owned(),
        None if text.contains(char::is_alphanumeric) => text.replace('\n', " "),
        None => String::new(),
    }
}

/// How `text` names its points, if it is moves and nothing else but a comment or a result.
pub(super) fn move_notation(text: &str) -> Option<Notation> {
    let text = text.split(['(', '[', '$']).next().filter(|it| it.contains(char::is_numeric))?;
    let is_score = |word: &&str| strip_score(word).is_some();
    let words: Vec<&str> = text.split_whitespace().take_while(|word| !is_score(word)).collect();
    // Times, evaluations and move numbers would pass for PlayOK's points.
    let is_measure = text.contains([':', '.', '%', '+']) || text.starts_with(['-', '−', '#']);
    Notation::of(&words.join(" ")).filter(|&it| it == Notation::Coordinates || !is_measure)
}

/// A cell such as `12`, `12.` or `#12`.
pub(super) fn row_number(text: &str) -> Option<usize> {
    match strip_move_number(text) {
        Some((number, rest)) => rest.trim().is_empty().then_some(number),
        None => text.trim_start_matches('#').trim_end_matches(':').parse().ok(),
    }
}

/// What a header says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Side(Color),
    /// The moves of both sides, or their numbers.
    Move,
    /// The rest of the move that an earlier column starts.
    Target,
    Capture,
    /// Tells several games apart.
    Game,
    Unknown,
}

/// Words are as [`fold`] leaves them.
const SIDES: [(Color, &str); 2] = [
    (Color::White, "white weis weiss feher blanc blancs blancas alb albul brancas"),
    (Color::Black, "black schwarz fekete noir noirs negras negru negrul pretas"),
];
const MOVES: &str =
    "move moves played ply turn no nr # zug lepes coup jugada mutare mutarea jogada lance";

impl Heading {
    pub(super) fn of(text: &str) -> Self {
        let text = fold(text).replace("'s", "");
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        // "White's move" heads a side, and "White's time" does not.
        let named: Vec<&str> = words.filter(|word| !is_in(MOVES, word)).collect();
        let side = SIDES.iter().find(|(_, list)| matches!(named[..], [word] if is_in(list, word)));
        match (side, Word::named(&text)) {
            (Some(&(side, _)), _) if !text.contains('(') => Self::Side(side),
            _ if text == "game" => Self::Game,
            _ if is_in(MOVES, text.trim_end_matches('.')) => Self::Move,
            (_, Some(Word::Takes)) => Self::Capture,
            (_, Some(Word::Link)) => Self::Target,
            _ => Self::Unknown,
        }
    }
}
