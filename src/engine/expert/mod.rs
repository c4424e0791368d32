//! Expert: the same board and moves as the other levels, searched selectively with a learned evaluation.

pub(super) mod features;
mod memory;
pub(super) mod network;
pub(super) mod tree;

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rand::Rng;
use rand::seq::SliceRandom;

pub(super) use memory::Memory;

use super::Iteration;
use super::board::{Action, Board};
use super::score::{INFINITE, Score, Verdict, is_decisive};
use crate::endgame::{Tables, Value};
use crate::morris::topology::{SYMMETRIES, image};
use crate::morris::{Move, Position};
use network::Network;

/// A win that the tables prove. It ranks below any that the search sees to its end.
const TABLE_WIN: Score = 20_000;
/// Scores from here up are no estimates.
const PROVEN: Score = TABLE_WIN - 1_000;
const NODES_BETWEEN_CLOCK_CHECKS: u64 = 1024;
/// The first window around the last depth's score.
const ASPIRATION: Score = 20;

#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    pub(super) depth: u8,
    pub(super) time: Duration,
    pub(super) nodes: u64,
    /// Whether to answer at once when the move is forced or the result proven.
    pub(super) may_answer_early: bool,
    pub(super) stop: &'a AtomicBool,
}

pub(super) struct Search<'a> {
    network: &'a Network,
    tables: Option<&'a Tables>,
    /// The tables cover no more pieces than this.
    table_pieces: u8,
    memory: &'a mut Memory,
    limits: Limits<'a>,
    began: Instant,
    nodes: u64,
    next_check: u64,
    stopped: bool,
    /// The keys of the positions from the root to here.
    path: [u64; 256],
    /// The move lists of the nodes that the search is in, each move with its estimate.
    moves: Vec<(Score, Action)>,
}

#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    child: Board,
    estimate: Score,
}

pub(super) fn turned(mut board: Board, symmetry: u32) -> Board {
    board.us.pieces = image(board.us.pieces, symmetry);
    board.them.pieces = image(board.them.pieces, symmetry);
    board
}

impl<'a> Search<'a> {
    pub(super) fn new(
        network: &'a Network,
        tables: Option<&'a Tables>,
        memory: &'a mut Memory,
        limits: Limits<'a>,
    ) -> Self {
        let (began, table_pieces) = (Instant::now(), tables.map_or(0, Tables::most_pieces));
        memory.begin_search();
        let (path, moves) = ([0; 256], Vec::with_capacity(512));
        Self {
            network,
            tables,
            table_pieces,
            memory,
            limits,
            began,
            nodes: 0,
            next_check: NODES_BETWEEN_CLOCK_CHECKS.min(limits.nodes),
            stopped: false,
            path,
            moves,
        }
    }

    /// The best move and its score; `None` if the game is over.
    pub(super) fn run(
        &mut self,
        position: &Position,
        random: &mut impl Rng,
        mut report: impl FnMut(Iteration),
    ) -> Option<(Move, Score)> {
        // The network sees mirror images a little differently, so a random one varies the opening.
        let symmetry = if position.count() == 0 && position.empty().len() > 20 {
            random.next_u32() % SYMMETRIES
        } else {
            0
        };
        self.path[0] = turned(Board::of(position), symmetry).key();
        let mut candidates = self.candidates(position, symmetry, random);
        let mut score = candidates.first()?.estimate;
        for depth in 1..=self.limits.depth {
            let reported = candidates[0].mv;
            score = self.deepen(&mut candidates, depth.into(), score);
            if self.stopped && candidates[0].mv == reported {
                break;
            }
            let line = self.line(position, candidates[0].mv, symmetry, depth);
            report(Iteration {
                depth,
                verdict: Verdict::of(score),
                nodes: self.nodes,
                elapsed: self.began.elapsed(),
                line,
            });
            let is_settled = score >= PROVEN || is_decisive(score) || candidates.len() == 1;
            if self.stopped || is_settled && self.limits.may_answer_early {
                break;
            }
        }
        Some((candidates[0].mv, score))
    }

    fn candidates(
        &mut self,
        position: &Position,
        symmetry: u32,
        random: &mut impl Rng,
    ) -> Vec<Candidate> {
        let mut moves = position.moves();
        moves.shuffle(random);
        let candidate = |mv: Move| {
            let child = turned(Board::of(&position.play_unchecked(mv)), symmetry);
            Candidate { mv, child, estimate: -tree::leaf(self, &child, 1, -INFINITE, INFINITE) }
        };
        let mut candidates: Vec<Candidate> = moves.into_iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| -candidate.estimate);
        candidates
    }

    /// Searches to `depth` in ever wider windows around `guess`, which is returned if time runs out.
    fn deepen(&mut self, candidates: &mut [Candidate], depth: i32, guess: Score) -> Score {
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

    /// A move that beats the best so far goes to the front at once, so a pass cut short still counts.
    fn pass(
        &mut self,
        candidates: &mut [Candidate],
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

    /// `first`, and the replies that the table remembers.
    fn line(&self, position: &Position, first: Move, symmetry: u32, depth: u8) -> Vec<Move> {
        let mut position = *position;
        let reply = |&mv: &Move| {
            position = position.play_unchecked(mv);
            let board = turned(Board::of(&position), symmetry);
            let next = board.play(self.memory.recall(&board, 0)?.best).key();
            let leads_there = |mv: &Move| {
                turned(Board::of(&position.play_unchecked(*mv)), symmetry).key() == next
            };
            position.moves().into_iter().find(leads_there)
        };
        std::iter::successors(Some(first), reply).take(depth.into()).collect()
    }

    #[inline(always)]
    fn table_score(&self, board: &Board, ply: u8) -> Option<Score> {
        if board.us.material + board.them.material > self.table_pieces
            || board.us.hand | board.them.hand != 0
        {
            return None;
        }
        Some(match self.tables?.probe(board.us.pieces, board.them.pieces, board.count)? {
            Value::Win(moves) => TABLE_WIN - Score::from(ply) - Score::from(moves),
            Value::Draw => 0,
            Value::Loss(moves) => Score::from(ply) + Score::from(moves) - TABLE_WIN,
        })
    }

    #[inline(always)]
    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_check {
            let Limits { time, nodes, stop, .. } = self.limits;
            self.stopped =
                self.nodes >= nodes || stop.load(Relaxed) || self.began.elapsed() >= time;
            self.next_check =
                if self.stopped { 0 } else { nodes.min(self.nodes + NODES_BETWEEN_CLOCK_CHECKS) };
        }
        self.stopped
    }
}
