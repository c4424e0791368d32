//! The ideas that win pieces or games, as puzzles, reviews and lessons name them, and the search that
//! proves one. Only the rules are used here, and no evaluation.

mod forcing;
mod pattern;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::morris::{Move, Phase, Position};

pub(crate) use forcing::Forcing;
#[cfg(feature = "dev")]
pub(crate) use forcing::defences;
pub(crate) use pattern::Pattern;

/// The names select the words in the catalogues, and stand in button ids and in `puzzles.tsv`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Idea {
    /// A mill that can be closed at once. It is too plain for a puzzle.
    OpenMill,
    DoubleThreat,
    UnstoppableMill,
    RunningMill,
    Blockade,
    Sacrifice,
    RightCapture,
    OnlyDefence,
    Flying,
}

impl Idea {
    /// Those that puzzles have.
    pub(crate) const THEMES: [Self; 8] = [
        Self::DoubleThreat,
        Self::UnstoppableMill,
        Self::RunningMill,
        Self::Blockade,
        Self::Sacrifice,
        Self::RightCapture,
        Self::OnlyDefence,
        Self::Flying,
    ];
}

/// A line in which the side that begins it wins a piece or the game, or shuts its opponent in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Tactic {
    pub(crate) idea: Idea,
    pub(crate) pattern: Pattern,
    pub(crate) moves: Vec<Move>,
}

impl Tactic {
    /// `None` if the moves, which are legal from `start`, show nothing that has a name.
    pub(crate) fn recognise(start: &Position, moves: Vec<Move>) -> Option<Self> {
        let pattern = Pattern::of(start, &moves)?;
        let flies = start.phase(start.turn()) == Phase::Flying;
        Some(Self { idea: if flies { Idea::Flying } else { pattern.idea() }, pattern, moves })
    }

    /// For a line that begins with the right capture.
    pub(crate) fn of_capture(start: &Position, moves: Vec<Move>) -> Option<Self> {
        let pattern = Pattern::of_capture(start, &moves)?;
        Some(Self { idea: Idea::RightCapture, pattern, moves })
    }

    /// The attacker's moves.
    pub(crate) fn length(&self) -> usize {
        self.moves.len().div_ceil(2)
    }
}
