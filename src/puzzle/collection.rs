//! The shipped puzzles, and which one comes when.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Difficulty, Exercise, Progress, Puzzle};
use crate::tactics::Idea;

pub(super) const ROWS: &str = include_str!("puzzles.tsv");
/// Ratings that differ by less are alike, so that people of one strength do not all get the same puzzles.
const NEAR: i32 = 100;

/// By their numbers.
pub(crate) fn all() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| ROWS.lines().skip(1).filter_map(read_row).collect());
    &PUZZLES
}

fn read_row(row: &'static str) -> Option<Puzzle> {
    let columns = Vec::from_iter(row.split('\t'));
    let [number, theme, rating, ref exercise @ ..] = columns[..] else { return None };
    let (number, theme, rating) = (number.parse().ok()?, theme.parse().ok()?, rating.parse().ok()?);
    Some(Puzzle { number, theme, rating, exercise: Exercise::read(exercise.try_into().ok()?)? })
}

/// Lower numbers that have no puzzle were withdrawn.
pub(crate) fn highest_number() -> u32 {
    all().last().map_or(0, |puzzle| puzzle.number)
}

pub(crate) fn numbered(number: u32) -> Option<&'static Puzzle> {
    all().get(all().binary_search_by_key(&number, |puzzle| puzzle.number).ok()?)
}

/// The puzzle for this many days after the Unix epoch. It is for everyone, so it is never a hard one.
pub(crate) fn of_day(day: u32) -> Option<&'static Puzzle> {
    let mut daily = all().iter().filter(|puzzle| puzzle.difficulty() != Difficulty::Hard);
    daily.nth((day as usize).checked_rem(daily.clone().count())?)
}

/// The kind of puzzle that someone asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Any,
    Difficulty(Difficulty),
    Theme(Idea),
}

/// An untried one near the person's rating, other than the one numbered `current`. Once all are tried,
/// they come again.
pub(crate) fn pick(wish: Wish, progress: &Progress, current: u32) -> Option<&'static Puzzle> {
    let (rating, tried) = (progress.rating().points(), progress.tried());
    let fits = |puzzle: &&Puzzle| match wish {
        _ if puzzle.number == current => false,
        Wish::Any => true,
        Wish::Difficulty(difficulty) => puzzle.difficulty() == difficulty,
        Wish::Theme(theme) => puzzle.theme == theme,
    };
    all().iter().filter(fits).min_by_key(|puzzle| {
        let distance =
            (!tried.contains(&puzzle.number)).then(|| (puzzle.rating - rating).abs() / NEAR);
        (distance.unwrap_or(i32::MAX), puzzle.number.wrapping_sub(current))
    })
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::Difficulty(difficulty) => difficulty.fmt(f),
            Self::Theme(theme) => theme.fmt(f),
        }
    }
}

impl FromStr for Wish {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "any" => Ok(Self::Any),
            _ => text.parse().map(Self::Difficulty).or_else(|_| text.parse().map(Self::Theme)),
        }
    }
}
