//! One key for all the turned and mirrored images of an opening, so that it is searched only once.

use super::board::{Action, Board, NOWHERE};
use crate::morris::topology::{SYMMETRIES, image};

/// With more pieces on the board, a search seldom meets two images of one position.
const MOST_PIECES: u8 = 7;

/// Numbered as in [`image`]: bits 0 and 1 count quarter turns, bit 2 mirrors, and bit 3 swaps the
/// inner and outer squares.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(u32);

impl Symmetry {
    /// The key under which the transposition table holds `board`, and the symmetry that leads there.
    #[inline(always)]
    pub(super) fn standard_key<const V: usize>(board: &Board<V>) -> (u64, Self) {
        let on_board = board.us.material + board.them.material - board.us.hand - board.them.hand;
        if on_board > MOST_PIECES || board.us.hand == 0 {
            return (board.key(), Self(0));
        }
        let tagged = |symmetry: u32| board.image(symmetry).key() << 4 | u64::from(symmetry);
        let least = (0..SYMMETRIES).map(tagged).fold(u64::MAX, u64::min);
        (least >> 4, Self(least as u32 % SYMMETRIES))
    }

    /// A turn is undone by turning back. Mirroring and swapping squares undo themselves.
    #[inline(always)]
    pub(super) fn inverse(self) -> Self {
        Self(if self.0 & 0b101 == 1 { self.0 ^ 2 } else { self.0 })
    }

    #[inline(always)]
    pub(super) fn apply(self, action @ Action { from, to, take }: Action) -> Action {
        if self.0 == 0 {
            return action;
        }
        let map = |point: u8| (image(1 << point, self.0) | 1 << NOWHERE).trailing_zeros() as u8;
        Action { from: map(from), to: map(to), take: map(take) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::board::STANDARD;
    use crate::morris::Position;
    use crate::morris::testing::play_all;

    #[test]
    fn sixteen_different_images_share_a_key_and_each_symmetry_can_be_undone() {
        let board = Board::<STANDARD>::of(&play_all(Position::START, "a7 d7 b4"));
        let images = (0..SYMMETRIES).map(|symmetry| board.image(symmetry));
        assert_eq!(images.clone().map(|image| image.key()).collect::<HashSet<_>>().len(), 16);
        for image in images {
            let (key, symmetry) = Symmetry::standard_key(&image);
            assert_eq!(key, Symmetry::standard_key(&board).0);
            for action in (0..NOWHERE).map(|to| Action::quiet(NOWHERE, to)) {
                assert_eq!(symmetry.inverse().apply(symmetry.apply(action)), action);
            }
        }
    }
}
