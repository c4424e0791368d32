//! What follows from a person's attempts: their streaks and their puzzle rating.

use std::collections::HashSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::numbered;
use crate::game::Rating;

/// A newcomer begins among the easy puzzles.
const FIRST_RATING: f64 = 1200.0;
/// How far off a puzzle's own rating is taken to be.
const PUZZLE_DEVIATION: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) puzzle: u32,
    /// With no wrong move, and no look at the solution.
    pub(crate) solved: bool,
}

/// The first attempt at each puzzle, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(pub(crate) Vec<Attempt>);

impl Progress {
    pub(crate) fn attempt_at(&self, puzzle: u32) -> Option<Attempt> {
        self.0.iter().copied().find(|attempt| attempt.puzzle == puzzle)
    }

    pub(super) fn tried(&self) -> HashSet<u32> {
        self.0.iter().map(|attempt| attempt.puzzle).collect()
    }

    pub(crate) fn rating(&self) -> Rating {
        self.ratings().last().copied().unwrap_or_default()
    }

    /// Before the first attempt, and after each. Those at withdrawn puzzles count for streaks alone.
    pub(crate) fn ratings(&self) -> Vec<Rating> {
        let mut rating = Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() };
        let first = Rating(rating);
        let rate = |attempt: &Attempt| {
            let points = numbered(attempt.puzzle)?.rating.into();
            let puzzle = Glicko2Rating {
                rating: points,
                deviation: PUZZLE_DEVIATION,
                ..Glicko2Rating::new()
            };
            let outcome = if attempt.solved { Outcomes::WIN } else { Outcomes::LOSS };
            rating = glicko2(&rating, &puzzle, &outcome, &Glicko2Config::new()).0;
            Some(Rating(rating))
        };
        [first].into_iter().chain(self.0.iter().filter_map(rate)).collect()
    }

    pub(crate) fn streak(&self) -> usize {
        self.streaks().last().unwrap_or(0)
    }

    pub(crate) fn best_streak(&self) -> usize {
        self.streaks().max().unwrap_or(0)
    }

    pub(crate) fn solved(&self) -> usize {
        self.streaks().sum()
    }

    fn streaks(&self) -> impl Iterator<Item = usize> {
        self.0.split(|attempt| !attempt.solved).map(<[Attempt]>::len)
    }
}
