//! What a match needs next without anyone asking.

use super::{Game, Time};
use crate::morris::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    ComputerTurn(Level),
}

impl Game {
    /// The next thing to happen by itself, and when.
    pub(crate) fn due(&self) -> Option<(Time, Due)> {
        let level = self.player(self.awaited()?).level()?;
        Some((self.active_at, Due::ComputerTurn(level)))
    }
}
