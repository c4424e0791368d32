//! The opened tables, and the value that they give a position.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::error::{Problem, TableError};
use super::file::Table;
use super::material::{FEWEST_PIECES, MOST_PIECES, Material, STRIDE};
use super::value::{Truth, Value};
use crate::morris::{Move, Position};

/// An immutable set of opened tables. A clone shares them. They know the standard rules alone.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// By [`slot`].
    tables: Vec<Option<Arc<Table>>>,
    most_pieces: u8,
    /// It has every stage of the placing phase too.
    pub(super) is_whole: bool,
}

#[inline(always)]
fn slot(Material { mover, other, in_hand }: Material) -> Option<usize> {
    let [mover, other, in_hand] = [mover, other, in_hand].map(usize::from);
    (mover < 10 && other < 10).then_some(100 * in_hand + 10 * mover + other)
}

impl Tables {
    /// Every table with empty hands and up to this many pieces is here; 0 if none is.
    pub(crate) fn most_pieces(&self) -> u8 {
        self.most_pieces
    }

    /// The same for the tables that are quick enough to be probed within a search.
    pub(crate) fn quick_pieces(&self) -> u8 {
        let is_plain = |material| self.table(material).is_some_and(Table::is_plain);
        let sizes = FEWEST_PIECES..=self.most_pieces;
        sizes.take_while(|&pieces| Material::with(pieces).all(is_plain)).last().unwrap_or(0)
    }

    /// Whether these are the whole solution, and no damage has shown.
    pub(crate) fn is_solution(&self) -> bool {
        self.is_whole && self.fault().is_none()
    }

    /// Why a look-up has given no value, if one has.
    pub(crate) fn fault(&self) -> Option<&TableError> {
        self.all().find_map(|table| table.fault.get())
    }

    /// The value for the mover, with both hands empty and the 50-move count at `count`. `None` if
    /// no table has that material, which includes a side with fewer than three pieces.
    #[inline]
    pub(crate) fn probe(&self, mover: u32, other: u32, count: u8) -> Option<Value> {
        Some(self.table(Material::of(mover, other))?.value(mover, other)?.at_count(count))
    }

    /// The value for the side to move, with both hands empty. `None` outside the tables.
    pub(crate) fn value(&self, position: &Position) -> Option<Value> {
        let [mover, other] = [position.turn(), !position.turn()].map(|side| position.pieces(side));
        if !position.hands_are_empty() || !position.variant().is_standard() {
            None
        } else if mover.len() < 3 && other.len() >= 3 {
            Some(Value::Loss(0))
        } else {
            self.probe(mover.bits(), other.bits(), position.count())
        }
    }

    /// For the side to move, in any phase. `None` where the tables do not tell.
    pub(crate) fn truth(&self, position: &Position) -> Option<Truth> {
        self.truth_between(position, Truth::Loss, Truth::Win)
    }

    /// What each legal move is worth to the side that plays it.
    pub(crate) fn truth_of_moves(&self, position: &Position) -> Option<Vec<(Move, Truth)>> {
        let judge = |mv: Move| Some((mv, -self.truth(&position.play_unchecked(mv))?));
        position.moves().into_iter().map(judge).collect()
    }

    /// Alpha-beta to the next placement that has tables. At `least` or `most` it is only a bound.
    fn truth_between(&self, position: &Position, least: Truth, most: Truth) -> Option<Truth> {
        if let Some(ending) = position.ending() {
            let for_mover =
                |winner| if winner == position.turn() { Truth::Win } else { Truth::Loss };
            return Some(ending.winner().map_or(Truth::Draw, for_mover));
        }
        let material = Material::in_position(position)?;
        if material.in_hand.is_multiple_of(STRIDE) {
            let [mover, other] =
                [position.turn(), !position.turn()].map(|it| position.pieces(it).bits());
            return Some(
                self.table(material)?.value(mover, other)?.at_count(position.count()).into(),
            );
        }
        let (mut best, mut moves) = (Truth::Loss, position.moves());
        moves.sort_by_key(|mv| mv.take.is_none());
        for mv in moves {
            let next = position.play_unchecked(mv);
            best = best.max(-self.truth_between(&next, -most, -least.max(best))?);
            if best >= most {
                break;
            }
        }
        Some(best)
    }

    #[inline]
    pub(super) fn table(&self, material: Material) -> Option<&Table> {
        self.tables.get(slot(material)?)?.as_deref()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().flatten().map(Arc::as_ref)
    }

    /// Some entries of a table, or of material that has lost or won without one.
    pub(super) fn read(
        &self,
        material: Material,
        entries: Range<usize>,
    ) -> Result<Cow<'_, [u8]>, TableError> {
        match (material.foregone(), self.table(material)) {
            // A byte has no room for a win at distance 0.
            (Some(Value::Win(_)), _) => Ok(vec![Value::Win(1).byte(); entries.len()].into()),
            (Some(value), _) => Ok(vec![value.byte(); entries.len()].into()),
            (None, Some(table)) => table.read(entries),
            (None, None) => Err(Problem::Missing.of(material.to_string())),
        }
    }

    /// The pieces on the board in the first tables with empty hands that are not here.
    pub(super) fn next_pieces(&self) -> u8 {
        (self.most_pieces + 1).max(FEWEST_PIECES)
    }

    pub(super) fn insert(&mut self, table: Table) {
        let Some(slot) = slot(table.material) else { return };
        self.tables.resize(self.tables.len().max(slot + 1), None);
        self.tables[slot] = Some(Arc::new(table));
        while self.next_pieces() <= MOST_PIECES
            && Material::with(self.next_pieces()).all(|it| self.table(it).is_some())
        {
            self.most_pieces = self.next_pieces();
        }
    }

    /// The same tables in memory, a byte for each entry. The solution takes 13 GB so.
    #[cfg(feature = "dev")]
    pub(crate) fn unpacked(&self) -> Result<Self, TableError> {
        let mut unpacked = Self { is_whole: self.is_whole, ..Self::default() };
        self.all().try_for_each(|table| table.unpacked().map(|table| unpacked.insert(table)))?;
        Ok(unpacked)
    }
}
