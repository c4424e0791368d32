//! Which tables exist: one for each count of the pieces on the board and in hand.

use std::fmt;

use super::value::Value;
use crate::morris::Position;

pub(crate) const FEWEST_PIECES: u8 = 6;
pub(crate) const MOST_PIECES: u8 = 18;
/// The solution keeps the tables of every third placement, and a search bridges the two between.
pub(super) const STRIDE: u8 = 3;

/// It prints as `4v3`, the side to move first, or as `4v3+9` with nine pieces still to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Material {
    pub(crate) mover: u8,
    pub(crate) other: u8,
    /// Of both sides together. The mover has the odd one.
    pub(crate) in_hand: u8,
}

impl Material {
    #[inline]
    pub(super) const fn of(mover: u32, other: u32) -> Self {
        Self { mover: mover.count_ones() as u8, other: other.count_ones() as u8, in_hand: 0 }
    }

    /// `None` for hands that placing in turn does not give.
    pub(super) fn in_position(position: &Position) -> Option<Self> {
        let sides = [position.turn(), !position.turn()];
        let [mover, other] = sides.map(|side| position.pieces(side).len());
        let [ours, theirs] = sides.map(|side| position.hand(side));
        (position.variant().is_standard() && (ours == theirs || ours == theirs + 1))
            .then_some(Self { mover, other, in_hand: ours + theirs })
    }

    /// Every table with empty hands and exactly so many pieces.
    pub(crate) fn with(pieces: u8) -> impl Iterator<Item = Self> {
        Self::pairs(pieces).flatten()
    }

    /// The same, in the groups that are solved together: a move without a capture leads from 4v3
    /// to 3v4 and back, and from 4v4 to itself.
    pub(super) fn pairs(pieces: u8) -> impl Iterator<Item = Vec<Self>> {
        (3..=9).filter_map(move |mover| {
            let other = pieces.checked_sub(mover).filter(|other| (3..=mover).contains(other))?;
            let first = Self { mover, other, in_hand: 0 };
            let mut pair = vec![first, first.after(false)];
            pair.dedup();
            Some(pair)
        })
    }

    /// Every table with `in_hand` still to be placed, in the game of `each` pieces a side.
    pub(super) fn placing(each: u8, in_hand: u8) -> impl Iterator<Item = Self> {
        let others =
            move |mover| (0..=each - in_hand / 2).map(move |other| Self { mover, other, in_hand });
        (0..=each - in_hand.div_ceil(2)).flat_map(others).filter(|it| it.foregone().is_none())
    }

    /// The numbers in hand for which that game's tables are kept, in the order of solving.
    pub(super) fn stages(each: u8) -> impl Iterator<Item = u8> {
        (STRIDE..=2 * each).step_by(STRIDE.into())
    }

    /// What a move leads to.
    pub(super) const fn after(self, captures: bool) -> Self {
        Self {
            mover: self.other.saturating_sub(captures as u8),
            other: self.mover + (self.in_hand > 0) as u8,
            in_hand: self.in_hand.saturating_sub(1),
        }
    }

    /// The value where a side has nothing in hand and fewer than three pieces. There is no such table.
    pub(super) const fn foregone(self) -> Option<Value> {
        if self.in_hand <= 1 && self.other < 3 {
            Some(Value::Win(0))
        } else if self.in_hand == 0 && self.mover < 3 {
            Some(Value::Loss(0))
        } else {
            None
        }
    }

    pub(super) const fn flies(self) -> bool {
        self.in_hand == 0 && self.mover == 3
    }
}

/// Whether the solution tells about a position. It has none with hands that no game can have.
pub(crate) fn is_in_solution(position: &Position) -> bool {
    Material::in_position(position).is_some()
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.in_hand {
            0 => f.pad(&format!("{}v{}", self.mover, self.other)),
            in_hand => f.pad(&format!("{}v{}+{in_hand}", self.mover, self.other)),
        }
    }
}
