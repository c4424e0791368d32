//! A person's streak, which follows from their first attempt at each puzzle and from nothing else.

use super::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) puzzle: u32,
    /// With no wrong move, and no look at the solution.
    pub(crate) solved: bool,
}

/// First attempts, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(pub(crate) Vec<Attempt>);

impl Progress {
    pub(crate) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.0.iter().any(|attempt| attempt.puzzle == puzzle.number)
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
