//! The top of a tournament's crosstable. It has no words but the players' names.

use super::canvas::Canvas;
use super::layout::WIDTH;
use super::palette::{BLUE, EBONY, FRAME, GOLD, IVORY, IVORY_SHADE, RED, SHADOW, TRAY};
use super::pen::{self, Pen};
use crate::tournament::{Crosstable, Entry, Row};

pub(crate) const CROSSTABLE_ROWS: usize = 16;
/// More than any Swiss has rounds. Of a longer arena, each player's first games are shown.
const MOST_COLUMNS: usize = 30;
const ROW: f32 = 58.0;
const RANK: f32 = 52.0;
const POINTS: f32 = 84.0;
const NARROWEST_NAME: f32 = 160.0;
const TEXT_SIZE: f32 = 30.0;

/// Widths, in pixels.
struct Columns {
    count: usize,
    cell: f32,
    name: f32,
    total: f32,
}

impl Columns {
    fn of(table: &Crosstable) -> Self {
        let count = table.columns().min(MOST_COLUMNS);
        let room = WIDTH as f32 - RANK - POINTS;
        let cell = ((room - NARROWEST_NAME) / count as f32).floor().clamp(36.0, 56.0);
        let name = (room - cell * count as f32).max(NARROWEST_NAME);
        Self { count, cell, name, total: RANK + name + cell * count as f32 + POINTS }
    }

    /// Its middle, from the middle of the picture.
    fn cell_at(&self, column: usize) -> f32 {
        RANK + self.name + self.cell * (column as f32 + 0.5) - self.total / 2.0
    }
}

pub(super) fn paint(table: &Crosstable) -> Option<Canvas> {
    let (columns, rows) = (Columns::of(table), table.rows.len().min(CROSSTABLE_ROWS));
    let middle_of = |row: usize| (0.0, ROW * (row as f32 - rows as f32 / 2.0));
    pen::canvas((columns.total as u32, ROW as u32 * (rows as u32 + 1)), IVORY, |pen| {
        pen.at(middle_of(0), 1.0, |pen| heading(pen, &columns))?;
        (1..=rows).zip(&table.rows).try_for_each(|(number, it)| {
            pen.at(middle_of(number), 1.0, |pen| row(pen, &columns, number, it, table.is_grid))
        })
    })
}

fn heading(pen: &mut Pen, columns: &Columns) -> Option<()> {
    pen.fill(&pen::rectangle(columns.total / 2.0 + 1.0, ROW / 2.0)?, FRAME);
    for column in 0..columns.count {
        pen.text(&(column + 1).to_string(), (columns.cell_at(column), 0.0), 24.0, IVORY)?;
    }
    pen.text("Σ", ((columns.total - POINTS) / 2.0, 0.0), TEXT_SIZE, IVORY)
}

fn row(pen: &mut Pen, columns: &Columns, number: usize, row: &Row, is_grid: bool) -> Option<()> {
    let right = columns.total / 2.0;
    pen.stroke(&pen::line(&[(-right, ROW / 2.0), (right, ROW / 2.0)])?, 2.0, IVORY_SHADE);
    let rank_at = (RANK / 2.0 - right, 0.0);
    let was_played = |entry: &Entry| entry.counts && matches!(entry.mark, '1' | '½' | '0');
    if row.tally.rank <= 3 && !row.tally.is_expelled && row.cells.iter().flatten().any(was_played) {
        pen.disc(rank_at, 20.0, if row.tally.rank == 1 { GOLD } else { IVORY_SHADE })?;
    }
    pen.text(&number.to_string(), rank_at, 26.0, EBONY)?;
    pen.name(&row.name, (RANK - right, 0.0), columns.name - 6.0, TEXT_SIZE, EBONY)?;
    for (column, cell) in row.cells.iter().take(columns.count).enumerate() {
        pen.at((columns.cell_at(column), 0.0), 1.0, |pen| match cell[..] {
            [first, second] => mark(pen, first, -13.0, 26.0).and(mark(pen, second, 13.0, 26.0)),
            [entry, ..] => result(pen, entry, is_grid),
            [] if is_grid && column + 1 == number => {
                pen.fill(&pen::rectangle(columns.cell / 2.0, ROW / 2.0)?, IVORY_SHADE)
            }
            [] => Some(()),
        })?;
    }
    pen.text(&row.tally.points.to_string(), (right - POINTS / 2.0, 0.0), TEXT_SIZE + 2.0, EBONY)
}

/// The mark, over the opponent's number unless the column tells that.
fn result(pen: &mut Pen, entry: Entry, is_grid: bool) -> Option<()> {
    let Some(opponent) = entry.opponent.filter(|_| !is_grid) else {
        return mark(pen, entry, 0.0, TEXT_SIZE);
    };
    mark(pen, entry, -10.0, TEXT_SIZE)?;
    pen.text(&opponent.to_string(), (0.0, 16.0), 19.0, TRAY)
}

/// One that does not count is pale and struck out.
fn mark(pen: &mut Pen, entry: Entry, y: f32, size: f32) -> Option<()> {
    let ink = match entry.mark {
        _ if !entry.counts => SHADOW,
        '1' | '+' => BLUE,
        '0' | '-' => RED,
        _ => EBONY,
    };
    if !entry.counts {
        pen.stroke(&pen::line(&[(-13.0, y - 7.0), (13.0, y + 7.0)])?, 2.0, ink)?;
    }
    pen.text(&entry.mark.to_string(), (0.0, y), size, ink)
}
