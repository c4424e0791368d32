//! The exhaustive search that proves a puzzle: every defence loses, and every other move fails.

use super::Goal;
use crate::morris::topology::PLAIN;
use crate::morris::{Color, Move, Phase, Position};

/// The line that reaches `goal` in exactly `moves`, if the solver has one choice at each of them.
/// The defender holds out as long as any defence can.
#[cfg(feature = "dev")]
pub(super) fn only_line(position: &Position, goal: Goal, moves: usize) -> Option<Vec<Move>> {
    let mut working = position.moves().into_iter().filter(|&mv| works(position, mv, goal, moves));
    let mv = working.next()?;
    if moves == 1 {
        let is_as_stated = goal == Goal::Win || mv.take.is_some();
        let is_alone = working.all(|other| (other.from, other.to) == (mv.from, mv.to));
        return (is_as_stated && is_alone).then(|| vec![mv]);
    }
    if working.next().is_some() || works(position, mv, goal, moves - 1) {
        return None;
    }
    let after = position.play_unchecked(mv);
    defences(&after).into_iter().find_map(|reply| {
        let next = after.play_unchecked(reply);
        let is_longest = !is_forced(&next, goal, moves - 2);
        let rest = is_longest.then(|| only_line(&next, goal, moves - 1))??;
        Some([vec![mv, reply], rest].concat())
    })
}

/// Whether the side to move reaches `goal` within `moves` of its own, whatever the defence.
pub(super) fn is_forced(position: &Position, goal: Goal, moves: usize) -> bool {
    moves > 0 && position.moves().into_iter().any(|mv| works(position, mv, goal, moves))
}

fn works(position: &Position, mv: Move, goal: Goal, moves: usize) -> bool {
    let after = position.play_unchecked(mv);
    if goal.is_met(mv, &after) {
        return true;
    }
    if moves == 1 || after.ending().is_some() || moves == 2 && is_harmless(&after, position.turn())
    {
        return false;
    }
    defence(&after, goal, moves - 1).is_none()
}

/// A move for the defender that keeps the solver from `goal` for `moves` more.
pub(super) fn defence(position: &Position, goal: Goal, moves: usize) -> Option<Move> {
    defences(position).into_iter().find(|&reply| {
        let took_first = goal == Goal::Capture && reply.take.is_some();
        took_first || !is_forced(&position.play_unchecked(reply), goal, moves)
    })
}

/// Whether `solver` can neither close a mill nor block the defender with its next move.
fn is_harmless(position: &Position, solver: Color) -> bool {
    let own = position.pieces(solver).bits();
    let stays_free = position.phase(!solver) == Phase::Flying || position.hand(!solver) > 1;
    stays_free && PLAIN.closers(own) & !own == 0
}

/// Captures, then blocks: they refute soonest, and are what a person would try.
fn defences(position: &Position) -> Vec<Move> {
    let threats = PLAIN.closers(position.pieces(!position.turn()).bits());
    let mut replies = position.moves();
    replies.sort_by_key(|reply| (reply.take.is_none(), threats & reply.to.bit() == 0));
    replies
}
