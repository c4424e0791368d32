//! What a piece would add to the evaluation, worked out for all empty points at once.
//!
//! Placing and flying offer up to 24 targets a piece. Their gains are added up in bit planes, one
//! bit per point, so ranking them all costs about as much as evaluating one.

use super::board::{Board, NOWHERE};
use super::evaluation::{OPEN_TWO, SLIDE, evaluate};
use super::score::Score;
use crate::morris::topology::{ALL, CORNERS, MIDPOINTS};

/// The planes count in this unit: a slide is worth four of them, and an open two five.
const UNIT: Score = 2;
const _: () = assert!(SLIDE == 4 * UNIT && OPEN_TWO == SLIDE + UNIT);
const PLANES: usize = 6;

/// The evaluation after each landing that closes no mill, for the side that lands.
pub(super) struct Landings {
    /// The score that a zero in the planes stands for.
    floor: Score,
    /// A binary number for each point, lowest digit first.
    planes: [u32; PLANES],
}

impl Landings {
    /// `board` is [lifted](Board::lift): the piece about to land is neither on it nor in hand.
    #[inline(always)]
    pub(super) fn of<const V: usize>(board: &Board<V>) -> Self {
        let (own, enemy) = (board.us.pieces, board.them.pieces);
        let (gained, lost) = if board.us.flies() { (0, 0) } else { (board.empty(), own) };
        let gained = gained | if board.them.flies() { 0 } else { enemy };

        // For each point, the low word counts the slides that landing there gains. The high word
        // counts the four directions less the slides it loses; `floor` takes the four off again.
        let [a, b, c, d] = sides(pair(gained, lost)).map(|side| side ^ pair(0, ALL));
        let (first, second) = improved_lines(own, enemy);
        let (partial, carry) = add(a, b, c);
        let (ones, other_carry) = add(partial, d, pair(first, second));
        let [ones, twos, fours] = [ones, carry ^ other_carry, carry & other_carry];

        let (ones, carry) = add(ones, ones >> 32, 0);
        let (twos, carry) = add(twos, twos >> 32, carry);
        let (fours, eights) = add(fours, fours >> 32, carry);
        let [ones, twos, fours, eights] = [ones, twos, fours, eights].map(|plane| plane as u32);
        Self {
            floor: evaluate(board) - 4 * SLIDE,
            planes: [first ^ second, first & second, ones, twos, fours, eights],
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, point: u8) -> Score {
        let digits = self.planes.iter().rev();
        self.floor + UNIT * digits.fold(0, |sum, plane| 2 * sum + (plane >> point & 1)) as Score
    }

    /// The best of `targets`, which is not empty, and its score.
    #[inline(always)]
    pub(super) fn best(&self, mut targets: u32) -> (Score, u8) {
        let mut units = 0;
        for plane in self.planes.iter().rev() {
            let better = targets & plane;
            units = 2 * units + Score::from(better != 0);
            targets = std::hint::select_unpredictable(better != 0, better, targets);
        }
        (self.floor + UNIT * units, (targets | 1 << NOWHERE).trailing_zeros() as u8)
    }

    /// The points that score more than `limit`.
    #[inline(always)]
    pub(super) fn above(&self, limit: Score) -> u32 {
        if limit < self.floor {
            return ALL;
        }
        let units = ((limit - self.floor) / UNIT).min((1 << PLANES) - 1) as u32;
        self.planes.iter().enumerate().fold(0, |above, (digit, plane)| {
            let limit_has_zero = (units >> digit & 1).wrapping_sub(1);
            plane & above | (plane | above) & limit_has_zero
        })
    }
}

/// Two bitboards in one word, so that each step below serves both.
#[inline(always)]
const fn pair(low: u32, high: u32) -> u64 {
    low as u64 | (high as u64) << 32
}

#[inline(always)]
const fn both(bits: u32) -> u64 {
    pair(bits, bits)
}

/// A sum and a carry for each bit.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// Every point `steps` further clockwise along its square.
#[inline(always)]
fn turned(bits: u64, steps: u32) -> u64 {
    let wrapped = both(0x0001_0101 * ((1 << steps) - 1));
    bits << steps & (both(ALL) ^ wrapped) | bits >> (8 - steps) & wrapped
}

/// For each of the four directions, the points whose neighbour there is in `bits`.
#[inline(always)]
fn sides(bits: u64) -> [u64; 4] {
    [turned(bits, 1), turned(bits, 7), bits << 8 & both(MIDPOINTS), bits >> 8 & both(MIDPOINTS)]
}

/// For each of a point's two lines, where a landing makes an open two or spoils the enemy's.
#[inline(always)]
fn improved_lines(own: u32, enemy: u32) -> (u32, u32) {
    let bits = pair(own, enemy);
    let by_kind = |corner, midpoint| corner & both(CORNERS) | midpoint & both(MIDPOINTS);
    let square_in = bits << 8 & both(0x00FF_FF00) | bits >> 16 & both(0xFF);
    let square_out = bits >> 8 & both(0xFFFF) | bits << 16 & both(0x00FF_0000);
    let improved = |a: u64, b: u64| ((a ^ b) & !((a | b) >> 32) | (a & b) >> 32) as u32;
    (
        improved(turned(bits, 1), by_kind(turned(bits, 2), turned(bits, 7))),
        improved(by_kind(turned(bits, 7), square_in), by_kind(turned(bits, 6), square_out)),
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::board::{Action, STANDARD, bits};
    use crate::morris::testing::{any_position, seeded};

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn each_landing_scores_as_the_evaluation_after_it(position in any_position()) {
            let board = Board::<STANDARD>::of(&position);
            for from in bits(board.sources(board.empty())).filter(|_| board.lands_freely(1)) {
                let (landings, targets) = (Landings::of(&board.lift(from)), board.quiet_targets(from));
                let score = |to| -evaluate(&board.play(Action::quiet(from, to)));
                for to in bits(targets) {
                    prop_assert_eq!(landings.at(to), score(to));
                    prop_assert_eq!(landings.above(score(to) - 1) >> to & 1, 1);
                    prop_assert_eq!(landings.above(score(to)) >> to & 1, 0);
                }
                let (best, to) = landings.best(targets);
                prop_assert_eq!(Some(best), bits(targets).map(score).max());
                prop_assert_eq!(best, score(to));
            }
        }
    }
}
