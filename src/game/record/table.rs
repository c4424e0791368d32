//! A table's rows as numbered moves. A cell with coordinates is a move, and other columns are skipped.

use super::cells::{Heading, Row, row_number};
use super::error::{Parsed, Problem};
use super::page::Moves;
use super::rows::{self, MOST_COLUMNS, has_move_cell};
use super::words::{is_closing_word, is_score, names_a_point, points};
use crate::morris::Notation::{Coordinates, Numbers};
use crate::morris::{Color, Word};

/// The moves of the table in `text`, which has no tags or comments. `None` if it holds no table.
pub(super) fn read(text: &str) -> Parsed<Option<Moves>> {
    let Some(rows) = rows::find(text)? else { return Ok(None) };
    Ok(Table::of(&rows)?.map(|table| table.moves(&rows)))
}

struct Table<'a> {
    header: Option<&'a Row>,
    /// The rows that hold a move.
    body: Vec<&'a Row>,
    /// The column of move numbers.
    number: Option<usize>,
    /// For one side or for both: the columns that together hold its move.
    sides: Vec<Vec<usize>>,
}

impl<'a> Table<'a> {
    /// `None` if the cells are only a list of moves.
    fn of(rows: &'a [Row]) -> Parsed<Option<Self>> {
        let headed = (1..rows.len()).find_map(|at| Self::under_white_and_black(&rows[at - 1..]));
        let mut table = headed.map_or_else(|| Self::of_coordinates(rows), Ok)?;
        let Some(first) = table.body.first().filter(|_| !table.is_list()) else { return Ok(None) };
        table.number = table.counter();
        if table.could_be_two_games() {
            return Err((first.lines.start + 1, Problem::Columns));
        }
        Ok(Some(table))
    }

    /// Under these two headings the moves may be PlayOK's numbers, and no other column matters.
    fn under_white_and_black(rows: &'a [Row]) -> Option<Self> {
        let (header, first) = (rows.first()?, rows.get(1)?);
        let (white, black) = (header.column_of(Color::White)?, header.column_of(Color::Black)?);
        let has_move = |row: &&Row| row.notation(white).or(row.notation(black)).is_some();
        // Without a cell for the move numbers, a header has every name one column too early.
        let is_shifted = first.filled().count() > header.cells.len()
            || first.count(Coordinates) > 0 && first.notation(white) == Some(Numbers);
        (has_move(&first) && !is_shifted).then(|| {
            let body = rows[1..].iter().filter(has_move).collect();
            Self::new(Some(header), body, |table, at| {
                at == white || at == black || at > white && table.is_part(at)
            })
        })
    }

    fn of_coordinates(rows: &'a [Row]) -> Parsed<Self> {
        let with = |notation, least: usize| {
            rows.iter().filter(move |row| has_move_cell(row) && row.count(notation) >= least)
        };
        let mut body: Vec<&Row> = with(Coordinates, 1).collect();
        // Seconds and move numbers look just like PlayOK's points.
        if let Some(row) = with(Numbers, 2).next()
            && 2 * body.len() <= with(Numbers, 2).count()
        {
            return Err((row.lines.start + 1, Problem::BareNumbers));
        }
        // A line above a numbered table may hold a move too, as `Last move | d6` does.
        let is_numbered =
            |row: &&Row| row.filled().take(1).any(|it| row_number(&it.text).is_some());
        body.drain(..body.iter().position(is_numbered).unwrap_or(0));
        let header = body.first().and_then(|first| {
            let row = rows.iter().rfind(|row| row.lines.start < first.lines.start)?;
            let is_shifted = is_numbered(first) && row.column_of(Color::White) == Some(0);
            let is_wide = row.cells.len() >= first.cells.len();
            (!is_shifted && (is_wide || Heading::of(row.text(0)) == Heading::Move)).then_some(row)
        });
        Ok(Self::new(header, body, Self::holds_moves))
    }

    fn new(
        header: Option<&'a Row>,
        body: Vec<&'a Row>,
        has_moves: impl Fn(&Self, usize) -> bool,
    ) -> Self {
        let table = Self { header, body, number: None, sides: Vec::new() };
        let columns: Vec<usize> = (0..MOST_COLUMNS).filter(|&at| has_moves(&table, at)).collect();
        let sides = columns.chunk_by(|_, &at| table.is_part(at)).map(<[_]>::to_vec).collect();
        Self { sides, ..table }
    }

    fn heading(&self, column: usize) -> Heading {
        self.header.map_or(Heading::Unknown, |header| Heading::of(header.text(column)))
    }

    fn is_part(&self, column: usize) -> bool {
        matches!(self.heading(column), Heading::Target | Heading::Capture)
    }

    /// A side whose words are unknown, as in `Drop f4`, must be refused rather than skipped.
    /// Beside a column headed `Move`, such words are comments.
    fn holds_moves(&self, column: usize) -> bool {
        let has_move =
            |at: usize| self.body.iter().any(|row| row.notation(at) == Some(Coordinates));
        let naming = self.body.iter().filter(|row| names_a_point(row.text(column))).count();
        has_move(column)
            || 2 * naming > self.body.len()
                && !(0..column).any(|at| self.heading(at) == Heading::Move && has_move(at))
    }

    /// The column of numbers that counts up most steadily. After the moves it may as well hold
    /// seconds, so there it needs a heading, or each number from 1 once.
    fn counter(&self) -> Option<usize> {
        let steps = |column: usize| {
            let mut values: Vec<usize> =
                self.body.iter().filter_map(|row| row_number(row.text(column))).collect();
            let steps = values.windows(2).filter(|it| it[1].checked_sub(it[0]) == Some(1)).count();
            values.sort_unstable();
            let is_constant = values.len() > 2 && values.first() == values.last();
            let may_count = self.sides.iter().flatten().all(|&at| column < at)
                || self.heading(column) == Heading::Move
                || values.iter().copied().eq(1..=self.body.len());
            (2 * values.len() >= self.body.len() && may_count && !is_constant).then_some(steps)
        };
        let others = (0..MOST_COLUMNS).filter(|at| !self.sides.iter().any(|it| it.contains(at)));
        others.rev().filter(|&at| steps(at).is_some()).max_by_key(|&at| steps(at))
    }

    fn is_list(&self) -> bool {
        let is_run = |row: &&Row| {
            let moves = row.cells.iter().take_while(|cell| cell.notation == Some(Coordinates));
            moves.count() >= if self.sides.len() > 2 { 1 } else { row.filled().count() }
        };
        self.header.is_none() && self.body.iter().all(is_run)
    }

    fn could_be_two_games(&self) -> bool {
        use Heading::{Game, Move, Side};
        let headings: Vec<Heading> = self.sides.iter().map(|side| self.heading(side[0])).collect();
        let is_labelled = |row: &&Row| row.filled().take(1).any(|cell| cell.notation.is_none());
        let moves_twice = |rows: &[&Row]| {
            Color::BOTH.iter().any(|&side| rows.iter().all(|row| row.column_of(side).is_some()))
        };
        self.number.is_some_and(|at| self.heading(at) == Game)
            || match headings[..] {
                [Side(Color::White), Side(Color::Black)] => false,
                // In some programs Black begins, and beside `Move` may stand replies or mere hints.
                [Side(Color::Black), ..] | [Move, _] | [_, Move] => true,
                [Side(Color::White)] => self.body.len() > 1,
                [_] => self.body.windows(2).any(moves_twice),
                [_, _] if self.header.is_some() => self.has_only_points(),
                [_, _] if self.body.len() != 2 => false,
                // Each side may have a row, and not a column.
                [_, _] => self.number.is_none() && self.body.iter().all(is_labelled),
                _ => true,
            }
    }

    /// Other headings may be players, or `Mine` and `Expected`. Any placements make a legal game, but a
    /// slide or a capture is legal only if the columns are sides. Game sites write `Place to d6`.
    fn has_only_points(&self) -> bool {
        let is_point = |text: &str| {
            points(text).count() < 2 && !text.split(' ').take(1).any(|it| Word::named(it).is_some())
        };
        self.sides.iter().all(|side| self.body.iter().all(|row| is_point(&self.text(row, side))))
    }

    /// One side's move in a row.
    fn text(&self, row: &Row, side: &[usize]) -> String {
        let parts = side.iter().filter(|&&at| !row.text(at).is_empty()).map(|&at| {
            let cross = if self.heading(at) == Heading::Capture { "x" } else { "" };
            format!("{cross}{}", row.text(at).replace(';', ","))
        });
        parts.collect::<Vec<_>>().join(" ")
    }

    fn moves(&self, rows: &[Row]) -> Moves {
        let (mut moves, mut last) = (Moves::new(self.number.is_some()), None);
        let Some(first) = self.body.first() else { return moves };
        let number_in = |row: &Row| row_number(row.text(self.number?));
        // Programs count rows from 0.
        let shift = usize::from(number_in(first) == Some(0));
        for row in rows.iter().filter(|row| row.lines.start >= first.lines.start) {
            let has_move = self.sides.iter().flatten().any(|&at| row.notation(at).is_some());
            let due = last.map_or(1, |last: usize| last.saturating_add(1));
            let number = match self.number {
                Some(_) => number_in(row).map(|it| it.saturating_add(shift)),
                None => has_move.then_some(due),
            };
            // A row without a number is the page's to judge if it only repeats a move.
            let is_footer =
                self.number.is_some_and(|at| number.is_none() && !row.text(at).is_empty())
                    && row.count(Coordinates) > 0;
            if has_move && !is_footer || number == Some(due) {
                last = number.or(last);
                moves.push(row.lines.clone(), self.turn(row, number));
            }
        }
        moves
    }

    /// Each side's cell gets a number of its own, so that an empty or overfull one cannot shift the rest.
    fn turn(&self, row: &Row, number: Option<usize>) -> String {
        let is_blacks = row.column_of(Color::Black).is_some() && self.sides.len() == 1;
        let first_dots = if is_blacks { "..." } else { "." };
        let mut words = Vec::new();
        for (columns, dots) in self.sides.iter().zip([first_dots, "..."]) {
            let text = self.text(row, columns);
            if !text.is_empty() && !is_closing_word(&text) {
                words.extend(number.filter(|_| !is_score(&text)).map(|it| format!("{it}{dots}")));
                words.push(text);
            }
        }
        let after = self.sides.iter().flatten().max().map_or(0, |last| last + 1);
        let is_result = |at: &usize| self.header.is_none() && is_score(row.text(*at));
        words.extend((after..row.cells.len()).find(is_result).map(|at| row.text(at).to_owned()));
        words.join(" ")
    }
}
