//! The computer's strengths, and what each of them means.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Perfect,
    /// What Adaptive has picked for one game, and the engine's `Strength`.
    #[strum(serialize = "adaptive")]
    Rung(Rung),
}

/// A rung of the ladder, from an even game for someone who moves at random up to Expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rung(u8);

impl Rung {
    pub(crate) const LOWEST: Self = Self(1);
    pub(crate) const BEGINNER: Self = Self(4);
    pub(crate) const HIGHEST: Self = Self(20);

    pub(crate) fn nearest(number: i32) -> Self {
        Self(number.clamp(Self::LOWEST.0.into(), Self::HIGHEST.0.into()) as u8)
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }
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
    /// Those with names.
    pub(crate) const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Perfect];

    /// Its rung is picked as the game starts.
    pub(crate) const ADAPTIVE: Self = Self::Rung(Rung::BEGINNER);
    /// What a player chooses from.
    pub(crate) const OFFERED: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Perfect,
        Self::ADAPTIVE,
    ];

    pub(crate) const fn rung(self) -> Option<Rung> {
        match self {
            Self::Beginner => Some(Rung::BEGINNER),
            Self::Rung(rung) => Some(rung),
            _ => None,
        }
    }

    pub(crate) const fn traits(self) -> Traits {
        let (depth, choices, search) = match self {
            Self::Easy => (2, 4, SearchKind::Plain),
            Self::Medium => (4, 2, SearchKind::Plain),
            Self::Hard => (10, 1, SearchKind::Sound),
            _ => (100, 1, SearchKind::Selective),
        };
        let reads_tables = matches!(self, Self::Expert | Self::Perfect | Self::Rung(Rung::HIGHEST));
        Traits {
            depth,
            choices,
            search,
            reads_tables,
            needs_solution: matches!(self, Self::Perfect),
            thinks_long: reads_tables || matches!(self, Self::Hard),
            uses_all_its_time: matches!(self, Self::Expert | Self::Perfect),
        }
    }

    /// The name in protocols and catalogue selectors.
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    /// The name in commands.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Perfect => "Perfect",
            Self::Rung(_) => "Adaptive",
        }
    }

    /// As it is stored, and read back by `from_str`.
    pub(crate) fn spelling(self) -> String {
        match self {
            Self::Rung(rung) => format!("step-{}", rung.0),
            named => named.key().to_owned(),
        }
    }
}

/// The name in records and button ids.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rung(rung) => write!(f, "Adaptive, step {}", rung.0),
            named => f.write_str(named.name()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are beginner, easy, medium, hard, expert, perfect, and step-1 to step-20")]
pub(crate) struct ParseLevelError;

/// Reads what `spelling` or `Display` writes, in any case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rungs = (Rung::LOWEST.0..=Rung::HIGHEST.0).map(|number| Self::Rung(Rung(number)));
        let is_meant = |level: &Self| {
            [level.spelling(), level.to_string()].iter().any(|it| it.eq_ignore_ascii_case(text))
        };
        Self::ALL.into_iter().chain(rungs).find(is_meant).ok_or(ParseLevelError)
    }
}
