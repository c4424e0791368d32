//! Principal variation search below the root. It prunes only what cannot change the minimax score.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::board::{Action, Board};
use super::evaluation::evaluate;
use super::horizon::Horizon;
use super::ordering::{Ordering, Picker};
use super::score::{INFINITE, Score, WIN, delayed};
use super::table::{Bound, Entry, Probe, Table};

const NODES_BETWEEN_CLOCK_CHECKS: u64 = 4096;

/// The time or the nodes are used up, or the stop flag is set.
pub(super) struct Stopped;

/// The scores that matter to the caller lie strictly between these.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn bound(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }
}

pub(super) struct Search<'a> {
    table: Option<&'a mut Table>,
    ordering: Ordering,
    horizon: Horizon,
    nodes: u64,
    most_nodes: u64,
    next_clock_check: u64,
    began: Instant,
    time: Duration,
    stop: &'a AtomicBool,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: Option<&'a mut Table>, time: Duration, stop: &'a AtomicBool) -> Self {
        let (ordering, began) = (Ordering::new(), Instant::now());
        Self {
            table,
            ordering,
            horizon: Horizon::new(),
            nodes: 0,
            most_nodes: u64::MAX,
            next_clock_check: 0,
            began,
            time,
            stop,
        }
    }

    /// From now on, no score is given once more than `most` nodes have been entered in all.
    pub(super) fn limit_nodes(&mut self, most: u64) {
        self.most_nodes = most;
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes + self.horizon.nodes
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// The best move of an unfinished game at `depth`, if it is stored or quick to find again.
    pub(super) fn best_reply(&self, board: &Board, depth: u8) -> Option<Action> {
        match (depth, self.probe(board, depth)) {
            (1, _) => Some(Horizon::new().one_move(board, 0, INFINITE).1),
            (2, _) => Some(Horizon::new().two_moves(board, 0, Window::FULL).1),
            (_, Probe::Searched(Entry { bound: Bound::Exact, best, .. })) => Some(best),
            _ => None,
        }
    }

    #[inline]
    fn probe(&self, board: &Board, depth: u8) -> Probe {
        self.table.as_ref().map_or(Probe::Hint(Action::NONE), |table| table.probe(board, depth))
    }

    /// The score of the move that led to `child`, for the side that made it. Outside the window it
    /// is only a bound.
    #[inline(always)]
    pub(super) fn score_move(
        &mut self,
        child: &Board,
        depth: u8,
        ply: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.nodes += 1;
        let window = window.for_opponent();
        let score = match (child.result(ply), depth) {
            (Some(result), _) => result,
            (None, 0) => evaluate(child),
            (None, _) if child.wins_by_capture() => WIN - Score::from(ply) - 1,
            (None, 1) => self.horizon.one_move(child, ply, window.beta).0,
            (None, 2) => self.horizon.two_moves(child, ply, window).0,
            (None, _) => self.interior(child, depth, ply, window)?,
        };
        if self.nodes() > self.most_nodes { Err(Stopped) } else { Ok(-score) }
    }

    /// [`Self::score_move`] for a move that probably fails low, which is cheaper to prove.
    #[inline(always)]
    pub(super) fn scout_move(
        &mut self,
        child: &Board,
        depth: u8,
        ply: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        let score =
            self.score_move(child, depth, ply, Window { beta: window.alpha + 1, ..window })?;
        if window.bound(score) == Bound::Exact {
            self.score_move(child, depth, ply, Window { alpha: score - 1, ..window })
        } else {
            Ok(score)
        }
    }

    fn interior(
        &mut self,
        board: &Board,
        depth: u8,
        ply: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.check_clock()?;
        let quickest_win = WIN - Score::from(ply) - 1;
        if quickest_win <= window.alpha {
            return Ok(quickest_win);
        } else if -quickest_win >= window.beta {
            return Ok(-quickest_win);
        }
        let hint = match self.probe(board, depth) {
            Probe::Hint(hint) => hint,
            Probe::Searched(entry) => {
                let score = delayed(entry.score, ply.into());
                if entry.bound == Bound::Exact || entry.bound == window.bound(score) {
                    return Ok(score);
                }
                entry.best
            }
        };
        let (score, best) = self.best_move(board, hint, depth, ply, window)?;
        if let Some(table) = &mut self.table {
            let bound = window.bound(score);
            let entry = Entry { score: delayed(score, -Score::from(ply)), bound, best };
            table.store(board, depth, entry);
        }
        Ok(score)
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        board: &Board,
        hint: Action,
        depth: u8,
        ply: u8,
        mut window: Window,
    ) -> Result<(Score, Action), Stopped> {
        let (mut best_score, mut best) = (-INFINITE, Action::NONE);
        let mut picker = Picker::new(&self.ordering, hint, ply);
        while let Some(action) = picker.next(board, &mut self.ordering) {
            let child = board.play(action);
            let score = if best == Action::NONE {
                self.score_move(&child, depth - 1, ply + 1, window)?
            } else {
                self.scout_move(&child, depth - 1, ply + 1, window)?
            };
            self.ordering.learn(action, ply, depth, score >= window.beta);
            if score > best_score {
                (best_score, best) = (score, action);
                if score >= window.beta {
                    break;
                }
                window.alpha = window.alpha.max(score);
            }
        }
        Ok((best_score, best))
    }

    #[inline]
    fn check_clock(&mut self) -> Result<(), Stopped> {
        if self.nodes() >= self.next_clock_check {
            if self.stop.load(Relaxed) || self.elapsed() >= self.time {
                return Err(Stopped);
            }
            self.next_clock_check = self.nodes() + NODES_BETWEEN_CLOCK_CHECKS;
        }
        Ok(())
    }
}
