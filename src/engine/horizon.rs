//! The last two moves of a search, where nearly all its nodes are.
//!
//! All the points that a placed or flying piece can land on are scored at once. Nothing here is a
//! guess: a move is passed over only when a legal reply to it is known to be good enough.

use std::ops::ControlFlow::{self, Continue};

use super::board::{Action, Board, bits};
use super::evaluation::evaluate;
use super::landings::Landings;
use super::ordering::Best;
use super::score::{INFINITE, Score, WIN, Window};

pub(super) struct Horizon {
    /// Positions entered. The landings of one piece, scored at once, count as one.
    pub(super) nodes: u64,
    /// By side: the latest quiet move to cause a cutoff at depth 1, and at depth 2.
    last_killers: [Action; 2],
    earlier_killers: [Action; 2],
}

impl Horizon {
    pub(super) fn new() -> Self {
        Self { nodes: 0, last_killers: [Action::NONE; 2], earlier_killers: [Action::NONE; 2] }
    }

    /// Searches an unfinished game to depth 1.
    pub(super) fn one_move<const V: usize>(
        &mut self,
        board: &Board<V>,
        ply: u8,
        beta: Score,
    ) -> (Score, Action) {
        let side = usize::from(ply % 2);
        let killer = self.last_killers[side];
        let (mut best, mut nodes) = (Best::new(Window { alpha: -INFINITE, beta }), 0);
        let mut visit = |action: Action| {
            let leaf = board.play(action);
            nodes += 1;
            best.offer(-leaf.result(ply + 1).unwrap_or_else(|| evaluate(&leaf)), action)
        };
        if board.each_capture(&mut visit).is_continue() {
            if board.lands_freely(1) && !board.may_block() {
                let _ = bits(board.sources(board.empty())).try_for_each(|from| {
                    let landings = Landings::of(&board.lift(from));
                    let (score, to) = landings.best(board.quiet_targets(from));
                    nodes += 1;
                    best.offer(score, Action::quiet(from, to))
                });
            } else {
                let _ = each_quiet_after(killer, board, visit);
            }
            if best.score >= beta {
                self.last_killers[side] = best.action;
            }
        }
        self.nodes += nodes;
        (best.score, best.action)
    }

    /// Searches an unfinished game to depth 2.
    pub(super) fn two_moves<const V: usize>(
        &mut self,
        board: &Board<V>,
        ply: u8,
        window: Window,
    ) -> (Score, Action) {
        let side = usize::from(ply % 2);
        let killer = self.earlier_killers[side];
        let mut best = Best::new(window);
        let mut visit = |action| self.try_move(board, action, ply, &mut best).map_continue(drop);
        if board.each_capture(&mut visit).is_continue() {
            let _ = if board.lands_freely(2) {
                bits(board.sources(board.empty()))
                    .try_for_each(|from| self.try_landings(board, from, ply, &mut best))
            } else {
                each_quiet_after(killer, board, visit)
            };
            if best.score >= window.beta {
                self.earlier_killers[side] = best.action;
            }
        }
        (best.score, best.action)
    }

    /// Offers the last move but one to `best`, and continues with the reply to it, if any.
    #[inline(always)]
    fn try_move<const V: usize>(
        &mut self,
        board: &Board<V>,
        action: Action,
        ply: u8,
        best: &mut Best,
    ) -> ControlFlow<(), Action> {
        let child = board.play(action);
        self.nodes += 1;
        let (score, reply) = match child.result(ply + 1) {
            Some(result) => (result, Action::NONE),
            None => self.one_move(&child, ply + 1, -best.alpha()),
        };
        best.offer(-score, action)?;
        Continue(reply)
    }

    /// Tries the quiet landings of one piece. The reply to each is played against all the others
    /// at once, and usually leaves few.
    #[inline(always)]
    fn try_landings<const V: usize>(
        &mut self,
        board: &Board<V>,
        from: u8,
        ply: u8,
        best: &mut Best,
    ) -> ControlFlow<()> {
        let lifted = board.lift(from);
        let mut targets = board.quiet_targets(from);
        let blocks = board.them.closers();
        let mut reply = self.last_killers[usize::from((ply + 1) % 2)];
        if !lifted.pass().allows_quiet(reply) {
            reply = Action::NONE;
        }
        let mut landings = None;
        loop {
            targets &= !self.refuted_by(reply, board, from, targets, ply, best)?;
            if targets == 0 {
                return Continue(());
            }
            let urgent = if targets & blocks == 0 { targets } else { targets & blocks };
            let (_, to) = landings.get_or_insert_with(|| Landings::of(&lifted)).best(urgent);
            reply = self.try_move(board, Action::quiet(from, to), ply, best)?;
            targets &= !(1 << to);
        }
    }

    /// The landings among `targets` that `reply` settles. A landing and a reply elsewhere reach the
    /// same leaf in either order, so the reply is played first.
    #[inline(always)]
    fn refuted_by<const V: usize>(
        &mut self,
        reply: Action,
        board: &Board<V>,
        from: u8,
        targets: u32,
        ply: u8,
        best: &mut Best,
    ) -> ControlFlow<(), u32> {
        let targets = targets & !(1 << reply.to);
        if reply == Action::NONE || targets == 0 {
            return Continue(0);
        }
        let lifted = board.lift(from);
        let answered = lifted.pass().play(reply);
        self.nodes += 1;
        if answered.us.is_beaten() {
            let to = targets.trailing_zeros() as u8;
            best.offer(Score::from(ply + 2) - WIN, Action::quiet(from, to))?;
            return Continue(targets);
        }
        if reply.captures() && lifted.us.pieces >> reply.take & 1 == 0 {
            // It takes the piece that had just landed, so it answers that landing alone.
            return Continue(0);
        }
        let scores = Landings::of(&answered);
        let refuted = targets & !scores.above(best.alpha());
        if refuted != 0 {
            let (bound, to) = scores.best(refuted);
            best.offer(bound, Action::quiet(from, to))?;
        }
        Continue(refuted)
    }
}

/// Visits the quiet moves, `killer` first if it is one.
#[inline(always)]
fn each_quiet_after<const V: usize>(
    killer: Action,
    board: &Board<V>,
    mut visit: impl FnMut(Action) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if board.allows_quiet(killer) {
        visit(killer)?;
    }
    board.each_quiet(|action| if action == killer { Continue(()) } else { visit(action) })
}
