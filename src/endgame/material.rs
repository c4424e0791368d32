//! Which tables exist: one for each pair of piece counts.

use std::fmt;

pub(crate) const FEWEST_PIECES: u8 = 6;
pub(crate) const MOST_PIECES: u8 = 18;

/// The pieces on the board. It prints as `4v3`, the side to move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Material {
    pub(crate) mover: u8,
    pub(crate) other: u8,
}

impl Material {
    #[inline]
    pub(super) const fn of(mover: u32, other: u32) -> Self {
        Self { mover: mover.count_ones() as u8, other: other.count_ones() as u8 }
    }

    /// Every table with exactly so many pieces.
    pub(crate) fn with(pieces: u8) -> impl Iterator<Item = Self> {
        Self::pairs(pieces).flatten()
    }

    /// The same, in the groups that are solved together: a move without a capture leads from 4v3
    /// to 3v4 and back, and from 4v4 to itself.
    pub(super) fn pairs(pieces: u8) -> impl Iterator<Item = Vec<Self>> {
        (3..=9).filter_map(move |mover| {
            let other = pieces.checked_sub(mover).filter(|other| (3..=mover).contains(other))?;
            let mut pair = vec![Self { mover, other }, Self { mover: other, other: mover }];
            pair.dedup();
            Some(pair)
        })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}v{}", self.mover, self.other))
    }
}
