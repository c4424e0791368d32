//! The course of strategy: a few positions for each topic, proven by the solution.

use std::sync::LazyLock;

use crate::puzzle::Exercise;
use crate::tactics::{Idea, Pattern, Tactic};

const ROWS: &str = include_str!("course.tsv");
/// The crossings and the early mill belong to the opening, in which a side has at least this many in hand.
pub(super) const EARLY_HAND: u8 = 5;

/// In the order of the course.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Topic {
    Crossings,
    EarlyMill,
    DoubleThreat,
    Defence,
    ForcingMoves,
    LastPlacement,
    RightCapture,
    UnstoppableMill,
    Zugzwang,
    ShuttingIn,
    RunningMill,
    Sacrifice,
    ThreeAgainstThree,
    AgainstThree,
    HoldingWithThree,
}

impl Topic {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn exercises(self) -> Vec<&'static Exercise> {
        static ALL: LazyLock<Vec<(Topic, Exercise)>> =
            LazyLock::new(|| ROWS.lines().skip(1).filter_map(read_row).collect());
        ALL.iter().filter(|(topic, _)| *topic == self).map(|(_, exercise)| exercise).collect()
    }

    /// The one that teaches a tactic's idea.
    pub(super) fn teaching(tactic: &Tactic) -> Self {
        match (tactic.idea, tactic.pattern) {
            (Idea::OpenMill | Idea::OnlyDefence, _) => Self::Defence,
            (Idea::DoubleThreat, _) => Self::DoubleThreat,
            (Idea::UnstoppableMill, _) => Self::UnstoppableMill,

            (Idea::RunningMill, _) => Self::RunningMill,
            (Idea::Blockade, Pattern::Zugzwang { .. }) => Self::Zugzwang,
            (Idea::Blockade, _) => Self::ShuttingIn,
            (Idea::Sacrifice, _) => Self::Sacrifice,
            (Idea::RightCapture, _) => Self::RightCapture,
            (Idea::Flying, _) => Self::ThreeAgainstThree,
        }
    }
}

fn read_row(row: &'static str) -> Option<(Topic, Exercise)> {
    let columns = Vec::from_iter(row.split('\t'));
    let (topic, exercise) = columns.split_first()?;
    Some((topic.parse().ok()?, Exercise::read(exercise.try_into().ok()?)?))
}
