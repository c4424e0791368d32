//! What happens to a match without anyone asking: reminders, warnings, and time running out.

use std::time::Duration;

use super::numbers::DAY;
use super::{Game, Moment, Notice, NoticeKind, Outcome, Reason, Status, Time, Uptime};
use crate::morris::{Color, Level};

const FIRST_MOVE_REMINDER: Duration = Duration::from_secs(45);

/// How long the host lets things wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timers {
    pub(crate) remind_after: Duration,
    pub(crate) challenge_expires: Duration,
    pub(crate) abandon_after: Duration,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            remind_after: Duration::from_secs(180),
            challenge_expires: Duration::from_secs(3600),
            abandon_after: 14 * DAY,
        }
    }
}

impl Game {
    /// The computer's level, if it is to move.
    pub(crate) fn computer_turn(&self) -> Option<Level> {
        self.player(self.awaited()?).level()
    }

    /// The side that has no move to show that it came to a tournament's game, and has not done so yet.
    pub(crate) fn awaited_check_in(&self) -> Option<Color> {
        let side = !self.awaited().filter(|_| self.event.is_some() && self.line.is_empty())?;
        (!self.seats[side].has_checked_in).then_some(side)
    }

    /// When the match next needs attention. One whose clock is held waits for the painter instead.
    pub(crate) fn due(&self, timers: &Timers) -> Option<Uptime> {
        if self.computer_turn().is_some() {
            return Some(self.wait.since);
        }
        if self.wait.is_held {
            return None;
        }
        let notices = self.coming_notices(timers).map(|(wait, _)| wait);
        let deadline = self.deadline(timers).map(|(wait, _)| wait);
        Some(self.wait.since + notices.chain(deadline).min()?)
    }

    /// When the awaited person's time is up, by the calendar.
    pub(crate) fn runs_out_at(&self, timers: &Timers) -> Option<Time> {
        Some(self.wait.began_at + self.deadline(timers)?.0)
    }

    /// How long the awaited person may take, and what happens after that.
    fn deadline(&self, timers: &Timers) -> Option<(Duration, Outcome)> {
        let idle = self.awaited().filter(|_| self.computer_turn().is_none())?;
        if self.status == Status::Challenge {
            let expired = Outcome { winner: None, reason: Reason::Expired };
            return Some((timers.challenge_expires, expired));
        }
        let (winner, reason) = match self.terms.clock {
            _ if self.can_be_aborted() => (None, Reason::Aborted),
            _ if self.awaited_check_in().is_some() => (None, Reason::NoShow),
            _ if !self.have_both_moved() => (Some(!idle), Reason::NoShow),
            Some(_) => (Some(!idle), Reason::Time),
            None => (Some(!idle), Reason::Abandoned),
        };
        Some((self.clock_allowance().unwrap_or(timers.abandon_after), Outcome { winner, reason }))
    }

    /// The notices still to be given in this wait, and how far into it. The computer's games have none.
    fn coming_notices(&self, timers: &Timers) -> impl Iterator<Item = (Duration, NoticeKind)> {
        let is_long = !self.terms.is_quick();
        let warning = self
            .deadline(timers)
            .filter(|_| is_long || self.event.is_some() && !self.have_both_moved())
            .map(|(wait, _)| (wait - (wait / 4).min(DAY), NoticeKind::Warning));
        let (is_between_people, given) =
            (self.is_live() && self.computer().is_none(), self.notice.map(|notice| notice.kind));
        // The challenger may not know that the game has begun, and has only two minutes for a first move.
        let is_urgent = !is_long && !self.have_both_moved();
        let latest = if is_urgent { FIRST_MOVE_REMINDER } else { Duration::MAX };
        let reminder = timers.remind_after.min(latest);
        let all = [(reminder, NoticeKind::Reminder)].into_iter().chain(warning);
        all.filter(move |&(_, kind)| is_between_people && Some(kind) > given)
    }

    /// Ends the match if its time has run out, and says whether it did.
    pub(crate) fn settle(&mut self, timers: &Timers, now: Moment) -> bool {
        let waited = self.waited(now);
        let Some((_, outcome)) = self.deadline(timers).filter(|&(wait, _)| wait <= waited) else {
            return false;
        };
        self.revision += 1;
        self.end(outcome, now);
        self.alert_to_the_end(None, now);
        true
    }

    /// Does whatever has fallen due, and says whether the match changed.
    pub(crate) fn tick(&mut self, timers: &Timers, now: Moment) -> bool {
        if self.settle(timers, now) {
            return true;
        }
        if !self.is_live() || self.wait.is_held {
            return false;
        }
        let waited = self.waited(now);
        let due = self.coming_notices(timers).filter(|&(wait, _)| wait <= waited);
        let notice = due.map(|(_, kind)| kind).max();
        let shows_wrong_time = self.give_back_outages(now);
        if notice.is_none() && !shows_wrong_time {
            return false;
        }
        self.revision += 1;
        // Only an edit tells whether a board has been deleted, and nobody may lose a point for that.
        if shows_wrong_time || self.event.is_some() {
            self.board_revision = self.revision;
        }
        self.notice = notice.map(|kind| Notice { kind, revision: self.revision }).or(self.notice);
        true
    }
}
