//! A position to solve, with the solution's verdict on every move along its line. So judging a move
//! needs no tables.

use std::borrow::Cow;

use crate::morris::{Color, Line, Move, Point, Position};
use crate::tactics::{Forcing, Tactic};

pub(super) const FORCING_NODES: u32 = 40_000;
/// Of the opponent's moves.
const LONGEST_PUNISHMENT: usize = 4;
/// In place of a reply: the move keeps the value.
pub(super) const RIGHT: &str = "+";

/// The value that the solver has, and has to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Goal {
    Win,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub(crate) goal: Goal,
    /// The solver's moves, with the longest defence between them.
    pub(crate) line: Line,
    /// For each of the solver's turns, between bars, a word for each legal move in their order: the
    /// reply that refutes it, or [`RIGHT`].
    pub(super) answers: Cow<'static, str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// With the reply that refutes it.
    Wrong(Move),
    Right,
    Solved,
    /// It leaves the line before its end, and is just as good.
    AlsoSolved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub(crate) reason: Reason,
    /// The reply, and what follows from it.
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Punished(Tactic),
    /// The reply blocks a mill there, after which the line's gain cannot be forced.
    Blocked(Point),
    /// The same, for any other reply.
    Parried,
    /// Only the solution can tell. Lessons have these, and puzzles none.
    Deep,
}

impl Exercise {
    /// From the columns `position`, `goal`, `line` and `answers`.
    pub(crate) fn read(&[start, goal, line, answers]: &[&'static str; 4]) -> Option<Self> {
        let moves: Vec<Move> = line.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let line = Line::of(start.parse().ok()?, &moves).ok()?;
        Some(Self { goal: goal.parse().ok()?, line, answers: answers.into() })
    }

    pub(crate) fn solver(&self) -> Color {
        self.line.mover(0)
    }

    /// Whether `mv` lands where the line's last move does, and so shares its idea.
    pub(crate) fn ends_like(&self, mv: Move) -> bool {
        self.line.last().is_some_and(|last| last.to == mv.to)
    }

    /// How many moves the solver makes.
    pub(crate) fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Both sides' moves before the solver's `turn`, which counts from 0.
    pub(crate) fn moves_before(&self, turn: u8) -> &[Move] {
        &self.line.moves()[..self.line.len().min(2 * usize::from(turn))]
    }

    pub(crate) fn position(&self, turn: u8) -> Position {
        self.line.start().after(self.moves_before(turn))
    }

    /// What its line does, if that wins something.
    pub(crate) fn tactic(&self) -> Option<Tactic> {
        let moves = (self.goal == Goal::Win).then(|| self.line.moves().to_vec())?;
        let name = if moves[0].take.is_some() { Tactic::of_capture } else { Tactic::recognise };
        name(self.line.start(), moves)
    }

    /// What the opponent would force at the start, if the solver did nothing.
    pub(crate) fn threat(&self) -> Option<Tactic> {
        let passed = self.line.start().with_turn(!self.solver());
        punishment(&passed, &passed.moves())
    }

    /// `None` if the move is illegal at that turn.
    pub(crate) fn judge(&self, turn: u8, mv: Move) -> Option<Judgement> {
        let place = self.position(turn).moves().iter().position(|&it| it == mv)?;
        let answer = self.answers.split('|').nth(turn.into())?.split(' ').nth(place)?;
        Some(match answer {
            RIGHT if usize::from(turn) + 1 == self.length() => Judgement::Solved,
            RIGHT if self.line.moves().get(2 * usize::from(turn)) == Some(&mv) => Judgement::Right,
            RIGHT => Judgement::AlsoSolved,
            reply => Judgement::Wrong(reply.parse().ok()?),
        })
    }

    /// Why `mv` fails to `reply`, as far as a search of a few milliseconds shows.
    pub(crate) fn refute(&self, turn: u8, mv: Move, reply: Move) -> Refutation {
        let (solver, after) = (self.solver(), self.position(turn).play_unchecked(mv));
        if let Some(tactic) = punishment(&after, &[reply]) {
            return Refutation { moves: tactic.moves.clone(), reason: Reason::Punished(tactic) };
        }
        let (gain, next) = (self.gain(), after.play_unchecked(reply));
        let depth = self.length().saturating_sub(turn.into());
        let is_parried = self.tactic().is_some()
            && next.lead(solver) < gain
            && Forcing::new(solver, gain, FORCING_NODES).fails(&next, depth);
        let reason = match after.threats(solver).contains(reply.to) {
            _ if !is_parried => Reason::Deep,
            true => Reason::Blocked(reply.to),
            false => Reason::Parried,
        };
        Refutation { reason, moves: vec![reply] }
    }

    /// The lead that its line wins. Where that ends the game, nothing less will do.
    fn gain(&self) -> i32 {
        let end = self.line.position();
        if end.ending().is_some() { i32::MAX } else { end.lead(self.solver()) }
    }
}

/// How the side to move wins a piece, beginning with one of `firsts`.
fn punishment(position: &Position, firsts: &[Move]) -> Option<Tactic> {
    let mut forcing =
        Forcing::new(position.turn(), position.lead(position.turn()) + 1, FORCING_NODES);
    let line = forcing
        .line(position, firsts, LONGEST_PUNISHMENT, &mut |_, moves| moves.first().copied())?;
    Tactic::recognise(position, line)
}
