//! Expert: the same board and moves as the other levels, searched selectively with a learned evaluation.

mod estimator;
pub(super) mod features;
pub(super) mod network;
mod tree;

#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::SliceRandom;

use super::board::{Board, with_variant};
use super::deepening::Iteration;
use super::score::{INFINITE, PROVEN, Score};
use crate::morris::{Move, Position};

pub(super) use tree::Search;

/// How far the first window of a depth reaches to each side of the last depth's score.
const ASPIRATION: Score = 12;
/// The blur that varies a game's first three moves.
const OPENING_BLUR: Score = 12;

#[derive(Clone, Copy)]
struct Candidate<const V: usize> {
    mv: Move,
    child: Board<V>,
    estimate: Score,
}

impl Search<'_> {
    /// The best of `moves` and its score; `None` if there are none.
    pub(super) fn run(
        &mut self,
        position: &Position,
        moves: Vec<Move>,
        random: &mut impl Rng,
        mut report: impl FnMut(Iteration),
    ) -> Option<(Move, Score)> {
        with_variant!(position.variant(), V => self.run_as::<V>(position, moves, random, &mut report))
    }

    fn run_as<const V: usize>(
        &mut self,
        position: &Position,
        moves: Vec<Move>,
        random: &mut impl Rng,
        report: &mut dyn FnMut(Iteration),
    ) -> Option<(Move, Score)> {
        if position.count() == 0 && position.empty().len() > 21 && self.estimator.blur.0 == 0 {
            self.estimator.blur = (OPENING_BLUR, random.next_u64());
        }
        self.path[0] = Board::<V>::of(position).key();
        let mut candidates = self.candidates::<V>(position, moves, random);
        let mut score = candidates.first()?.estimate;
        self.budget.deepen(candidates.len(), report, |depth| {
            let reported = candidates[0].mv;
            score = self.aspire(&mut candidates, depth.into(), score);
            // An unfinished depth is worth a report only if it has found a better move.
            let best = Some(candidates[0].mv).filter(|&mv| !self.stopped || mv != reported)?;
            Some((score, self.nodes, self.line::<V>(position, best, depth)))
        });
        Some((candidates[0].mv, score))
    }

    fn candidates<const V: usize>(
        &mut self,
        position: &Position,
        mut moves: Vec<Move>,
        random: &mut impl Rng,
    ) -> Vec<Candidate<V>> {
        moves.shuffle(random);
        let candidate = |mv: Move| {
            let child = Board::<V>::of(&position.play_unchecked(mv));
            Candidate { mv, child, estimate: -tree::leaf(self, &child, 1) }
        };
        let mut candidates: Vec<Candidate<V>> = moves.into_iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| -candidate.estimate);
        candidates
    }

    /// Searches to `depth` in ever wider windows around `guess`, which is returned if time runs out.
    fn aspire<const V: usize>(
        &mut self,
        candidates: &mut [Candidate<V>],
        depth: i32,
        guess: Score,
    ) -> Score {
        let mut width = if depth < 4 || guess.abs() >= PROVEN { 2 * INFINITE } else { ASPIRATION };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            let score = self.pass(candidates, depth, alpha.max(-INFINITE), beta.min(INFINITE));
            width *= 3;
            match score {
                _ if self.stopped => return guess,
                _ if score <= alpha => alpha = score - width,
                _ if score >= beta => beta = score + width,
                _ => return score,
            }
        }
    }

    /// Searches each candidate once. A new best goes to the front at once, so that a pass which is
    /// cut short still counts.
    fn pass<const V: usize>(
        &mut self,
        candidates: &mut [Candidate<V>],
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let mut best = -INFINITE;
        for place in 0..candidates.len() {
            let gap = (candidates[0].estimate - candidates[place].estimate).max(0);
            let cut = (place > 0).then(|| tree::reduction(depth, place, gap) / 2);
            let score =
                self.score_move(&candidates[place].child, depth, cut, 0, alpha.max(best), beta);
            if self.stopped {
                break;
            }
            if score > alpha.max(best) {
                candidates[..=place].rotate_right(1);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// `first`, and the replies that the transposition table holds.
    fn line<const V: usize>(&self, position: &Position, first: Move, depth: u8) -> Vec<Move> {
        let mut position = *position;
        let reply = |&mv: &Move| {
            position = position.play_unchecked(mv);
            let board = Board::<V>::of(&position);
            let next = board.play(self.table.probe_loose(&board, 0)?.best).key();
            let leads_there =
                |mv: &Move| Board::<V>::of(&position.play_unchecked(*mv)).key() == next;
            position.moves().into_iter().find(leads_there)
        };
        std::iter::successors(Some(first), reply).take(depth.into()).collect()
    }
}
