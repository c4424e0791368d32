//! The order in which a node tries its moves, and the best of them so far.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Action, Board, bits};
use super::evaluation::evaluate;
use super::landings::Landings;
use super::score::{INFINITE, Score, Window};

const HISTORY_LIMIT: i32 = 1 << 12;
/// One point of evaluation, in units of history.
const EVALUATION_WEIGHT: i32 = 64;
/// For stopping an enemy mill, which the evaluation undervalues.
const BLOCK_BONUS: i32 = 2048;

/// The best move of a node so far.
pub(super) struct Best {
    pub(super) score: Score,
    pub(super) action: Action,
    pub(super) window: Window,
}

impl Best {
    #[inline(always)]
    pub(super) fn new(window: Window) -> Self {
        Self { score: -INFINITE, action: Action::NONE, window }
    }

    /// Breaks on a cutoff: the score is so good that the opponent will avoid this node.
    #[inline(always)]
    pub(super) fn offer(&mut self, score: Score, action: Action) -> ControlFlow<()> {
        if score > self.score {
            (self.score, self.action) = (score, action);
        }
        if score >= self.window.beta { Break(()) } else { Continue(()) }
    }

    /// The score that a further move has to beat.
    #[inline(always)]
    pub(super) fn alpha(&self) -> Score {
        self.window.alpha.max(self.score)
    }
}

/// What one search has learned about quiet moves.
pub(super) struct Ordering {
    /// By ply: the latest quiet move to cause a cutoff.
    killers: [Action; 256],
    /// By side, source and target.
    history: [[[i16; 32]; 32]; 2],
    /// The untried moves of each node from the root to the current one, with their promise.
    lists: Vec<(i32, Action)>,
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self { killers: [Action::NONE; 256], history: [[[0; 32]; 32]; 2], lists: Vec::new() }
    }

    /// Notes whether `action` was good enough to end the search of its node.
    #[inline]
    pub(super) fn learn(&mut self, action: Action, ply: u8, depth: u8, refuted: bool) {
        if action.captures() {
            return;
        }
        if refuted {
            self.killers[usize::from(ply)] = action;
        }
        let weight = (i32::from(depth).pow(2) * 4).min(HISTORY_LIMIT);
        let history = self.history(action, ply);
        let decay = i32::from(*history) * weight / HISTORY_LIMIT;
        *history += (if refuted { weight } else { -weight } - decay) as i16;
    }

    #[inline]
    fn history(&mut self, Action { from, to, .. }: Action, ply: u8) -> &mut i16 {
        &mut self.history[usize::from(ply % 2)][usize::from(from % 32)][usize::from(to % 32)]
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Hint,
    Captures,
    Killer,
    Quiets,
    Done,
}

/// Yields each legal move of one node once. A stage is generated only if the earlier ones fail.
pub(super) struct Picker {
    stage: Stage,
    hint: Action,
    killer: Action,
    ply: u8,
    /// Where this node's part of the shared lists begins and ends.
    start: usize,
    end: usize,
}

impl Picker {
    /// `hint` is legal, or [`Action::NONE`].
    pub(super) fn new(ordering: &Ordering, hint: Action, ply: u8) -> Self {
        let start = ordering.lists.len();
        Self { stage: Stage::Hint, hint, killer: Action::NONE, ply, start, end: start }
    }

    #[inline]
    pub(super) fn next<const V: usize>(
        &mut self,
        board: &Board<V>,
        ordering: &mut Ordering,
    ) -> Option<Action> {
        // A node below may have left its moves untried.
        ordering.lists.truncate(self.end);
        loop {
            let listed = ordering.lists[self.start..].iter().enumerate();
            if let Some((best, _)) = listed.max_by_key(|(_, (promise, _))| *promise) {
                self.end -= 1;
                return Some(ordering.lists.swap_remove(self.start + best).1);
            }
            match self.stage {
                Stage::Hint => {
                    self.stage = Stage::Captures;
                    if self.hint != Action::NONE {
                        return Some(self.hint);
                    }
                }
                Stage::Captures => {
                    self.stage = Stage::Killer;
                    self.list_captures(board, ordering);
                }
                Stage::Killer => {
                    self.stage = Stage::Quiets;
                    let killer = ordering.killers[usize::from(self.ply)];
                    if killer != self.hint && board.allows_quiet(killer) {
                        self.killer = killer;
                        return Some(killer);
                    }
                }
                Stage::Quiets => {
                    self.stage = Stage::Done;
                    self.list_quiets(board, ordering);
                }
                Stage::Done => return None,
            }
            self.end = ordering.lists.len();
        }
    }

    fn list_captures<const V: usize>(&self, board: &Board<V>, ordering: &mut Ordering) {
        let _ = board.each_capture(|action| {
            if action != self.hint {
                ordering.lists.push((-evaluate(&board.play(action)), action));
            }
            Continue(())
        });
    }

    fn list_quiets<const V: usize>(&self, board: &Board<V>, ordering: &mut Ordering) {
        let threats = board.them.closers();
        let mut list = |action: Action, score: Score| {
            if action != self.hint && action != self.killer {
                let promise = i32::from(*ordering.history(action, self.ply))
                    + EVALUATION_WEIGHT * score
                    + BLOCK_BONUS * (threats >> action.to & 1) as i32;
                ordering.lists.push((promise, action));
            }
        };
        if board.lands_freely(1) {
            for from in bits(board.sources(board.empty())) {
                let landings = Landings::of(&board.lift(from));
                for to in bits(board.quiet_targets(from)) {
                    list(Action::quiet(from, to), landings.at(to));
                }
            }
        } else {
            let _ = board.each_quiet(|action| {
                list(action, -evaluate(&board.play(action)));
                Continue(())
            });
        }
    }
}
