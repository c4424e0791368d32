//! Expert's search below the root: principal variation search that lets the network decide which
//! moves deserve depth.

use std::ops::ControlFlow::{self, Continue};

use multiversion::multiversion;

use super::estimator::Estimator;
use super::features::threats;
use super::network::Network;
use crate::endgame::{Tables, Value};
use crate::engine::board::{Action, Board, STANDARD};
use crate::engine::deepening::{Budget, NODES_BETWEEN_CLOCK_CHECKS};
use crate::engine::ordering::Best;
use crate::engine::score::{DRAW, PROVEN, Score, TABLE_WIN, WIN, Window};
use crate::engine::table::{Entry, TranspositionTable};

const DEEPEST_PLY: u8 = 200;
/// Up to this depth, a position far above the window is not searched.
const STANDING_DEPTH: i32 = 4;
/// Up to this depth, a move far below the window is not searched.
const PRUNING_DEPTH: i32 = 12;
/// A position with this lead over the window is searched a move less deeply.
const CLEAR_LEAD: Score = 180;

/// How far a search of `depth` is expected to fall short of the estimate.
#[inline(always)]
fn margin_below(depth: i32) -> Score {
    40 + 38 * depth
}

/// How far it is expected to exceed it.
#[inline(always)]
fn margin_above(depth: i32) -> Score {
    15 + 32 * depth
}

/// How much less deeply a move is searched for its `place` in the order, and for an estimate that is
/// `gap` below the best move's. Both terms are in 64ths of a move.
#[inline(always)]
pub(super) fn reduction(depth: i32, place: usize, gap: Score) -> i32 {
    let by_place = (depth.ilog2() * (place as u32 + 1).ilog2()) as i32 * 36;
    (by_place + gap.min(400) * depth.min(12) / 12) / 64
}

/// The score of `board` for its mover. Outside `alpha..beta` it is only a bound.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn node<const V: usize>(
    search: &mut Search<'_>,
    board: &Board<V>,
    depth: i32,
    ply: u8,
    alpha: Score,
    beta: Score,
) -> Score {
    search.visit(board, depth, ply, alpha, beta)
}

/// What `board` is known or estimated to be worth to its mover.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn leaf<const V: usize>(search: &mut Search<'_>, board: &Board<V>, ply: u8) -> Score {
    search.nodes += 1;
    match search.known(board, ply) {
        Some(score) => score,
        None => search.estimator.estimate(board, ply),
    }
}

pub(in crate::engine) struct Search<'a> {
    pub(in crate::engine) estimator: Estimator<'a>,
    endgames: Option<&'a Tables>,
    /// The endgame tables are probed with up to this many pieces.
    pub(in crate::engine) endgame_pieces: u8,
    pub(super) table: &'a mut TranspositionTable,
    pub(super) budget: Budget<'a>,
    pub(super) nodes: u64,
    pub(super) stopped: bool,
    /// The keys of the positions from the root to the current node.
    pub(super) path: [u64; 256],
    /// The moves of each of those positions, with their estimates.
    moves: Vec<(Score, Action)>,
}

impl<'a> Search<'a> {
    pub(in crate::engine) fn new(
        network: &'a Network,
        endgames: Option<&'a Tables>,
        table: &'a mut TranspositionTable,
        mut budget: Budget<'a>,
    ) -> Self {
        table.begin_search();
        // Even with no time at all, the first nodes are searched, so that the move is not blind.
        budget.next_check = NODES_BETWEEN_CLOCK_CHECKS;
        let endgame_pieces = endgames.map_or(0, Tables::quick_pieces);
        let (nodes, stopped, path, moves) = (0, false, [0; 256], Vec::with_capacity(512));
        let estimator = Estimator::new(network, budget.nodes);
        Self { estimator, endgames, endgame_pieces, table, budget, nodes, stopped, path, moves }
    }

    #[inline(always)]
    fn must_stop(&mut self) -> bool {
        self.stopped |= self.nodes >= self.budget.nodes || self.budget.is_interrupted(self.nodes);
        self.stopped
    }

    /// The score, if the rules, a repetition or the endgame tables settle it.
    #[inline(always)]
    fn known<const V: usize>(&mut self, board: &Board<V>, ply: u8) -> Option<Score> {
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
        if V != STANDARD
            || board.us.material + board.them.material > self.endgame_pieces
            || board.us.hand | board.them.hand != 0
        {
            return None;
        }
        Some(match self.endgames?.probe(board.us.pieces, board.them.pieces, board.count)? {
            Value::Win(moves) => TABLE_WIN - Score::from(ply) - Score::from(moves),
            Value::Draw => DRAW,
            Value::Loss(moves) => Score::from(ply) + Score::from(moves) - TABLE_WIN,
        })
    }

    #[inline(always)]
    fn visit<const V: usize>(
        &mut self,
        board: &Board<V>,
        depth: i32,
        ply: u8,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if depth <= 0 || ply >= DEEPEST_PLY {
            return leaf(self, board, ply);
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
        let window = Window { alpha, beta };
        let (is_scout, stored) = (beta == alpha + 1, self.table.probe_loose(board, ply));
        if let Some(entry) = stored.filter(|entry| is_scout && i32::from(entry.depth) >= depth)
            && entry.settles(window)
        {
            return entry.score;
        }
        let mut reach = depth;
        if is_scout && beta.abs() < PROVEN {
            let estimate = self.estimator.estimate(board, ply);
            if depth <= STANDING_DEPTH && estimate - margin_below(depth) >= beta {
                return estimate;
            }
            reach -= i32::from(depth > 1 && estimate - beta >= CLEAR_LEAD);
        }
        let (mut best, start) = (Best::new(window), self.moves.len());
        let hint = stored.map_or(Action::NONE, |entry| entry.best);
        let _ = self.try_moves(board, hint, reach, ply, &mut best);
        self.moves.truncate(start);
        let Best { score, action: best, .. } = best;
        if !self.stopped {
            let entry = Entry { depth: depth as u8, score, bound: window.bound(score), best };
            self.table.store_loose(board, ply, entry);
        }
        score
    }

    /// Offers `best` the hint, then the other moves in the order of their estimates.
    #[inline(always)]
    fn try_moves<const V: usize>(
        &mut self,
        board: &Board<V>,
        hint: Action,
        depth: i32,
        ply: u8,
        best: &mut Best,
    ) -> ControlFlow<()> {
        let beta = best.window.beta;
        if hint != Action::NONE {
            let score = self.score_move(&board.play(hint), depth, None, ply, best.alpha(), beta);
            best.offer(score, hint)?;
        }
        let (start, end) = (self.list(board, hint), self.moves.len());
        if depth == 1 {
            // One move from the horizon, a move's estimate is its score.
            for index in start..end {
                let action = self.moves[index].1;
                best.offer(-leaf(self, &board.play(action), ply + 1), action)?;
            }
            return Continue(());
        }
        for index in start..end {
            let child = board.play(self.moves[index].1);
            self.moves[index].0 = -leaf(self, &child, ply + 1);
        }
        self.moves[start..].sort_unstable_by_key(|&(estimate, _)| -estimate);
        for (place, index) in (usize::from(hint != Action::NONE)..).zip(start..end) {
            let ((estimate, action), alpha) = (self.moves[index], best.alpha());
            let is_pruning = depth <= PRUNING_DEPTH && best.score > -PROVEN && alpha < PROVEN;
            if place > 0 && is_pruning && estimate + margin_above(depth - 1) <= alpha {
                // The score is now only as sure as the estimates that were cut off.
                best.score = best.score.max(estimate);
                break;
            }
            // Below the root, any move but the first loses a whole move of depth as well.
            let cut =
                (place > 0).then(|| 1 + reduction(depth, place, self.moves[start].0 - estimate));
            let score = self.score_move(&board.play(action), depth, cut, ply, alpha, beta);
            if self.stopped {
                break;
            }
            best.offer(score, action)?;
        }
        Continue(())
    }

    /// Lists the moves other than `hint`, captures and blocks first, and returns where they begin.
    #[inline(always)]
    fn list<const V: usize>(&mut self, board: &Board<V>, hint: Action) -> usize {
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

    /// The score of the move to `child`. With a `cut`, it is searched in full only if it beats
    /// `alpha` in a null-window search that is so much shallower.
    #[inline(always)]
    pub(super) fn score_move<const V: usize>(
        &mut self,
        child: &Board<V>,
        depth: i32,
        cut: Option<i32>,
        ply: u8,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if let Some(cut) = cut {
            let reduced = (depth - 1 - cut).max(depth.min(2) - 1);
            let mut score = -node(self, child, reduced, ply + 1, -alpha - 1, -alpha);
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
