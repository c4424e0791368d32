//! Puzzles: positions in which the solution leaves one move, and a person's progress through them.

mod collection;
mod exercise;
#[cfg(feature = "dev")]
pub(crate) mod mining;
mod progress;

#[cfg(test)]
mod tests;

use crate::tactics::Idea;

#[cfg(feature = "dev")]
pub(crate) use collection::all;
pub(crate) use collection::{Wish, highest_number, numbered, of_day, pick};
pub(crate) use exercise::{Exercise, Goal, Judgement, Reason, Refutation};
pub(crate) use progress::{Attempt, Progress};

/// The names travel in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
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
    /// Buttons and stored attempts hold it, so it is never given to another position.
    pub(crate) number: u32,
    pub(crate) theme: Idea,
    pub(crate) rating: i32,
    pub(crate) exercise: Exercise,
}

impl Puzzle {
    pub(crate) fn difficulty(&self) -> Difficulty {
        match self.rating {
            ..1350 => Difficulty::Easy,
            1350..1650 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}
