//! What the organiser chooses.

use crate::game::{Terms, Theme, Time};
use crate::morris::Variant;

/// The kebab-case names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIs)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    /// `rounds` is what was asked for. If nothing was, the start fills it in.
    Swiss {
        rounds: Option<u16>,
    },
    RoundRobin {
        is_double: bool,
    },
    Arena {
        minutes: u16,
    },
    Knockout,
}

impl Format {
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    /// Selects the format's messages in the catalogues.
    pub(crate) fn wording(self) -> &'static str {
        if self.is_double() { "double-round-robin" } else { self.key() }
    }

    pub(crate) fn is_double(self) -> bool {
        self == Self::RoundRobin { is_double: true }
    }

    pub(crate) fn most_players(self) -> usize {
        match self {
            Self::RoundRobin { .. } => 16,
            Self::Knockout => 64,
            Self::Swiss { .. } | Self::Arena { .. } => 256,
        }
    }

    pub(super) fn takes_late_entries(self) -> bool {
        self.is_swiss() || self.is_arena()
    }

    pub(crate) fn asked_rounds(self) -> Option<u16> {
        if let Self::Swiss { rounds } = self { rounds } else { None }
    }

    /// How long an arena pairs its players.
    pub(crate) fn minutes(self) -> Option<u16> {
        if let Self::Arena { minutes } = self { Some(minutes) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Any text.
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) variant: Variant,
    pub(crate) theme: Theme,
    /// They always include a clock, so that no round waits for ever.
    pub(crate) terms: Terms,
    /// Once the tournament has begun, when it did.
    pub(crate) starts_at: Option<Time>,
}
