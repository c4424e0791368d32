//! Endgame tables: the exact value, under the 50-move rule, of positions with empty hands.

mod audit;
mod choice;
mod file;
mod folder;
mod index;
mod library;
mod material;
mod retrograde;
mod subsets;
mod symmetry;
mod value;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::morris::Position;
use file::Table;

pub(crate) use audit::Tally;
pub(crate) use file::Fault;
pub(crate) use folder::{Event, Folder};
pub(crate) use library::{Library, automatic_pieces, is_near};
pub(crate) use material::{FEWEST_PIECES, MOST_PIECES, Material};
pub(crate) use value::Value;

/// An immutable set of opened files whose checksums held. A clone shares them.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// By the mover's pieces, then the other side's.
    tables: [[Option<Arc<Table>>; 10]; 10],
    most_pieces: u8,
}

impl Tables {
    /// Every table with up to this many pieces on the board is here; 0 if none is.
    pub(crate) fn most_pieces(&self) -> u8 {
        self.most_pieces
    }

    /// The value for the mover, with both hands empty and the 50-move count at `count`. `None` if
    /// no table has that material, which includes a side with fewer than three pieces.
    #[inline]
    pub(crate) fn probe(&self, mover: u32, other: u32, count: u8) -> Option<Value> {
        let table = self.table(Material::of(mover, other))?;
        Some(table.value(mover, other).at_count(count))
    }

    /// The value for the side to move. `None` outside the tables.
    pub(crate) fn value(&self, position: &Position) -> Option<Value> {
        let [mover, other] = [position.turn(), !position.turn()].map(|side| position.pieces(side));
        if !position.hands_are_empty() {
            None
        } else if mover.len() < 3 && other.len() >= 3 {
            Some(Value::Loss(0))
        } else {
            self.probe(mover.bits(), other.bits(), position.count())
        }
    }

    #[inline]
    fn table(&self, Material { mover, other }: Material) -> Option<&Table> {
        self.tables.get(usize::from(mover))?.get(usize::from(other))?.as_deref()
    }

    /// The pieces on the board in the first tables that are not here.
    fn next_pieces(&self) -> u8 {
        (self.most_pieces + 1).max(FEWEST_PIECES)
    }

    /// Adds all the tables with [`Self::next_pieces`].
    fn extend(&mut self, tables: Vec<Table>) {
        self.most_pieces = self.next_pieces();
        for table in tables {
            let Material { mover, other } = table.material;
            self.tables[usize::from(mover)][usize::from(other)] = Some(Arc::new(table));
        }
    }
}
