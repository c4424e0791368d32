//! Which columns of a table hold the moves, and which their numbers.

use super::cells::{Cell, Heading, MOST_COLUMNS, Row, move_notation, row_number};
use super::error::{Located, Problem, quote};
use super::page::{Numbering, numbering};
use super::words::{is_closing_word, is_score, names_a_point, strip_move_number};
use crate::morris::{Color, Notation};

/// What each column is for.
pub(super) struct Layout {
    pub(super) notation: Notation,
    pub(super) headings: Vec<Heading>,
    pub(super) header: Option<usize>,
    pub(super) number: Option<usize>,
    /// For one side or for both: the columns that together hold its move.
    pub(super) sides: Vec<Vec<usize>>,
}

/// The rows that hold a move, seen column by column.
struct Columns<'a> {
    body: Vec<&'a Row>,
    headings: Vec<Heading>,
    notation: Notation,
    has_header: bool,
    /// By column: its heading is one word such as "Best", and so no title or name that contains it.
    is_plainly_headed: Vec<bool>,
}

impl Layout {
    /// `None` if the cells are only a list of moves.
    pub(super) fn of(rows: &[Row], delimiter: char) -> Result<Option<Self>, Located> {
        let with = |notation, least| rows.iter().filter(move |row| row.count(notation) >= least);
        let named = with(Notation::Coordinates, 1).count();
        let is_named = named > 0 && 2 * named >= with(Notation::Numbers, 2).count();
        let notation = if is_named { Notation::Coordinates } else { Notation::Numbers };
        let body = body(with(notation, 1).collect());
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        // Coordinates in the comments of a list, as in `5, 14 ; or, a1`, make no table.
        let is_comment = |row: &Row| {
            row.cells
                .iter()
                .take_while(|it| it.notation != Some(notation))
                .any(|it| it.text.contains(" ;"))
        };
        let is_table = width <= MOST_COLUMNS && !body.iter().all(|row| is_comment(row));
        let Some(&first) = body.first().filter(|_| is_table) else { return Ok(None) };
        let line = first.lines.start + 1;

        let is_filled = |row: &Row| row.cells.iter().any(|cell| !cell.text.is_empty());
        let header = rows.iter().rposition(|row| row.lines.end < line && is_filled(row));
        let header = header.filter(|&at| rows[at].cells.len() >= first.cells.len().max(2));
        // Without a cell for the numbers, a header has every name one column too early.
        let is_counter = strip_move_number(first.text(0)).is_some()
            || is_named && row_number(first.text(0)).is_some();
        let header = header.filter(|&at| {
            !(is_counter && matches!(Heading::of(rows[at].text(0)), Heading::Side(_)))
        });
        let heading = |at| header.map_or(Heading::Unknown, |row| Heading::of(rows[row].text(at)));
        let headings = (0..width).map(heading).collect();
        let is_plain = |at| {
            header.is_some_and(|row| {
                !rows[row].text(at).to_lowercase().trim_end_matches(" move").contains(' ')
            })
        };
        let (has_header, is_plainly_headed) =
            (header.is_some(), (0..width).map(is_plain).collect());
        let columns = Columns { body, headings, notation, has_header, is_plainly_headed };

        let number = columns.number(delimiter).map_err(|problem| (line, problem))?;
        let moves = columns.moves(number).map_err(|problem| (line, problem))?;
        let sides: Vec<_> =
            moves.chunk_by(|_, &at| columns.is_part(at)).map(<[_]>::to_vec).collect();
        let is_bare = number.is_none() && columns.headings.iter().all(|&it| it == Heading::Unknown);
        let is_list = columns.body.len() < 2 || sides.len() > 2 || columns.has_move_outside(&moves);
        let is_dotted = number.is_some_and(|at| strip_move_number(first.text(at)).is_some());
        match sides.len() {
            0 => Ok(None),
            2.. if number.is_none() && columns.has_a_row_per_side() => {
                Err((line, Problem::Columns))
            }
            _ if is_bare && is_list && (header.is_none() || is_named) => Ok(None),
            3.. if is_dotted && header.is_none() => Ok(None),
            3.. => Err((line, Problem::Columns)),
            _ => Ok(Some(Self { notation, headings: columns.headings, header, number, sides })),
        }
    }

    /// Each cell gets a number of its own, so that an empty or overfull one cannot shift the rest.
    pub(super) fn moves(&self, row: &Row, number: Option<usize>) -> String {
        let number = number.filter(|_| self.number.is_some() || self.sides.len() > 1);
        let mut words = Vec::new();
        for (columns, dots) in self.sides.iter().zip([".", "..."]) {
            let parts = columns.iter().filter(|&&at| !row.text(at).is_empty()).map(|&at| {
                let cross = if self.headings[at] == Heading::Capture { "x" } else { "" };
                let text = row.text(at).split_once(" ;").map_or(row.text(at), |(moves, _)| moves);
                format!("{cross}{}", text.replace(';', ","))
            });
            let text = parts.collect::<Vec<_>>().join(" ");
            if !text.is_empty() && !is_closing_word(&text) {
                words.extend(number.filter(|_| !is_score(&text)).map(|it| format!("{it}{dots}")));
                words.push(text);
            }
        }
        words.join(" ")
    }
}

impl Columns<'_> {
    fn all(&self) -> std::ops::Range<usize> {
        0..self.headings.len()
    }

    fn is_mostly(&self, at: usize, fits: impl Fn(&Row) -> bool) -> bool {
        let is_filled = |text: &str| !(text.is_empty() || is_score(text) || is_closing_word(text));
        let filled = self.body.iter().filter(|row| is_filled(row.text(at)));
        let fitting = filled.clone().filter(|row| fits(row)).count();
        fitting > 0 && 2 * fitting >= filled.count()
    }

    fn looks_like_moves(&self, at: usize) -> bool {
        self.is_mostly(at, |row| row.notation(at) == Some(self.notation))
    }

    fn is_part(&self, at: usize) -> bool {
        matches!(self.headings[at], Heading::Target | Heading::Capture)
    }

    fn is_headed_as_moves(&self, at: usize) -> bool {
        matches!(self.headings[at], Heading::Side(_)) || self.is_part(at)
    }

    fn candidates(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|&at| self.headings[at] != Heading::Remark && self.looks_like_moves(at))
    }

    /// The column of move numbers.
    fn number(&self, delimiter: char) -> Result<Option<usize>, Problem> {
        let mut counters = self.all().filter(|&at| {
            self.headings[at] != Heading::Remark
                && !self.is_headed_as_moves(at)
                && self.is_mostly(at, |row| row_number(row.text(at)).is_some())
        });
        let headed = counters.clone().find(|&at| self.headings[at] == Heading::Number);
        let Some(at) = headed.or_else(|| counters.next()) else { return Ok(None) };
        let others: Vec<usize> = self.candidates().filter(|&other| other != at).collect();
        let values: Vec<usize> =
            self.body.iter().filter_map(|row| row_number(row.text(at))).collect();
        let may_be_points = self.looks_like_moves(at);
        let heads_numbers = self.headings[at] == Heading::Move
            && (!may_be_points || others.iter().any(|&it| self.headings[it] != Heading::Unknown));
        let counts = match numbering(&values, others.len()) {
            _ if others.is_empty() => false,
            _ if headed.is_some() || heads_numbers => true,
            _ if others[0] < at => false,
            _ if !may_be_points => true,
            _ if self.has_header && others.len() > 1 && values.starts_with(&[1]) => true,
            Numbering::Rows => values.len() == self.body.len() || values[0] <= 2,
            Numbering::Points => false,
            // A column that is not all numbers, or one line of a list, leaves no doubt.
            Numbering::Doubtful if values.len() < self.body.len() => false,
            Numbering::Doubtful if values.len() == 1 && delimiter == ',' => false,
            Numbering::Doubtful => {
                return Err(Problem::NumberOrPoint(quote(self.body[0].text(at))));
            }
        };
        Ok(counts.then_some(at))
    }

    fn moves(&self, number: Option<usize>) -> Result<Vec<usize>, Problem> {
        let mut moves: Vec<usize> = self.candidates().filter(|&at| number != Some(at)).collect();
        let side = |color| self.all().find(|&at| self.headings[at] == Heading::Side(color));
        match (Color::BOTH.map(side), &moves[..]) {
            // In some programs Black begins, so the order of the columns may be that of the moves.
            ([Some(white), Some(black)], _) if black < white => return Err(Problem::Columns),
            ([Some(white), Some(black)], _) => {
                moves.retain(|&at| self.is_part(at));
                moves.extend([white, black]);
            }
            // Beside the column of moves, one with another name may hold replies or mere hints.
            (_, &[first, second])
                if self.headings[first] == Heading::Move
                    && self.headings[second] == Heading::Unknown
                    && self.notation == Notation::Coordinates =>
            {
                return Err(Problem::Columns);
            }
            (_, &[only]) if self.headings[only] != Heading::Move && !self.is_part(only) => {
                let mut others = self.all().filter(|&at| at != only && number != Some(at));
                match others.find(|&at| self.may_be_other_side(at, only)) {
                    Some(at)
                        if at > only
                            && self.is_plainly_headed[at]
                            && self.headings[at] == Heading::Remark =>
                    {
                        return Err(Problem::Columns);
                    }
                    other => moves.extend(other),
                }
            }
            _ => {}
        }
        moves.sort_unstable();
        Ok(moves)
    }

    /// A side must not be skipped because its player is called "Best", or its words are unknown.
    fn may_be_other_side(&self, at: usize, side: usize) -> bool {
        if self.headings[at] == Heading::Remark {
            self.looks_like_moves(at) && (at < side || self.notation == Notation::Coordinates)
        } else {
            let naming = self.body.iter().filter(|row| names_a_point(row.text(at))).count();
            2 * naming >= self.body.len()
        }
    }

    /// Two rows that each begin with a name run across, and would be read in the wrong order.
    fn has_a_row_per_side(&self) -> bool {
        let is_labelled = |row: &&Row| {
            row.notation(0).is_none()
                && row.text(0).starts_with(char::is_alphabetic)
                && !names_a_point(row.text(0))
        };
        self.body.len() == 2 && self.body.iter().all(is_labelled)
    }

    fn has_move_outside(&self, moves: &[usize]) -> bool {
        let others = self.all().filter(|at| !moves.contains(at));
        let mut cells = others.flat_map(|at| self.body.iter().map(move |row| row.text(at)));
        cells.any(|text| {
            text.split(' ').next().and_then(move_notation) == Some(Notation::Coordinates)
        })
    }
}

/// Without the lines above a numbered table that happen to hold a move, such as `Last move | d6`.
fn body(mut rows: Vec<&Row>) -> Vec<&Row> {
    fn opening(row: &Row) -> Option<&Cell> {
        row.cells.iter().find(|cell| !cell.text.is_empty())
    }
    let is_numbered = |row: &&Row| {
        row.cells.len() > 1 && opening(row).is_some_and(|cell| row_number(&cell.text).is_some())
    };
    let begins =
        |row: &&Row| is_numbered(row) || opening(row).is_some_and(|it| it.notation.is_some());
    if 2 * rows.iter().copied().filter(is_numbered).count() >= rows.len() {
        rows.drain(..rows.iter().position(begins).unwrap_or(0));
    }
    rows
}
