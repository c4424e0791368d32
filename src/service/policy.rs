//! What the host has decided.

use std::time::Duration;

use crate::game::Timers;
use crate::morris::LONGEST_TYPED_MOVE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    pub(crate) timers: Timers,
    pub(crate) limits: Limits,
    /// Between two rounds of a tournament.
    pub(crate) round_break: Duration,
}

impl Default for Policy {
    fn default() -> Self {
        let round_break = Duration::from_secs(30);
        Self { timers: Timers::default(), limits: Limits::default(), round_break }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) live_games: u32,
    pub(crate) challenges_per_minute: u32,
    pub(crate) challenges_per_pair: u32,
    pub(crate) posts_per_minute: u32,
    pub(crate) typed_length: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            live_games: 25,
            challenges_per_minute: 10,
            challenges_per_pair: 1,
            posts_per_minute: 5,
            typed_length: LONGEST_TYPED_MOVE,
        }
    }
}
