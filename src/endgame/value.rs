//! A position's value, and the byte that stores it.

use crate::morris::DRAW_COUNT;

/// The result for the side to move. The number counts both sides' moves up to and including the next
/// capture or the last move of the game, when the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

const LOSS: u8 = 64;
/// The bits of a byte that hold the distance.
pub(super) const DISTANCE: u8 = LOSS - 1;

impl Value {
    pub(super) const fn byte(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::Win(moves) => moves,
            Self::Loss(moves) => LOSS + moves,
        }
    }

    #[inline]
    pub(super) const fn from_byte(byte: u8) -> Self {
        match byte {
            0 => Self::Draw,
            1..LOSS => Self::Win(byte),
            _ => Self::Loss(byte - LOSS),
        }
    }

    /// A capture or a block on the 50th move is still in time.
    #[inline]
    pub(super) const fn at_count(self, count: u8) -> Self {
        match self {
            Self::Win(moves) | Self::Loss(moves) if moves.saturating_add(count) > DRAW_COUNT => {
                Self::Draw
            }
            _ => self,
        }
    }

    /// The value of the move that leads to a position with this value.
    #[inline]
    pub(super) const fn before(self, captures: bool) -> Self {
        match self {
            Self::Draw => Self::Draw,
            Self::Win(moves) => Self::Loss(if captures { 1 } else { moves + 1 }),
            Self::Loss(moves) => Self::Win(if captures { 1 } else { moves + 1 }),
        }
    }

    /// Higher is better for the side to move.
    #[inline]
    pub(super) const fn merit(self) -> i16 {
        match self {
            Self::Win(moves) => 256 - moves as i16,
            Self::Draw => 0,
            Self::Loss(moves) => moves as i16 - 256,
        }
    }
}
