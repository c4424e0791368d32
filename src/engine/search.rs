//! The sound search below the root: principal variation search that prunes only what cannot change
//! the minimax score.

use super::board::{Action, Board};
use super::deepening::Budget;
use super::evaluation::evaluate;
use super::horizon::Horizon;
use super::ordering::{Best, Ordering, Picker};
use super::score::{Bound, INFINITE, Score, WIN, Window};
use super::table::{Entry, ExactKey, Probe, TranspositionTable};

/// The time or the nodes are used up, or the stop flag is set.
pub(super) struct Stopped;

pub(super) struct Search<'a> {
    table: Option<&'a mut TranspositionTable>,
    ordering: Ordering,
    horizon: Horizon,
    nodes: u64,
    pub(super) budget: Budget<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(mut table: Option<&'a mut TranspositionTable>, budget: Budget<'a>) -> Self {
        if let Some(table) = &mut table {
            table.begin_search();
        }
        Self { table, ordering: Ordering::new(), horizon: Horizon::new(), nodes: 0, budget }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes + self.horizon.nodes
    }

    /// The best move of an unfinished game at `depth`, if it is stored or quick to find again.
    pub(super) fn best_reply<const V: usize>(&self, board: &Board<V>, depth: u8) -> Option<Action> {
        match (depth, self.probe(ExactKey::of(board, depth), 0)) {
            (1, _) => Some(Horizon::new().one_move(board, 0, INFINITE).1),
            (2, _) => Some(Horizon::new().two_moves(board, 0, Window::FULL).1),
            (_, Probe::Searched(Entry { bound: Bound::Exact, best, .. })) => Some(best),
            _ => None,
        }
    }

    #[inline]
    fn probe(&self, key: ExactKey, ply: u8) -> Probe {
        self.table.as_ref().map_or(Probe::Hint(Action::NONE), |table| table.probe_exact(key, ply))
    }

    /// The score of the move that led to `child`, for the side that made it. Outside the window it
    /// is only a bound.
    #[inline(always)]
    pub(super) fn score_move<const V: usize>(
        &mut self,
        child: &Board<V>,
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
        if self.nodes() > self.budget.nodes { Err(Stopped) } else { Ok(-score) }
    }

    /// [`Self::score_move`] for a move that probably fails low, which is cheaper to prove.
    #[inline(always)]
    pub(super) fn scout_move<const V: usize>(
        &mut self,
        child: &Board<V>,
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

    fn interior<const V: usize>(
        &mut self,
        board: &Board<V>,
        depth: u8,
        ply: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        if self.budget.is_interrupted(self.nodes()) {
            return Err(Stopped);
        }
        let quickest_win = WIN - Score::from(ply) - 1;
        if quickest_win <= window.alpha {
            return Ok(quickest_win);
        } else if -quickest_win >= window.beta {
            return Ok(-quickest_win);
        }
        let key = ExactKey::of(board, depth);
        let hint = match self.probe(key, ply) {
            Probe::Searched(entry) if entry.settles(window) => return Ok(entry.score),
            Probe::Searched(Entry { best: hint, .. }) | Probe::Hint(hint) => hint,
        };
        let (mut best, mut picker) = (Best::new(window), Picker::new(&self.ordering, hint, ply));
        while let Some(action) = picker.next(board, &mut self.ordering) {
            let (child, window) = (board.play(action), Window { alpha: best.alpha(), ..window });
            let score = if best.action == Action::NONE {
                self.score_move(&child, depth - 1, ply + 1, window)?
            } else {
                self.scout_move(&child, depth - 1, ply + 1, window)?
            };
            self.ordering.learn(action, ply, depth, score >= window.beta);
            if best.offer(score, action).is_break() {
                break;
            }
        }
        let Best { score, action: best, .. } = best;
        if let Some(table) = &mut self.table {
            table.store_exact(key, ply, Entry { depth, score, bound: window.bound(score), best });
        }
        Ok(score)
    }
}
