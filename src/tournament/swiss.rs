//! A Swiss round, as the perfect matching of least cost.
//!
//! Each wish has a weight that outweighs all lesser wishes of a whole field together.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::history::History;
use super::{Pairing, Tournament};
use crate::game::Time;
use crate::morris::Color;

/// A second meeting, or a bye for someone who has had a point without playing.
const FORBIDDEN: i64 = 1 << 58;
/// A colour for the third time in a row, or three times more than the other.
const LOPSIDED_COLORS: i64 = 1 << 50;
/// For each half point of the player who gets the bye.
const BYE_SCORE: i64 = 1 << 44;
/// For the square of the difference in half points.
const SCORE_GAP: i64 = 1 << 26;
/// Both players are due the same colour. What is left below this keeps the seeding.
const COLOR_CLASH: i64 = 1 << 17;

/// In a larger field, no round that a tournament can have leaves the next without a pairing.
const LARGEST_TIGHT_FIELD: usize = 42;

/// The players by score and then by seed. In an odd field, the place after the last is the bye.
struct Field {
    seeds: Vec<usize>,
    histories: Vec<History>,
    size: usize,
}

/// The next round, best boards first. `None` if someone would have to meet an opponent again.
pub(super) fn pair(tournament: &Tournament, now: Time) -> Option<Vec<Pairing>> {
    let (field, round) = (Field::of(tournament), tournament.round() + 1);
    let costs = field.costs();
    let mut pairs = field.best_pairs(&costs)?;
    if tournament.rounds() > Some(round) && field.size <= LARGEST_TIGHT_FIELD {
        pairs = field.keeping_a_way_on(pairs, &costs);
    }
    let pairing = |(board, (upper, lower)): (usize, (usize, usize))| {
        if lower == field.seeds.len() {
            return Pairing::bye(round, field.seeds[upper], true, now);
        }
        let (white, black) = field.colors(upper, lower, board.is_multiple_of(2));
        Pairing::new(round, field.seeds[white], field.seeds[black])
    };
    Some(pairs.into_iter().enumerate().map(pairing).collect())
}

impl Field {
    fn of(tournament: &Tournament) -> Self {
        let (all, mut seeds) = (tournament.histories(), Vec::from_iter(tournament.playing()));
        seeds.sort_by_key(|&seed| Reverse(all[seed].half_points));
        let histories = seeds.iter().map(|&seed| all[seed].clone()).collect();
        Self { size: seeds.len().next_multiple_of(2), seeds, histories }
    }

    /// Row by row. Only the part above the diagonal counts.
    fn costs(&self) -> Vec<i64> {
        let mut costs = vec![0; self.size * self.size];
        let mut first = 0;
        for group in self.histories.chunk_by(|a, b| a.half_points == b.half_points) {
            for upper in first..first + group.len() {
                for lower in upper + 1..self.size {
                    // Among equal scores the upper half meets the lower half, in order.
                    let apart = if lower < first + group.len() { group.len() / 2 } else { 1 };
                    costs[upper * self.size + lower] = self.cost(upper, lower, apart);
                }
            }
            first += group.len();
        }
        costs
    }

    fn cost(&self, upper: usize, lower: usize, best_apart: usize) -> i64 {
        let ours = &self.histories[upper];
        let Some(theirs) = self.histories.get(lower) else {
            let cost = BYE_SCORE * i64::from(ours.half_points) + 4 * (lower - upper) as i64;
            return if ours.unplayed_wins > 0 { FORBIDDEN } else { cost };
        };
        if ours.opponents.contains(&self.seeds[lower]) {
            return FORBIDDEN;
        }
        let (white, black) = self.colors(upper, lower, true);
        LOPSIDED_COLORS * self.lopsided(white, black)
            + SCORE_GAP * i64::from(ours.half_points - theirs.half_points).pow(2)
            + COLOR_CLASH * i64::from(ours.leaning() * theirs.leaning() > 0)
            + (lower - upper).abs_diff(best_apart) as i64
    }

    /// White and Black.
    fn colors(&self, upper: usize, lower: usize, upper_if_even: bool) -> (usize, usize) {
        let drawback = |&(white, black): &(usize, usize)| {
            let leaning = self.histories[white].leaning() - self.histories[black].leaning();
            (self.lopsided(white, black), leaning, (white == upper) != upper_if_even)
        };
        std::cmp::min_by_key((upper, lower), (lower, upper), drawback)
    }

    /// How many of the two would get a colour that they have had too often.
    fn lopsided(&self, white: usize, black: usize) -> i64 {
        let is_too_often = |player: usize, color: Color, sign: i32| {
            let history = &self.histories[player];
            sign * history.balance() >= 2 || history.colors.ends_with(&[color, color])
        };
        i64::from(is_too_often(white, Color::White, 1))
            + i64::from(is_too_often(black, Color::Black, -1))
    }

    fn best_pairs(&self, costs: &[i64]) -> Option<Vec<(usize, usize)>> {
        let mates = min_weight_perfect_matching(costs, self.size).into_iter().enumerate();
        let pairs = Vec::from_iter(mates.filter(|(upper, lower)| upper < lower));
        let is_allowed =
            |&(upper, lower): &(usize, usize)| costs[upper * self.size + lower] < FORBIDDEN;
        pairs.iter().all(is_allowed).then_some(pairs)
    }

    /// Six players can be left as two triangles of strangers, which no round can pair. So `best`
    /// gives way to the next best pairs, if only those leave another round.
    fn keeping_a_way_on(&self, best: Vec<(usize, usize)>, costs: &[i64]) -> Vec<(usize, usize)> {
        let without = |pairs: &[(usize, usize)]| {
            let mut costs = costs.to_vec();
            pairs.iter().for_each(|&(upper, lower)| costs[upper * self.size + lower] = FORBIDDEN);
            self.best_pairs(&costs)
        };
        if without(&best).is_some() {
            return best;
        }
        let total = |pairs: &Vec<(usize, usize)>| -> i64 {
            pairs.iter().map(|&(upper, lower)| costs[upper * self.size + lower]).sum()
        };
        let others = best.iter().filter_map(|&pair| without(&[pair]));
        others.filter(|pairs| without(pairs).is_some()).min_by_key(total).unwrap_or(best)
    }
}
