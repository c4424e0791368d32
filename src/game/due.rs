//! What happens to a match without anyone asking.

use std::time::Duration;

use super::{Game, Moment, Outcome, Reason, Status, Uptime};
use crate::morris::Level;

/// How long the host lets things wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timers {
    pub(crate) challenge_expires: Duration,
    pub(crate) abandon_after: Duration,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            challenge_expires: Duration::from_secs(3600),
            abandon_after: Duration::from_secs(14 * 24 * 3600),
        }
    }
}

impl Game {
    /// The computer's level, if it is to move.
    pub(crate) fn computer_turn(&self) -> Option<Level> {
        self.player(self.awaited()?).level()
    }

    /// When the match next needs attention.
    pub(crate) fn due(&self, timers: &Timers) -> Option<Uptime> {
        match self.computer_turn() {
            Some(_) => Some(self.waiting_since),
            None => self.deadline(timers).map(|(at, _)| at),
        }
    }

    /// When the awaited person has waited too long, and what that does.
    fn deadline(&self, timers: &Timers) -> Option<(Uptime, Outcome)> {
        let idle = self.awaited().filter(|_| self.computer_turn().is_none())?;
        let (allowance, winner, reason) = match self.status {
            Status::Challenge => (timers.challenge_expires, None, Reason::Expired),
            _ if self.moves.len() < 2 => (timers.abandon_after, None, Reason::Aborted),
            _ => (timers.abandon_after, Some(!idle), Reason::Abandoned),
        };
        Some((self.waiting_since + allowance, Outcome { winner, reason }))
    }

    /// Ends the match if its time has run out, and says whether it did.
    pub(crate) fn settle(&mut self, timers: &Timers, now: Moment) -> bool {
        let Some((_, outcome)) = self.deadline(timers).filter(|&(at, _)| at <= now.uptime) else {
            return false;
        };
        self.revision += 1;
        self.end(outcome, now);
        true
    }
}
