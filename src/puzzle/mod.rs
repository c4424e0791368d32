//! Puzzles: positions with one proven solution, and a person's progress through them.

mod collection;
#[cfg(feature = "dev")]
pub(crate) mod generator;
mod proof;

#[cfg(test)]
mod tests;

use crate::morris::{Color, Line, Move, Phase, Position};

pub(crate) use collection::{Attempt, Progress, another, count, numbered, of_day};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Goal {
    Win,
    /// Take a piece before the defender takes one. Winning outright would do as well.
    Capture,
}

impl Goal {
    /// Whether the solver's `mv`, which led to `after`, reaches the goal.
    fn is_met(self, mv: Move, after: &Position) -> bool {
        self == Self::Capture && mv.take.is_some()
            || after.ending().is_some_and(|ending| ending.winner() == Some(!after.turn()))
    }
}

/// The names travel in button ids.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// Its row in the collection, from 1. Buttons and stored attempts hold it.
    pub(crate) number: u32,
    pub(crate) goal: Goal,
    /// The solver's moves, with the longest defence between them.
    pub(crate) line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Wrong,
    Right,
    Solved,
}

impl Puzzle {
    pub(crate) fn solver(&self) -> Color {
        self.line.mover(0)
    }

    /// How many moves the solver makes.
    pub(crate) fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        // So many moves are legal in a flying ending that it counts as one move longer.
        let flies = |it: &Position| Color::BOTH.iter().any(|&side| it.phase(side) == Phase::Flying);
        match self.length() + usize::from(flies(self.line.start())) {
            ..=2 => Difficulty::Easy,
            3 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// Both sides' moves before the solver's `turn`, which counts from 0.
    pub(crate) fn moves_before(&self, turn: u8) -> &[Move] {
        &self.line.moves()[..self.line.len().min(2 * usize::from(turn))]
    }

    pub(crate) fn position(&self, turn: u8) -> Position {
        self.line.start().after(self.moves_before(turn))
    }

    /// A defence after which the wrong move `mv` no longer reaches the goal in time. `None` if the
    /// move has ended the game.
    pub(crate) fn refutation(&self, turn: u8, mv: Move) -> Option<Move> {
        let moves_left = self.length().saturating_sub(usize::from(turn) + 1);
        proof::defence(&self.position(turn).play_unchecked(mv), self.goal, moves_left)
    }

    /// `None` if the move is illegal at that turn. The last move may take any piece that does the job.
    pub(crate) fn judge(&self, turn: u8, mv: Move) -> Option<Judgement> {
        let expected = *self.line.moves().get(2 * usize::from(turn))?;
        let after = self.position(turn).play(mv).ok()?;
        Some(if self.goal.is_met(mv, &after) {
            Judgement::Solved
        } else if mv == expected {
            Judgement::Right
        } else {
            Judgement::Wrong
        })
    }
}
