//! The board's 16 symmetries, with which the table knows mirror images of an opening as one.

use super::board::{Action, Board, NOWHERE};

/// With more pieces on the board, a search seldom meets two images of one position.
const MOST_PIECES: u8 = 7;
/// The lowest bit of each square, in the two bitboards of a [`Board::key`].
const SQUARES: u64 = 0x0101_0101_0101;
const PIECES: u64 = SQUARES * 0xFF;

/// Bits 0 and 1 count quarter turns. Before those, bit 2 mirrors and bit 3 turns inside out.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    /// The key under which the table holds `board`, and the symmetry that leads there.
    #[inline(always)]
    pub(super) fn standard_key(board: &Board) -> (u64, Self) {
        let key = board.key();
        let on_board = board.us.material + board.them.material - board.us.hand - board.them.hand;
        if on_board > MOST_PIECES || board.us.hand == 0 { (key, Self(0)) } else { least_image(key) }
    }

    #[inline(always)]
    pub(super) fn apply(self, action: Action) -> Action {
        self.map(&IMAGES, action)
    }

    #[inline(always)]
    pub(super) fn undo(self, action: Action) -> Action {
        self.map(&ORIGINS, action)
    }

    #[inline(always)]
    fn map(self, points: &[[u8; 32]; 16], Action { from, to, take }: Action) -> Action {
        let map = |point: u8| points[usize::from(self.0 % 16)][usize::from(point % 32)];
        Action { from: map(from), to: map(to), take: map(take) }
    }
}

fn least_image(key: u64) -> (u64, Symmetry) {
    let tagged = images(key & PIECES).into_iter().zip(0..).map(|(image, index)| image << 4 | index);
    let least = tagged.fold(u64::MAX, u64::min);
    (key & !PIECES | least >> 4, Symmetry(least as u8 % 16))
}

#[inline(always)]
const fn images(pieces: u64) -> [u64; 16] {
    let mut images = [pieces; 16];
    images[4] = mirrored(pieces);
    images[8] = inside_out(pieces);
    images[12] = inside_out(images[4]);
    let mut index = 0;
    while index < 16 {
        if index % 4 != 0 {
            images[index] = exchanged(images[index - 1], 0x3F, 2, 6);
        }
        index += 1;
    }
    images
}

/// In each square, moves the bits of `low` up and the others down.
#[inline(always)]
const fn exchanged(pieces: u64, low: u64, up: u32, down: u32) -> u64 {
    (pieces & (SQUARES * low)) << up | (pieces & !(SQUARES * low)) >> down
}

/// Reverses each square, then steps on by one so that corners stay corners.
#[inline(always)]
const fn mirrored(pieces: u64) -> u64 {
    let reversed = exchanged(exchanged(exchanged(pieces, 0x0F, 4, 4), 0x33, 2, 2), 0x55, 1, 1);
    exchanged(reversed, 0x7F, 1, 7)
}

#[inline(always)]
const fn inside_out(pieces: u64) -> u64 {
    const OUTER: u64 = 0xFF00_00FF;
    (pieces & OUTER) << 16 | pieces & OUTER << 8 | pieces >> 16 & OUTER
}

const IMAGES: [[u8; 32]; 16] = point_maps(false);
const ORIGINS: [[u8; 32]; 16] = point_maps(true);

const fn point_maps(inverse: bool) -> [[u8; 32]; 16] {
    let mut maps = [[NOWHERE; 32]; 16];
    let mut index = 0;
    while index < 16 * NOWHERE as usize {
        let (symmetry, point) = (index % 16, index / 16);
        let image = images(1 << point)[symmetry].trailing_zeros() as usize;
        let (from, to) = if inverse { (image, point) } else { (point, image) };
        maps[symmetry][from] = to as u8;
        index += 1;
    }
    maps
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::morris::topology::{MILLS, neighbours};

    #[test]
    fn sixteen_different_symmetries_keep_mills_and_neighbours_for_both_sides() {
        assert_eq!(HashSet::from(IMAGES).len(), 16);
        for symmetry in 0..16 {
            let image = |bits: u32| images(bits.into())[symmetry] as u32;
            assert!(MILLS.iter().all(|&mill| MILLS.contains(&image(mill))));
            for point in (0..NOWHERE).map(|point| 1 << point) {
                assert_eq!(image(neighbours(point)), neighbours(image(point)));
                assert_eq!(images(u64::from(point) << 24)[symmetry], u64::from(image(point)) << 24);
            }
        }
    }
}
