//! Expert's search below the root: principal variation search that lets the network decide which
//! moves deserve depth.

use std::ops::ControlFlow::{Break, Continue};

use multiversion::multiversion;

use super::features::threats;
use super::memory::Recollection;
use super::network::HIGHEST;
use super::{PROVEN, Search};
use crate::engine::board::{Action, Board};
use crate::engine::score::{DRAW, INFINITE, Score, WIN};

const DEEPEST_PLY: u8 = 200;
/// Up to this depth, a position or a move far outside the window is not searched.
const PRUNING_DEPTH: i32 = 6;
/// Up to this depth, a position far below the window is given up without trying a move.
const HOPELESS_DEPTH: i32 = 2;
/// An estimate fades to nothing as the 50-move count nears this, which makes the better side hurry.
const FADED_COUNT: Score = 72;

/// How far a search of `depth` is expected to stray from the estimate.
#[inline(always)]
fn margin(depth: i32) -> Score {
    20 + 25 * depth
}

/// Depth lost by the move in `place`, whose estimate is `gap` below the best one. Summed in 64ths.
#[inline(always)]
pub(super) fn reduction(depth: i32, place: usize, gap: Score) -> i32 {
    let by_place = (depth.ilog2() * (place as u32 + 1).ilog2()) as i32 * 24;
    (by_place + gap.min(400) * depth.min(8) / 4) / 64
}

/// The score of `board` for its mover. Outside `alpha..beta` it is only a bound.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn node(
    search: &mut Search<'_>,
    board: &Board,
    depth: i32,
    ply: u8,
    alpha: Score,
    beta: Score,
) -> Score {
    search.visit(board, depth, ply, alpha, beta)
}

/// The network's estimate once the captures on offer have been made.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn leaf(
    search: &mut Search<'_>,
    board: &Board,
    ply: u8,
    alpha: Score,
    beta: Score,
) -> Score {
    search.nodes += 1;
    if let Some(score) = search.known(board, ply) {
        return score;
    }
    if !can_capture(board) {
        return search.estimate(board);
    }
    if search.must_stop() {
        return DRAW;
    }
    // Captures that all lose prove nothing, since a quiet move may hold.
    let mut best = -HIGHEST;
    let _ = board.each_capture(|action| {
        best = best.max(-leaf(search, &board.play(action), ply + 1, -beta, -alpha.max(best)));
        if best >= beta { Break(()) } else { Continue(()) }
    });
    best
}

#[inline(always)]
pub(in crate::engine) fn can_capture(board: &Board) -> bool {
    threats(board.us, board.empty()) != 0 && board.them.pieces != 0
}

/// One node's progress through its moves.
struct Tally {
    alpha: Score,
    beta: Score,
    score: Score,
    best: Action,
}

impl Tally {
    /// Returns whether the node is refuted.
    #[inline(always)]
    fn note(&mut self, action: Action, score: Score) -> bool {
        if score > self.score {
            (self.score, self.best, self.alpha) = (score, action, self.alpha.max(score));
        }
        score >= self.beta
    }
}

impl Search<'_> {
    /// The score, if the rules, a repetition or the endgame tables settle it.
    #[inline(always)]
    fn known(&mut self, board: &Board, ply: u8) -> Option<Score> {
        if let Some(result) = board.result(ply) {
            return Some(result);
        }
        let (key, here) = (board.key(), usize::from(ply));
        self.path[here] = key;
        // Repetition is no draw by the rules, but a side that can do no better than repeat will draw.
        let mut back = 4;
        while back <= here.min(board.count.into()) {
            if self.path[here - back] == key {
                return Some(DRAW);
            }
            back += 2;
        }
        self.table_score(board, ply)
    }

    #[inline(always)]
    fn estimate(&self, board: &Board) -> Score {
        self.network.evaluate(board) * (FADED_COUNT - Score::from(board.count)) / FADED_COUNT
    }

    #[inline(always)]
    fn visit(&mut self, board: &Board, depth: i32, ply: u8, alpha: Score, beta: Score) -> Score {
        if depth <= 0 || ply >= DEEPEST_PLY {
            return leaf(self, board, ply, alpha, beta);
        }
        self.nodes += 1;
        if self.must_stop() {
            return DRAW;
        }
        if let Some(score) = self.known(board, ply) {
            return score;
        }
        let quickest_win = WIN - Score::from(ply) - 1;
        if quickest_win <= alpha {
            return quickest_win;
        }
        let (is_scout, recalled) = (beta == alpha + 1, self.memory.recall(board, ply));
        match recalled.filter(|recalled| is_scout && recalled.depth >= depth) {
            Some(Recollection { least, .. }) if least >= beta => return least,
            Some(Recollection { most, .. }) if most <= alpha => return most,
            _ => {}
        }
        if is_scout && depth <= PRUNING_DEPTH && beta.abs() < PROVEN && !can_capture(board) {
            let estimate = self.estimate(board);
            if estimate - margin(depth) >= beta
                || depth <= HOPELESS_DEPTH && estimate + margin(depth) <= alpha
            {
                return estimate;
            }
        }
        let mut tally = Tally { alpha, beta, score: -INFINITE, best: Action::NONE };
        self.try_moves(
            board,
            recalled.map_or(Action::NONE, |recalled| recalled.best),
            depth,
            ply,
            &mut tally,
        );
        let Tally { score, best, .. } = tally;
        if !self.stopped {
            let least = if score > alpha { score } else { -INFINITE };
            let most = if score < beta { score } else { INFINITE };
            self.memory.store(board, ply, Recollection { depth, least, most, best });
        }
        score
    }

    #[inline(always)]
    fn try_moves(&mut self, board: &Board, hint: Action, depth: i32, ply: u8, tally: &mut Tally) {
        if hint != Action::NONE
            && tally.note(
                hint,
                -node(self, &board.play(hint), depth - 1, ply + 1, -tally.beta, -tally.alpha),
            )
        {
            return;
        }
        let start = self.list(board, hint);
        let end = self.moves.len();
        let is_pruning =
            |tally: &Tally| depth <= PRUNING_DEPTH && tally.score > -PROVEN && tally.alpha < PROVEN;
        for index in start..end {
            let action = self.moves[index].1;
            // One move from the horizon, a move's estimate is its score.
            let (alpha, beta) =
                if depth == 1 { (tally.alpha, tally.beta) } else { (-INFINITE, INFINITE) };
            self.moves[index].0 = -leaf(self, &board.play(action), ply + 1, -beta, -alpha);
            if depth == 1 && tally.note(action, self.moves[index].0) {
                break;
            }
        }
        if depth > 1 {
            self.moves[start..].sort_unstable_by_key(|&(estimate, _)| -estimate);
            for (place, index) in (usize::from(hint != Action::NONE)..).zip(start..end) {
                let ((estimate, action), top) = (self.moves[index], self.moves[start].0);
                if place > 0 && is_pruning(tally) && estimate + margin(depth - 1) <= tally.alpha {
                    // The score is now only as sure as the estimates that were cut off.
                    tally.score = tally.score.max(estimate);
                    break;
                }
                let cut = (place > 0).then(|| reduction(depth, place, top - estimate));
                let score =
                    self.score_move(&board.play(action), depth, cut, ply, tally.alpha, tally.beta);
                if self.stopped || tally.note(action, score) {
                    break;
                }
            }
        }
        self.moves.truncate(start);
    }

    /// Lists the moves other than `hint`, captures and blocks first, and returns where they begin.
    #[inline(always)]
    fn list(&mut self, board: &Board, hint: Action) -> usize {
        let (start, dangers) = (self.moves.len(), threats(board.them, board.empty()));
        let mut urgent = start;
        let mut push = |action: Action| {
            if action != hint {
                self.moves.push((0, action));
                if action.captures() || dangers >> action.to & 1 != 0 {
                    let last = self.moves.len() - 1;
                    self.moves.swap(urgent, last);
                    urgent += 1;
                }
            }
            Continue(())
        };
        let _ = board.each_capture(&mut push);
        let _ = board.each_quiet(&mut push);
        start
    }

    /// The score of the move to `child`. With a `cut`, it must first prove itself in a shallower scout.
    #[inline(always)]
    pub(super) fn score_move(
        &mut self,
        child: &Board,
        depth: i32,
        cut: Option<i32>,
        ply: u8,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if let Some(cut) = cut {
            let mut score = -node(
                self,
                child,
                (depth - 1 - cut).max(depth.min(2) - 1),
                ply + 1,
                -alpha - 1,
                -alpha,
            );
            if score > alpha && cut > 0 && depth > 2 {
                score = -node(self, child, depth - 1, ply + 1, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -node(self, child, depth - 1, ply + 1, -beta, -alpha)
    }
}
