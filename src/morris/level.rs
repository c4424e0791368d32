//! The computer's strengths, and what each of them means.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Perfect,
}

/// Everything in which the levels differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traits {
    /// The most moves that it looks ahead.
    pub(crate) depth: u8,
    /// How many of its best moves it chooses among, at random.
    pub(crate) choices: usize,
    pub(crate) search: SearchKind,
    /// Plays from the endgame tables where they hold the position.
    pub(crate) reads_tables: bool,
    /// Plays from the whole solution, and cannot be had without it.
    pub(crate) needs_solution: bool,
    /// Needs a time limit. The other levels finish in a few milliseconds.
    pub(crate) thinks_long: bool,
    /// Usually runs out of time before it reaches its depth.
    pub(crate) uses_all_its_time: bool,
}

#[derive(Clone, Copy, Debug, strum::EnumIs)]
pub(crate) enum SearchKind {
    /// Exact minimax scores, with no transposition table.
    Plain,
    /// The same scores, sooner, with a transposition table.
    Sound,
    /// Skips the moves that a learned evaluation finds unpromising.
    Selective,
}

impl Level {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Perfect];

    pub(crate) const fn traits(self) -> Traits {
        let (depth, choices, search, reads_tables, thinks_long, uses_all_its_time) = match self {
            Self::Easy => (2, 4, SearchKind::Plain, false, false, false),
            Self::Medium => (4, 2, SearchKind::Plain, false, false, false),
            Self::Hard => (10, 1, SearchKind::Sound, false, true, false),
            Self::Expert | Self::Perfect => (100, 1, SearchKind::Selective, true, true, true),
        };
        let needs_solution = matches!(self, Self::Perfect);
        Traits {
            depth,
            choices,
            search,
            reads_tables,
            needs_solution,
            thinks_long,
            uses_all_its_time,
        }
    }

    /// The name in storage, protocols and catalogue selectors.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }
}

/// The name in records.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard, expert and perfect")]
pub(crate) struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.key().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseLevelError)
    }
}
