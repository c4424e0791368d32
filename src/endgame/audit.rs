//! Reading a whole table: its figures, and whether every entry follows from its successors.

use rayon::prelude::*;

use super::file::Table;
use super::index::{Material, Shape};
use super::subsets::singles;
use super::tables::Tables;
use super::value::Value;
use crate::morris::topology::{ALL, in_mills, neighbours, takeable};
use crate::morris::{ByColor, Color, Points, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: u64,
    pub(crate) drawn: u64,
    pub(crate) lost: u64,
}

impl Tally {
    fn add(&mut self, value: Value, times: u32) {
        *match value {
            Value::Win(_) => &mut self.won,
            Value::Draw => &mut self.drawn,
            Value::Loss(_) => &mut self.lost,
        } += u64::from(times);
    }

    fn plus(self, more: Self) -> Self {
        Self {
            won: self.won + more.won,
            drawn: self.drawn + more.drawn,
            lost: self.lost + more.lost,
        }
    }
}

/// The figures of one table, with the count at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub(crate) positions: Tally,
    /// Positions that a symmetry turns into each other count once.
    pub(crate) classes: Tally,
    pub(crate) longest_win: Option<u8>,
    pub(crate) longest_loss: Option<u8>,
}

/// An entry that its successors contradict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    /// With White to move.
    pub(crate) position: Option<Position>,
    pub(crate) stored: Value,
    pub(crate) derived: Value,
}

impl Tables {
    pub(crate) fn census(&self, material: Material) -> Option<Census> {
        let table = self.table(material)?;
        let count_block = |(block, shape): (&[u8], &Shape)| {
            let (mut census, orbit) = (Census::default(), shape.stabiliser.orbit());
            for (&byte, mover) in block.iter().zip(table.layout.movers(shape)) {
                let value = Value::from_byte(byte);
                census.positions.add(value, orbit);
                if shape.stabiliser.images(mover).all(|image| image >= mover) {
                    census.classes.add(value, 1);
                }
                match value {
                    Value::Win(moves) => census.longest_win = census.longest_win.max(Some(moves)),
                    Value::Loss(moves) => {
                        census.longest_loss = census.longest_loss.max(Some(moves))
                    }
                    Value::Draw => {}
                }
            }
            census
        };
        let blocks = table.entries().par_chunks(table.layout.block).zip(table.layout.shapes);
        Some(blocks.map(count_block).reduce(Census::default, |a, b| Census {
            positions: a.positions.plus(b.positions),
            classes: a.classes.plus(b.classes),
            longest_win: a.longest_win.max(b.longest_win),
            longest_loss: a.longest_loss.max(b.longest_loss),
        }))
    }

    /// Checks every entry by playing its moves forwards, where the builder took them back.
    /// `advance` hears of the entries checked, and their number is the result.
    pub(crate) fn verify(
        &self,
        material: Material,
        advance: &(impl Fn(u64) + Sync),
    ) -> Result<u64, Mismatch> {
        let Some(table) = self.table(material) else { return Ok(0) };
        let check_block = |(block, shape): (&[u8], &Shape)| {
            for (&byte, mover) in block.iter().zip(table.layout.movers(shape)) {
                let (stored, derived) = (Value::from_byte(byte), self.derive(mover, shape.pieces));
                if stored != derived {
                    let [white, black] = [mover, shape.pieces].map(Points::from_bits);
                    let pieces = ByColor::new(white, black);
                    let position = Position::new(pieces, ByColor::default(), Color::White, 0).ok();
                    return Err(Mismatch { position, stored, derived });
                }
            }
            advance(block.len() as u64);
            Ok(block.len() as u64)
        };
        let blocks = table.entries().par_chunks(table.layout.block).zip(table.layout.shapes);
        blocks.map(check_block).sum()
    }

    /// The value of the best move, with the count at 0.
    fn derive(&self, mover: u32, other: u32) -> Value {
        let material = Material::of(mover, other);
        let after_slide = self.table(Material { mover: material.other, other: material.mover });
        let after_capture =
            self.table(Material { mover: material.other - 1, other: material.mover });
        let empty = ALL & !(mover | other);
        let mut best = Value::Loss(0);
        for from in singles(mover) {
            for to in singles(if material.mover == 3 { empty } else { neighbours(from) & empty }) {
                let moved = mover ^ from ^ to;
                let mut consider = |table: Option<&Table>, left: u32, count: u8| {
                    // Only a side left with two pieces has no table.
                    let reply = table.map_or(Value::Loss(0), |table| table.value(left, moved));
                    let value = reply.at_count(count).before(left != other);
                    best = std::cmp::max_by_key(best, value, |value| value.merit());
                };
                if in_mills(moved) & to == 0 {
                    consider(after_slide, other, 1);
                } else {
                    singles(takeable(other)).for_each(|it| consider(after_capture, other ^ it, 0));
                }
                if best == Value::Win(1) {
                    return best;
                }
            }
        }
        best
    }
}
