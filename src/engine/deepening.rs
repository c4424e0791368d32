//! Iterative deepening for both searches: one depth after another, until the budget is spent.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::score::{PROVEN, Score, Verdict, is_decisive};
use crate::morris::Move;

pub(super) const NODES_BETWEEN_CLOCK_CHECKS: u64 = 1024;

/// What the search knows after finishing one depth.
#[derive(Clone, Debug)]
pub(crate) struct Iteration {
    pub(crate) depth: u8,
    pub(crate) verdict: Verdict,
    /// Positions entered since the search began.
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    /// The best move, and the expected replies as far as they are known.
    pub(crate) line: Vec<Move>,
}

/// What one search may spend.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) time: Duration,
    pub(super) stop: &'a AtomicBool,
    /// Whether to answer at once when the move is forced or the result proven.
    pub(super) may_answer_early: bool,
    pub(super) began: Instant,
    /// The node count at which the clock and the stop flag are next read.
    pub(super) next_check: u64,
}

impl Budget<'_> {
    /// With no other limit than `depth`.
    pub(super) fn to_depth(depth: u8) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let (nodes, time, began) = (u64::MAX, Duration::MAX, Instant::now());
        Self { depth, nodes, time, stop: &NEVER, may_answer_early: false, began, next_check: 0 }
    }

    /// Whether the time is up or the stop flag is set, as far as is known after `nodes` nodes.
    #[inline(always)]
    pub(super) fn is_interrupted(&mut self, nodes: u64) -> bool {
        if nodes >= self.next_check {
            if self.stop.load(Relaxed) || self.began.elapsed() >= self.time {
                return true;
            }
            self.next_check = nodes + NODES_BETWEEN_CLOCK_CHECKS;
        }
        false
    }

    /// Reports each depth of a position that has `moves` legal moves. `search` gives a depth's
    /// score, the nodes so far and the best line, or `None` once it has been stopped.
    pub(super) fn deepen(
        self,
        moves: usize,
        mut report: impl FnMut(Iteration),
        mut search: impl FnMut(u8) -> Option<(Score, u64, Vec<Move>)>,
    ) {
        for depth in 1..=self.depth {
            let Some((score, nodes, line)) = search(depth) else { break };
            let (verdict, elapsed) = (Verdict::of(score), self.began.elapsed());
            report(Iteration { depth, verdict, nodes, elapsed, line });
            if self.may_answer_early && (score >= PROVEN || is_decisive(score) || moves == 1) {
                break;
            }
        }
    }
}
