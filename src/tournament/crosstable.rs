//! Every result of a tournament in one table, and that table as plain text.

use std::fmt;

use super::{Format, Pairing, Tally, Tournament};
use crate::game::Reason;
use crate::morris::Color;

#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    /// In the order of the standings.
    pub(crate) rows: Vec<Row>,
    /// A column is an opponent's row. Otherwise it is a round, or in an arena a player's next game.
    pub(crate) is_grid: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Any text.
    pub(crate) name: String,
    pub(crate) tally: Tally,
    pub(crate) cells: Vec<Option<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    /// The opponent's row, from 1. A bye has none.
    pub(crate) opponent: Option<usize>,
    pub(crate) side: Color,
    /// `1`, `½` or `0`; `+` or `-` without play; `*` for no result.
    pub(crate) mark: char,
}

impl Tournament {
    pub(crate) fn crosstable(&self, name: impl Fn(usize) -> String) -> Crosstable {
        let standings = self.standings();
        let mut row_of = vec![None; self.entrants.len()];
        (0..).zip(&standings).for_each(|(row, tally)| row_of[tally.seed] = Some(row));
        let row_of = |seed: usize| row_of.get(seed).copied().flatten();
        let blank = |tally: Tally| Row { name: name(tally.seed), tally, cells: Vec::new() };
        let mut rows = Vec::from_iter(standings.into_iter().map(blank));
        for pairing in &self.pairings {
            for (side, seed) in pairing.sides() {
                let Some(cells) = row_of(seed).map(|row| &mut rows[row].cells) else { continue };
                let opponent = pairing.seed(!side).and_then(row_of);
                let column = match self.plan.format {
                    Format::Swiss { .. } => usize::from(pairing.round).checked_sub(1),
                    Format::RoundRobin { .. } => opponent,
                    Format::Arena { .. } => Some(cells.len()),
                };
                let Some(column) = column else { continue };
                cells.resize(cells.len().max(column + 1), None);
                let opponent = opponent.map(|row| row + 1);
                cells[column] = Some(Cell { opponent, side, mark: mark(pairing, side) });
            }
        }
        let is_grid = self.plan.format.is_round_robin();
        let longest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = if is_grid { rows.len() } else { longest };
        rows.iter_mut().for_each(|row| row.cells.resize(columns, None));
        Crosstable { rows, is_grid }
    }
}

fn mark(pairing: &Pairing, side: Color) -> char {
    let Some(outcome) = pairing.outcome else { return '*' };
    match (outcome.reason, outcome.half_points(side)) {
        (Reason::NoShow | Reason::Forfeit, 0) => '-',
        (Reason::NoShow | Reason::Forfeit, _) => '+',
        _ if !outcome.has_result() => '*',
        (_, 0) => '0',
        (_, 1) => '½',
        _ => '1',
    }
}

/// Names come last, since no padding lines up letters of every width.
impl fmt::Display for Crosstable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = if self.is_grid { 3 } else { 6 };
        write!(f, "   ")?;
        for column in 1..=self.rows.first().map_or(0, |row| row.cells.len()) {
            write!(f, "{column:>width$}")?;
        }
        writeln!(f, "{:>6}{:>6}{:>6}", "Σ", "BH", "SB")?;
        for (number, Row { name, tally, cells }) in (1..).zip(&self.rows) {
            write!(f, "{number:>3}")?;
            for cell in cells {
                let text = match *cell {
                    Some(Cell { opponent: Some(row), side, mark }) if !self.is_grid => {
                        format!("{row}{}{mark}", if side == Color::White { 'w' } else { 'b' })
                    }
                    Some(Cell { mark, .. }) => mark.to_string(),
                    None => ".".to_owned(),
                };
                write!(f, "{text:>width$}")?;
            }
            let Tally { points, buchholz, sonneborn_berger, .. } = tally;
            let name = name.replace(char::is_control, " ");
            writeln!(f, "{points:>6}{buchholz:>6}{sonneborn_berger:>6}  {name}")?;
        }
        Ok(())
    }
}
