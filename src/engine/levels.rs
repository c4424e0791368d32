//! What each level means: how far it looks, and how it picks among the moves it has scored.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::root::Candidate;
use super::score::is_decisive;
use crate::morris::{Level, Move};

/// For Hard and Expert. It leaves room to answer within two seconds.
pub(super) const OWN_TIME: Duration = Duration::from_millis(1_950);
const DEEPEST: u8 = 100;

pub(super) struct Style {
    pub(super) depth: u8,
    /// How many of its best moves the level picks from.
    choices: usize,
}

impl Style {
    pub(super) const fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { depth: 2, choices: 4 },
            Level::Medium => Self { depth: 4, choices: 2 },
            Level::Hard => Self { depth: 10, choices: 1 },
            Level::Expert => Self { depth: DEEPEST, choices: 1 },
        }
    }

    /// Whether the level may play a move other than its best. It then needs every move's exact
    /// score, and searches without the table.
    pub(super) const fn slips(&self) -> bool {
        self.choices > 1
    }

    /// Picks from candidates that are sorted best first, with ties already in random order.
    pub(super) fn pick(&self, sorted: &[Candidate], random: &mut impl Rng) -> Option<Move> {
        // A decisive best score is the quickest win or the slowest loss; any other is a loss.
        let open = sorted.iter().take(self.choices).take_while(|next| !is_decisive(next.score));
        sorted[..open.count()].choose(random).or(sorted.first()).map(|candidate| candidate.mv)
    }
}
