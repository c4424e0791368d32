//! A position and what it is worth, in twelve bytes, since training holds hundreds of millions.

use crate::endgame::Truth;
use crate::engine::board::{Board, Side};

#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The mover's and the other's: the pieces on the board, and in the top byte those in hand.
    sides: [u32; 2],
    prospects: i16,
    pub(super) truth: Option<Truth>,
}

impl Sample {
    /// `prospects` is the mover's expected result against a fallible opponent, from -1 to 1.
    pub(super) fn new<const V: usize>(
        board: Board<V>,
        prospects: f32,
        truth: Option<Truth>,
    ) -> Self {
        let sides = [board.us, board.them].map(|side| side.pieces | u32::from(side.hand) << 24);
        Self { sides, prospects: (prospects * f32::from(i16::MAX)) as i16, truth }
    }

    #[inline(always)]
    pub(super) fn prospects(self) -> f32 {
        f32::from(self.prospects) / f32::from(i16::MAX)
    }

    #[inline(always)]
    pub(super) fn board<const V: usize>(self) -> Board<V> {
        let [us, them] = self.sides.map(|side| {
            let (pieces, hand) = (side & 0xFF_FFFF, (side >> 24) as u8);
            Side { pieces, hand, material: pieces.count_ones() as u8 + hand }
        });
        Board { us, them, count: 0 }
    }
}
