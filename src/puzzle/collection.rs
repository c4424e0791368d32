//! The shipped puzzles, which one comes when, and a person's progress through them.

use std::sync::LazyLock;

use super::{Difficulty, Puzzle};
use crate::morris::Line;

/// Only ever appended to, since buttons and stored attempts hold a row's number.
pub(super) const ROWS: &str = include_str!("puzzles.tsv");

pub(super) static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| ROWS.lines().skip(1).filter_map(read_row).collect());

fn read_row(row: &str) -> Option<Puzzle> {
    let [number, start, goal, line] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
    let moves: Vec<_> = line.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
    let line = Line::of(start.parse().ok()?, &moves).ok()?;
    Some(Puzzle { number: number.parse().ok()?, goal: goal.parse().ok()?, line })
}

pub(crate) fn count() -> usize {
    PUZZLES.len()
}

pub(crate) fn numbered(number: u32) -> Option<&'static Puzzle> {
    PUZZLES.iter().find(|puzzle| puzzle.number == number)
}

/// The puzzle for this many days after the Unix epoch.
pub(crate) fn of_day(day: u64) -> Option<&'static Puzzle> {
    PUZZLES.get(day.checked_rem(PUZZLES.len() as u64)? as usize)
}

/// The nearest untried puzzle before `current`, or just the nearest once all are tried.
/// Going backwards leaves the coming days' puzzles for last.
pub(crate) fn another(
    current: &Puzzle,
    difficulty: Difficulty,
    progress: &Progress,
) -> Option<&'static Puzzle> {
    let others = PUZZLES.iter().filter(|puzzle| puzzle.difficulty() == difficulty);
    others.filter(|puzzle| puzzle.number != current.number).min_by_key(|puzzle| {
        (progress.has_tried(puzzle), current.number.wrapping_sub(puzzle.number))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) puzzle: u32,
    /// With no wrong move, and no look at the solution.
    pub(crate) solved: bool,
}

/// The first attempt at each puzzle, oldest first. Streaks follow from these alone.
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
