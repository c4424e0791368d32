//! A table's rows as numbered moves.

use super::cells::{Heading, Row, move_notation, row_number, split};
use super::error::Located;
use super::layout::Layout;
use super::page::Rows;
use super::words::{is_score, strip_move_number};
use crate::morris::Notation;

pub(super) struct Table {
    rows: Vec<Row>,
    delimiter: char,
    /// How many rows have a move and more than one cell.
    pub(super) size: usize,
}

impl Table {
    /// The text cut at the delimiter that gives the most rows of moves.
    pub(super) fn find(text: &str) -> Option<Self> {
        let delimiters = [',', ';', '|', '\t'].into_iter().filter(|&it| text.contains(it));
        let tables = delimiters.map(|delimiter| {
            let rows = split(text, delimiter);
            let is_cut = |row: &&Row| {
                // In `1 d6, f4` the comma parts the moves of a list.
                let opening = row.text(0).split_once(' ');
                let is_list = opening.is_some_and(|(number, rest)| {
                    row_number(number).is_some() && move_notation(rest).is_some()
                });
                row.cells.len() > 1 && !is_list && row.cells.iter().any(|it| it.notation.is_some())
            };
            Self { size: rows.iter().filter(is_cut).count(), rows, delimiter }
        });
        tables.filter(|table| table.size > 0).max_by_key(|table| table.size)
    }

    /// `None` if the cells are only a list of moves.
    pub(super) fn read(&self) -> Result<Option<Rows>, Located> {
        let Some(layout) = Layout::of(&self.rows, self.delimiter)? else { return Ok(None) };
        let is_headed = layout.headings.iter().any(|&heading| heading != Heading::Unknown);
        let mut read = Rows::new(layout.notation, layout.number.is_some());
        let (mut last, mut shift, mut is_dotted) = (None, None, false);
        let header = layout.header.map(|at| &self.rows[at]);
        for row in &self.rows {
            let columns = || layout.sides.iter().flatten().copied();
            if header.is_some_and(|header| columns().all(|at| header.text(at) == row.text(at))) {
                read.push(row.lines.clone(), String::new());
                last = last.filter(|_| layout.number.is_some());
                continue;
            }
            let has_move = columns().any(|at| row.notation(at) == Some(layout.notation));
            let due = last.map_or(1, |last: usize| last.saturating_add(1));
            let number = match layout.number.map(|at| row.text(at)) {
                None if has_move => Some(due),
                Some("") if has_move => None,
                // Among numbers with dots, one without is a point.
                Some(text) if is_dotted && !has_move && strip_move_number(text).is_none() => {
                    continue;
                }
                Some(text) => match row_number(text) {
                    Some(number)
                        if has_move || last.is_some() && (due - 1..=due).contains(&number) =>
                    {
                        Some(number)
                    }
                    // A row of points whose number is damaged must be refused, not skipped.
                    _ if has_move
                        && layout.notation == Notation::Numbers
                        && read.ends_at(row.lines.start) =>
                    {
                        read.push(row.lines.clone(), text.to_owned());
                        continue;
                    }
                    _ => continue,
                },
                None => continue,
            };
            last = number.or(last);
            is_dotted |= layout.number.and_then(|at| strip_move_number(row.text(at))).is_some();
            let is_remark = |&at: &usize| layout.number != Some(at) && columns().all(|it| it != at);
            let mut remarks = (0..row.cells.len()).filter(is_remark).map(|at| row.text(at));
            // A second move number makes the row a line of PGN.
            if remarks.clone().any(|text| strip_move_number(text).is_some_and(|it| it.1.is_empty()))
                && is_dotted
            {
                return Ok(None);
            }
            read.is_certain |= is_headed
                || layout.number.is_some() && (!is_dotted || self.delimiter == ';')
                || !is_dotted && remarks.clone().any(|text| !text.is_empty());
            // Programs count rows from 0.
            let shift = *shift.get_or_insert(usize::from(number == Some(0)));
            let mut moves = layout.moves(row, number.map(|number| number.saturating_add(shift)));
            if !is_headed && let Some(score) = remarks.find(|text| is_score(text)) {
                moves = format!("{moves} {score}");
            }
            read.push(row.lines.clone(), moves);
        }
        Ok(Some(read))
    }
}
