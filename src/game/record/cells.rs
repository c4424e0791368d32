//! Rows and cells, as spreadsheets and Markdown write them, and what one cell looks like.

use super::words::{strip_move_number, strip_score};
use crate::morris::{Color, Notation, Word, fold};

/// Wider rows are lists, and their further cells would only cost time.
pub(super) const MOST_COLUMNS: usize = 64;
/// In bytes. Looking no further keeps the split linear.
const LONGEST_COMMENT: usize = 200;

pub(super) struct Cell {
    /// On one line, without quotes and emphasis.
    pub(super) text: String,
    /// `None` unless the cell looks like a move.
    pub(super) notation: Option<Notation>,
}

pub(super) struct Row {
    /// The row's lines, from 0. A quoted cell may hold line breaks.
    pub(super) lines: std::ops::Range<usize>,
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
}

pub(super) fn split(text: &str, delimiter: char) -> Vec<Row> {
    let (mut rows, mut cells, mut rest) = (Vec::new(), Vec::new(), text);
    let (mut first, mut line) = (0, 0);
    loop {
        let (cell, after) = strip_quoted(rest, delimiter)
            .unwrap_or_else(|| rest.split_at(cell_end(rest, delimiter)));
        line += cell.matches('\n').count();
        let text = tidy(cell);
        cells.push(Cell { notation: move_notation(&text), text });
        if !after.starts_with(delimiter) {
            line += 1;
            rows.push(Row { lines: first..line, cells: std::mem::take(&mut cells) });
            first = line;
        }
        match after.get(1..) {
            Some(next) => rest = next,
            None => return rows,
        }
    }
}

/// A comma or a semicolon in a short comment, as in `d6 (or d2, f4)`, ends no cell.
fn cell_end(text: &str, delimiter: char) -> usize {
    let mut comment_end = 0;
    let end = text.char_indices().find(|&(at, c)| {
        if matches!(c, '(' | '{') && matches!(delimiter, ',' | ';') && at >= comment_end {
            let mut ahead = text[at..].bytes().take(LONGEST_COMMENT).take_while(|&it| it != b'\n');
            comment_end = at + ahead.position(|it| matches!(it, b')' | b'}')).unwrap_or(0);
        }
        c == '\n' || c == delimiter && at >= comment_end
    });
    end.map_or(text.len(), |(at, _)| at)
}

/// A quote that does not close at the end of a cell is ordinary text.
fn strip_quoted(text: &str, delimiter: char) -> Option<(&str, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([delimiter, '\n'])).then_some((&inside[..end], after))
}

/// A cell that holds only a dash or dots comes out empty.
fn tidy(cell: &str) -> String {
    let cell = cell.replace('\n', " ");
    let text =
        cell.trim_matches(|c: char| c.is_whitespace() || "*_`'\"=\u{feff}\u{200b}".contains(c));
    // Spreadsheets may write a whole number with a fraction.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    match whole.filter(|digits| digits.parse::<usize>().is_ok()) {
        Some(digits) => digits.to_owned(),
        None if text.contains(char::is_alphanumeric) => text.to_owned(),
        None => String::new(),
    }
}

/// How `text` names its points, if it is moves and nothing else but a comment or a result.
pub(super) fn move_notation(text: &str) -> Option<Notation> {
    let text = text.split(['{', '(', '[', '$']).next()?.split(" ;").next()?.trim();
    if !text.contains(char::is_numeric) {
        return None;
    }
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
    Number,
    /// Either the moves or their numbers.
    Move,
    Side(Color),
    /// The rest of the move that an earlier column starts.
    Target,
    Capture,
    /// Times, comments and the like.
    Remark,
    Unknown,
}

/// The first that fits wins, so that "White's time" is no column of moves.
const HEADINGS: [(Heading, &str); 5] = [
    (
        Heading::Remark,
        "time times clock s sec secs seconds ms min minutes duration elapsed date comment comments \
         note notes remark remarks eval evaluation score best better alternative depth rating game \
         pieces zeit sekunden dauer kommentar notiz bester partie ido megjegyzes temps secondes \
         duree commentaire tiempo segundos comentario nota partida timp secunde comentariu tempo",
    ),
    (Heading::Side(Color::White), "white weis weiss feher blanc blancs blancas alb albul brancas"),
    (Heading::Side(Color::Black), "black schwarz fekete noir noirs negras negru negrul pretas"),
    (Heading::Number, "# № n nº no nr num number nummer numero szam ply index"),
    (Heading::Move, "move moves turn round zug lepes coup jugada mutare mutarea jogada lance"),
];

impl Heading {
    pub(super) fn of(text: &str) -> Self {
        let text = fold(text);
        let is_listed = |list: &str| {
            let mut words = text.split(|c: char| !c.is_alphabetic() && !"#№".contains(c));
            words.any(|word| list.split(' ').any(|known| known == word))
        };
        // `Game 12, ada against bob` is a title.
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let mut listed = HEADINGS.iter().filter(|it| !has_digit || matches!(it.0, Self::Side(_)));
        match (listed.find(|(_, list)| is_listed(list)), Word::named(&text)) {
            (Some(&(heading, _)), _) => heading,
            (None, Some(Word::Takes)) => Self::Capture,
            (None, Some(Word::Link)) => Self::Target,
            (None, _) => Self::Unknown,
        }
    }
}
