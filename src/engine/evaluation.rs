//! The static evaluation: pieces, closed mills, open two-of-three lines and mobility.

use super::board::{Board, Side};
use super::score::Score;
use crate::morris::topology::{MIDPOINTS, anticlockwise};

pub(super) const PIECE: Score = 100;
const MILL: Score = 14;
pub(super) const OPEN_TWO: Score = 10;
pub(super) const SLIDE: Score = 8;
/// A flying side cannot be hemmed in, so it always counts as having these six slides.
const FLYING_SLIDES: u32 = 0b11_1111;

/// The worth of an unfinished game to the side to move.
#[inline(always)]
pub(super) fn evaluate<const V: usize>(board: &Board<V>) -> Score {
    let (ours, theirs) = (Lines::of(board.us), Lines::of(board.them));
    let (empty, has_diagonals) = (board.empty(), Board::<V>::RULES.topology.has_diagonals());
    let line_lead = |ours: u32, theirs: u32| {
        if has_diagonals { lead(ours, theirs) } else { odd_lead(ours, theirs) }
    };
    PIECE * (Score::from(board.us.material) - Score::from(board.them.material))
        + MILL * line_lead(ours.full, theirs.full)
        + OPEN_TWO * line_lead(ours.open_twos(&theirs), theirs.open_twos(&ours))
        + SLIDE * lead(slides(board.us, empty), slides(board.them, empty))
        + SLIDE * lead(diagonal_slides(board.us, empty), diagonal_slides(board.them, empty))
}

/// How one side stands on the lines, each of which has one bit. Only diagonals have even ones.
struct Lines {
    entered: u32,
    two_or_more: u32,
    full: u32,
}

impl Lines {
    #[inline(always)]
    fn of<const V: usize>(Side { pieces, .. }: Side<V>) -> Self {
        let joined = Board::<V>::RULES.topology.joined & 0xFF;
        // The sides of the squares are at their midpoints; the joining lines fill the top byte.
        let gather = |along: u32, square: u32| along & MIDPOINTS | (square & joined) << 24;
        let first = gather(pieces << 1, pieces);
        let second = gather(pieces, pieces >> 8);
        let third = gather(anticlockwise(pieces), pieces >> 16);
        Self {
            entered: first | second | third,
            two_or_more: first & second | (first | second) & third,
            full: first & second & third,
        }
    }

    #[inline(always)]
    fn open_twos(&self, enemy: &Self) -> u32 {
        self.two_or_more & !self.full & !enemy.entered
    }
}

/// One bit for each slide that `side` could make.
#[inline(always)]
fn slides<const V: usize>(side: Side<V>, empty: u32) -> u32 {
    let edges = side.open_edges(empty);
    if side.flies() { FLYING_SLIDES } else { edges }
}

#[inline(always)]
fn diagonal_slides<const V: usize>(side: Side<V>, empty: u32) -> u32 {
    if side.flies() { 0 } else { Board::<V>::RULES.topology.diagonals_between(side.pieces, empty) }
}

/// How many more bits `ours` has than `theirs`, in one count: baseline x86-64 counts in software.
#[inline(always)]
fn lead(ours: u32, theirs: u32) -> Score {
    (u64::from(ours) << 32 | u64::from(!theirs)).count_ones() as Score - 32
}

/// [`lead`] for sets of odd bits, which fit one word together.
#[inline(always)]
fn odd_lead(ours: u32, theirs: u32) -> Score {
    (ours | theirs >> 1 ^ 0x5555_5555).count_ones() as Score - 16
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::board::with_variant;
    use crate::morris::testing::{position_of_any_variant, seeded};
    use crate::morris::{Color, Phase, Point, Position};

    fn counted_point_by_point(position: &Position, color: Color) -> Score {
        let (own, empty) = (position.pieces(color), position.empty().bits());
        let is_open_two =
            |mill: &&u32| (own.bits() & **mill).count_ones() == 2 && empty & **mill != 0;
        let free_neighbours =
            |point: Point| (point.neighbours(position.variant()).bits() & empty).count_ones();
        let slides = match position.phase(color) {
            Phase::Flying => FLYING_SLIDES.count_ones(),
            _ => own.map(free_neighbours).sum(),
        };
        PIECE * Score::from(own.len() + position.hand(color))
            + MILL * position.mills(color).count() as Score
            + OPEN_TWO
                * position.rules().topology.mills().iter().filter(is_open_two).count() as Score
            + SLIDE * slides as Score
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn the_bit_tricks_count_what_they_claim(position in position_of_any_variant()) {
            let worth = |color| counted_point_by_point(&position, color);
            let expected = worth(position.turn()) - worth(!position.turn());
            prop_assert_eq!(with_variant!(position.variant(), V => evaluate(&Board::<V>::of(&position))), expected);
        }
    }
}
