//! A table's rows as numbered moves. A cell with coordinates is a move, and other columns are skipped.

use std::cmp::Reverse;

use super::cells::{Heading, Row, row_number, split};
use super::error::{Located, Problem};
use super::page::Moves;
use super::words::{is_closing_word, is_score, names_a_point, strip_move_number};
use crate::morris::Color;
use crate::morris::Notation::{Coordinates, Numbers};

/// Wider rows are lists, and their further cells would only cost time.
const MOST_COLUMNS: usize = 64;

/// The moves of the table in `text`, which has no tags or comments. `None` if it holds no table.
pub(super) fn read(text: &str) -> Result<Option<Moves>, Located> {
    let delimiters = [',', ';', '|', '\t'].into_iter().filter(|&it| text.contains(it));
    let size = |rows: &Vec<Row>| rows.iter().filter(|row| has_move_cell(row)).count();
    let rows = delimiters.map(|it| split(text, it)).max_by_key(size).filter(|it| size(it) > 0);
    let Some(rows) = rows.or_else(|| spaced_rows(text)) else { return Ok(None) };
    let lines_with_points = text.lines().filter(|line| names_a_point(line)).count();
    if 2 * size(&rows) <= lines_with_points {
        return Ok(None);
    }
    Ok(Table::of(&rows)?.map(|table| table.moves(&rows)))
}

/// Not a line of a list, as `1. d6, f4` and `1., d6, f4, 2., d7` are.
fn has_move_cell(row: &Row) -> bool {
    let opening = row.text(0).split_once(char::is_whitespace).map(|(word, _)| word);
    let is_list = opening.and_then(row_number).is_some()
        || strip_move_number(row.text(0)).is_some_and(|(_, rest)| names_a_point(rest));
    let dotted = row.filled().filter(|it| it.text.ends_with('.') && row_number(&it.text).is_some());
    (2..=MOST_COLUMNS).contains(&row.cells.len())
        && row.cells.iter().any(|cell| cell.notation.is_some())
        && !is_list
        && dotted.count() < 2
}

/// Spaces part cells only under a header, and where a list of the same words might be another game.
fn spaced_rows(text: &str) -> Option<Vec<Row>> {
    let mut lines = text.lines().filter(|line| line.contains(char::is_alphanumeric));
    let is_first = |line: &str| line.split_whitespace().next().and_then(row_number) == Some(1);
    let header = lines.clone().take_while(|line| !is_first(line)).last()?;
    let first = lines.find(|line| is_first(line))?;
    let [headings, cells] = [header, first].map(|line| line.split_whitespace().count());
    let has_remark = header.split_whitespace().any(|word| Heading::of(word) == Heading::Remark);
    let is_table =
        if names_a_point(first) { has_remark && headings == cells } else { headings >= cells };
    is_table.then(|| split(text, ' '))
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
    fn of(rows: &'a [Row]) -> Result<Option<Self>, Located> {
        if let Some(table) = Self::under_white_and_black(rows)? {
            return Ok(Some(table));
        }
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
        let Some(&first) = body.first() else { return Ok(None) };
        let header = rows.iter().rfind(|row| row.lines.start < first.lines.start);
        let is_shifted = |row: &Row| is_numbered(&first) && row.column_of(Color::White) == Some(0);
        let header = header.filter(|row| row.cells.len() >= first.cells.len() && !is_shifted(row));
        let mut table = Self { header, body, number: None, sides: Vec::new() };

        let columns: Vec<usize> = (0..MOST_COLUMNS).filter(|&at| table.holds_moves(at)).collect();
        table.number = table.counter(columns.first().copied().unwrap_or(0));
        table.sides = columns.chunk_by(|_, &at| table.is_part(at)).map(<[_]>::to_vec).collect();
        if table.is_list() {
            Ok(None)
        } else if table.could_be_two_games(&columns) {
            Err((first.lines.start + 1, Problem::Columns))
        } else {
            Ok(Some(table))
        }
    }

    /// Under these two headings the moves may be PlayOK's numbers, and no other column matters.
    fn under_white_and_black(rows: &'a [Row]) -> Result<Option<Self>, Located> {
        for (at, (header, first)) in rows.iter().zip(rows.iter().skip(1)).enumerate() {
            let [Some(white), Some(black)] = Color::BOTH.map(|it| header.column_of(it)) else {
                continue;
            };
            let has_move = |row: &&Row| row.notation(white).or(row.notation(black)).is_some();
            // Without a cell for the move numbers, a header has every name one column too early.
            let is_shifted = first.filled().count() > header.cells.len()
                || first.count(Coordinates) > 0 && first.notation(white) == Some(Numbers);
            if is_shifted || !has_move(&first) {
                continue;
            } else if black < white {
                // In some programs Black begins, so the columns may be in the order of the moves.
                return Err((header.lines.start + 1, Problem::Columns));
            }
            let body = rows[at + 1..].iter().filter(has_move).collect();
            let mut table = Self { header: Some(header), body, number: None, sides: Vec::new() };
            let with_parts = |side: usize| {
                let parts = (side + 1..header.cells.len()).take_while(|&it| table.is_part(it));
                std::iter::once(side).chain(parts).collect()
            };
            table.sides = vec![with_parts(white), with_parts(black)];
            table.number = table.counter(white);
            return Ok(Some(table));
        }
        Ok(None)
    }

    fn heading(&self, column: usize) -> Heading {
        self.header.map_or(Heading::Unknown, |header| Heading::of(header.text(column)))
    }

    fn is_part(&self, column: usize) -> bool {
        matches!(self.heading(column), Heading::Target | Heading::Capture)
    }

    /// A side whose words are unknown, as in `Drop f4`, must be refused rather than skipped.
    fn holds_moves(&self, column: usize) -> bool {
        let naming = self.body.iter().filter(|row| names_a_point(row.text(column))).count();
        self.body.iter().any(|row| row.notation(column) == Some(Coordinates))
            || 2 * naming > self.body.len() && self.heading(column) != Heading::Remark
    }

    /// The column of numbers that counts up most steadily. After the moves it must count every row.
    fn counter(&self, moves: usize) -> Option<usize> {
        let steps = |column: usize| {
            let values: Vec<usize> =
                self.body.iter().filter_map(|row| row_number(row.text(column))).collect();
            let steps = values.windows(2).filter(|it| it[1].checked_sub(it[0]) == Some(1)).count();
            let is_constant = values.len() > 2 && values.iter().all(|&it| it == values[0]);
            let may_count = column < moves || values.iter().copied().eq(1..=self.body.len());
            (2 * values.len() >= self.body.len() && may_count && !is_constant).then_some(steps)
        };
        let others = (0..MOST_COLUMNS).filter(|at| !self.sides.iter().any(|it| it.contains(at)));
        others.filter(|&at| steps(at).is_some()).max_by_key(|&at| (steps(at), Reverse(at)))
    }

    fn is_list(&self) -> bool {
        let is_run = |row: &&Row| {
            let moves = row.cells.iter().take_while(|cell| cell.notation == Some(Coordinates));
            moves.count() >= if self.sides.len() > 2 { 1 } else { row.filled().count() }
        };
        self.header.is_none() && self.body.iter().all(is_run)
    }

    fn could_be_two_games(&self, columns: &[usize]) -> bool {
        let is_headed = |heading: Heading| columns.iter().any(|&at| self.heading(at) == heading);
        let is_labelled = |row: &&Row| row.filled().take(1).any(|cell| cell.notation.is_none());
        let has_a_row_per_side =
            self.number.is_none() && self.body.len() == 2 && self.body.iter().all(is_labelled);
        let starts_with_black =
            columns.first().is_some_and(|&at| self.heading(at) == Heading::Side(Color::Black));
        // Beside the column `Move`, another may hold the replies or mere hints.
        self.sides.len() > 2
            || self.sides.len() == 2 && (is_headed(Heading::Move) || has_a_row_per_side)
            || is_headed(Heading::Remark)
            || starts_with_black
            || self.sides.len() == 1
                && self.body.len() > 1
                && is_headed(Heading::Side(Color::White))
    }

    fn moves(&self, rows: &[Row]) -> Moves {
        let (mut moves, mut last) = (Moves::new(self.number.is_some()), None);
        let Some(first) = self.body.first() else { return moves };
        let number_in = |row: &Row| row_number(row.text(self.number?));
        // Programs count rows from 0.
        let shift = usize::from(number_in(first) == Some(0));
        for row in rows.iter().filter(|row| row.lines.start >= first.lines.start) {
            if self.header.is_some_and(|it| {
                it.filled().map(|it| &it.text).eq(row.filled().map(|it| &it.text))
            }) {
                moves.push(row.lines.clone(), String::new());
                last = last.filter(|_| self.number.is_some());
                continue;
            }
            let has_move = self.sides.iter().flatten().any(|&at| row.notation(at).is_some());
            let due = last.map_or(1, |last: usize| last.saturating_add(1));
            let number = match self.number {
                Some(_) => number_in(row).map(|it| it.saturating_add(shift)),
                None => (has_move && self.sides.len() > 1).then_some(due),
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
        let first_dots = if row.column_of(Color::Black).is_some() && self.sides.len() == 1 {
            "..."
        } else {
            "."
        };
        let mut words = Vec::new();
        for (columns, dots) in self.sides.iter().zip([first_dots, "..."]) {
            let parts = columns.iter().filter(|&&at| !row.text(at).is_empty()).map(|&at| {
                let cross = if self.heading(at) == Heading::Capture { "x" } else { "" };
                format!("{cross}{}", row.text(at).replace(';', ","))
            });
            let text = parts.collect::<Vec<_>>().join(" ");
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
