//! The top of a tournament's crosstable.

use super::canvas::Canvas;
use super::palette::{Palette, Panel, mix};
use super::pen::{self, Pen};
use super::sheet::{self, Heading, PAPER_WIDTH};
use super::text::Text;
use crate::tournament::{Crosstable, Entry, Row};

pub(crate) const CROSSTABLE_ROWS: usize = 16;
/// More than any Swiss has rounds. Of a longer arena, each player's first games are shown.
const MOST_COLUMNS: usize = 30;
const HEAD: f32 = 46.0;
const ROW: f32 = 64.0;
const FOOT: f32 = 12.0;
const RANK: f32 = 56.0;
const POINTS: f32 = 84.0;
const NARROWEST_NAME: f32 = 160.0;
const TEXT_SIZE: f32 = 30.0;
const RESULT_SIZE: f32 = 38.0;

struct Table<'a> {
    palette: &'a Palette,
    is_grid: bool,
    columns: usize,
    /// Widths, in pixels.
    cell: f32,
    name: f32,
    total: f32,
}

pub(super) fn paint(palette: &Palette, heading: &Heading, results: &Crosstable) -> Option<Canvas> {
    let (columns, room) = (results.columns().min(MOST_COLUMNS), PAPER_WIDTH - RANK - POINTS);
    let cell = ((room - NARROWEST_NAME) / columns as f32).floor().clamp(40.0, 56.0);
    let name = (room - cell * columns as f32).max(NARROWEST_NAME);
    let total = RANK + name + cell * columns as f32 + POINTS;
    let table = Table { palette, is_grid: results.is_grid, columns, cell, name, total };
    let rows = results.rows.len().min(CROSSTABLE_ROWS);
    sheet::paint(palette, heading, (total, HEAD + ROW * rows as f32 + FOOT), |pen| {
        table.head(&mut pen.at((0.0, HEAD / 2.0 + 2.0)))?;
        (1..=rows).zip(&results.rows).try_for_each(|(number, row)| {
            let middle = (0.0, HEAD + ROW * (number as f32 - 0.5));
            table.row(&mut pen.at(middle), number, row)
        })
    })
}

impl Table<'_> {
    fn middle_of(&self, column: usize) -> f32 {
        RANK + self.name + self.cell * (column as f32 + 0.5)
    }

    fn head(&self, pen: &mut Pen) -> Option<()> {
        let ink = self.palette.paper.muted;
        for column in 0..self.columns {
            pen.text(&(column + 1).to_string(), (self.middle_of(column), 0.0), 22.0, ink)?;
        }
        pen.text("Σ", (self.total - POINTS / 2.0, 0.0), TEXT_SIZE, ink)
    }

    fn row(&self, pen: &mut Pen, number: usize, row: &Row) -> Option<()> {
        let (palette, paper) = (self.palette, self.palette.paper);
        if !number.is_multiple_of(2) {
            pen.block((0.0, -ROW / 2.0), (self.total, ROW / 2.0), palette.stripe);
        }
        self.rank(pen, number, row)?;
        let name = Text::cut(&row.name, TEXT_SIZE - 2.0, self.name - 6.0);
        name.begin(pen, (RANK, 0.0), paper.text)?;
        for (column, cell) in row.cells.iter().take(self.columns).enumerate() {
            let pen = &mut pen.at((self.middle_of(column), 0.0));
            match cell[..] {
                [first, second] => {
                    self.mark(pen, first, -13.0, 26.0).and(self.mark(pen, second, 13.0, 26.0))
                }
                [entry, ..] => self.result(pen, entry),
                [] if self.is_grid && column + 1 == number => {
                    let ink = mix(palette.stripe, paper.muted, 0.3);
                    pen.fill(&pen::rounded(self.cell / 2.0 - 5.0, ROW / 2.0 - 8.0, 8.0)?, ink)
                }
                [] => Some(()),
            }?;
        }
        let points = Text::fitted(&row.tally.points.to_string(), TEXT_SIZE + 4.0, POINTS - 10.0);
        points.centre(pen, (self.total - POINTS / 2.0, 0.0), paper.text)
    }

    /// The first three have a medal, once they have played.
    fn rank(&self, pen: &mut Pen, number: usize, row: &Row) -> Option<()> {
        let (at, palette) = ((RANK / 2.0, 0.0), self.palette);
        let was_played = |entry: &Entry| entry.counts && matches!(entry.mark, '1' | '½' | '0');
        let is_placed = !row.tally.is_expelled && row.cells.iter().flatten().any(was_played);
        let medal = match row.tally.rank {
            1 if is_placed => {
                Panel { ground: palette.gold, text: palette.gold_edge, ..palette.paper }
            }
            2 | 3 if is_placed => palette.waiting,
            _ => return pen.text(&number.to_string(), at, 26.0, palette.paper.muted),
        };
        pen.disc(at, 20.0, palette.line)?;
        pen.disc(at, 18.5, medal.ground)?;
        pen.text(&number.to_string(), at, 26.0, medal.text)
    }

    /// The mark, over the opponent's number unless the column tells that.
    fn result(&self, pen: &mut Pen, entry: Entry) -> Option<()> {
        let Some(opponent) = entry.opponent.filter(|_| !self.is_grid) else {
            return self.mark(pen, entry, 0.0, RESULT_SIZE);
        };
        self.mark(pen, entry, -10.0, RESULT_SIZE)?;
        let number = Text::fitted(&opponent.to_string(), 21.0, self.cell - 4.0);
        number.centre(pen, (0.0, 20.0), self.palette.paper.muted)
    }

    /// One that does not count is pale and struck out.
    fn mark(&self, pen: &mut Pen, entry: Entry, y: f32, size: f32) -> Option<()> {
        let ink = match entry.mark {
            _ if !entry.counts => mix(self.palette.paper.muted, self.palette.paper.ground, 0.3),
            '1' | '+' => self.palette.blue,
            '0' | '-' => self.palette.red,
            _ => self.palette.paper.text,
        };
        if !entry.counts {
            pen.stroke(&pen::line(&[(-13.0, y - 7.0), (13.0, y + 7.0)])?, 2.0, ink)?;
        }
        pen.text(&entry.mark.to_string(), (0.0, y), size, ink)
    }
}
