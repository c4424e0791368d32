//! Every result of a tournament in one table.

use std::fmt;

use super::{Format, Pairing, Tally, Tournament};
use crate::game::Outcome;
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
    /// As many in every row. A double round robin and a knockout have several games in one.
    pub(crate) cells: Vec<Vec<Entry>>,
}

/// A game or a bye, as one player had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The opponent's row, from 1. A bye has none.
    pub(crate) opponent: Option<usize>,
    pub(crate) side: Color,
    /// `1`, `½` or `0`; `+` or `-` without play; `*` for no result.
    pub(crate) mark: char,
    /// False for an annulled game and for an arena's quick draw.
    pub(crate) counts: bool,
}

impl Crosstable {
    pub(crate) fn columns(&self) -> usize {
        self.rows.first().map_or(0, |row| row.cells.len())
    }
}

impl Tournament {
    pub(crate) fn crosstable(&self, name: impl Fn(usize) -> String) -> Crosstable {
        let (standings, annulled) = (self.standings(), self.annulled());
        let mut row_of = vec![None; self.entrants.len()];
        (0..).zip(&standings).for_each(|(row, tally)| row_of[tally.seed] = Some(row));
        let row_of = |seed: usize| row_of.get(seed).copied().flatten();
        let blank = |tally: Tally| Row { name: name(tally.seed), tally, cells: Vec::new() };
        let mut rows = Vec::from_iter(standings.into_iter().map(blank));
        for pairing in &self.pairings {
            let is_annulled = pairing.sides().any(|(_, seed)| annulled.get(seed) == Some(&true));
            for (side, seed) in pairing.sides() {
                let Some(cells) = row_of(seed).map(|row| &mut rows[row].cells) else { continue };
                let opponent = pairing.seed(!side).and_then(row_of);
                let column = match self.plan.format {
                    Format::Swiss { .. } | Format::Knockout => {
                        usize::from(pairing.round).checked_sub(1)
                    }
                    Format::RoundRobin { .. } => opponent,
                    Format::Arena { .. } => Some(cells.len()),
                };
                let Some(column) = column else { continue };
                let is_quick_draw = pairing.outcome.is_some_and(Outcome::is_draw)
                    && self.half_points(pairing, side) == 0;
                cells.resize(cells.len().max(column + 1), Vec::new());
                cells[column].push(Entry {
                    opponent: opponent.map(|row| row + 1),
                    side,
                    mark: mark(pairing, side),
                    counts: !is_annulled && !is_quick_draw,
                });
            }
        }
        let is_grid = self.plan.format.is_round_robin();
        let longest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = if is_grid { rows.len() } else { longest };
        rows.iter_mut().for_each(|row| row.cells.resize(columns, Vec::new()));
        Crosstable { rows, is_grid }
    }
}

fn mark(pairing: &Pairing, side: Color) -> char {
    let Some(outcome) = pairing.outcome else { return '*' };
    match (outcome.is_forfeit(), outcome.half_points(side)) {
        (true, 0) => '-',
        (true, _) => '+',
        _ if !outcome.has_result() => '*',
        (_, 0) => '0',
        (_, 1) => '½',
        _ => '1',
    }
}

/// `3w1` is a win as White against row 3, and `[3w1]` one that does not count. A bye is its mark.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, mark) = (if self.side == Color::White { 'w' } else { 'b' }, self.mark);
        match self.opponent {
            Some(row) if self.counts => write!(f, "{row}{side}{mark}"),
            Some(row) => write!(f, "[{row}{side}{mark}]"),
            None => write!(f, "{mark}"),
        }
    }
}
