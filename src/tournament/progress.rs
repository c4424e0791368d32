//! What follows from results and from the passing of time: withdrawals, new pairings and the end.

use std::time::Duration;

use super::{Ending, Format, Stage, Tournament, arena, knockout, round_robin, swiss};
use crate::game::{Moment, Time};

/// Those who have joined are pinged this long before a set start.
const NOTICE: Duration = Duration::from_secs(300);

impl Tournament {
    /// Draws the conclusions from all results and withdrawals so far. Doing so again changes nothing.
    pub(crate) fn settle(&mut self, now: Moment) {
        if !self.is_over() {
            self.count_absences();
            self.keep_arena_time(now);
            self.stage = self.ending().map_or(self.stage, Stage::Over);
        }
    }

    /// `Some` if no game is being played and none can follow.
    fn ending(&self) -> Option<Ending> {
        let is_complete = match (self.stage, self.plan.format) {
            _ if self.is_paused || self.unfinished().next().is_some() => return None,
            (Stage::Closing, _) => true,
            (Stage::Running, Format::Swiss { .. }) => {
                self.round() > 0 && Some(self.round()) >= self.rounds()
            }
            (Stage::Running, Format::RoundRobin { .. }) => self.unpaired_meetings().is_empty(),
            (Stage::Running, Format::Knockout) => {
                self.bracket().iter().flatten().all(|tie| tie.is_decided)
            }
            _ => return None,
        };
        match is_complete {
            true => Some(Ending::Completed),
            false => (self.playing().count() < 2).then_some(Ending::Deserted),
        }
    }

    /// When [`Self::advance`] next has something to do, unless a result or an entry comes first.
    pub(crate) fn due(&self, round_break: Duration) -> Option<Time> {
        match (self.stage, self.plan.format) {
            _ if self.is_waiting() => None,
            (Stage::SignUp, _) if self.reminded.is_some() => self.plan.starts_at,
            (Stage::SignUp, _) => self.plan.starts_at.map(|at| at.before(NOTICE)),
            (Stage::Running, Format::Arena { .. }) => {
                self.closes_at().into_iter().chain(arena::next_pairing_at(self, round_break)).min()
            }
            (Stage::Running, Format::Knockout) => knockout::next_pairing_at(self, round_break),
            (Stage::Running, _) if self.is_league() => {
                self.plan.starts_at.filter(|_| !round_robin::pair(self, Time::default()).is_empty())
            }
            (Stage::Running, _) if self.unfinished().next().is_none() => {
                let ended_at = self.pairings.iter().filter_map(|pairing| pairing.ended_at).max();
                ended_at.map(|at| at + round_break).or(self.plan.starts_at)
            }
            _ => None,
        }
    }

    /// Does whatever has fallen due. Each new pairing without an outcome then needs its game.
    pub(crate) fn advance(&mut self, round_break: Duration, moment: Moment) {
        let now = moment.time;
        self.settle(moment);
        if self.due(round_break).is_none_or(|due| due > now) {
            return;
        }
        if self.stage == Stage::SignUp {
            if self.plan.starts_at > Some(now) {
                self.reminded = Some(self.entrants.len() as u32);
                return;
            } else if self.start(now).is_err() {
                self.stage = Stage::Over(Ending::TooFew);
                return;
            }
        }
        match self.plan.format {
            Format::Arena { .. } => self.pairings.extend(arena::pair(self, round_break, now)),
            Format::RoundRobin { .. } => self.pairings.extend(round_robin::pair(self, now)),
            Format::Knockout => self.pairings.extend(knockout::pair(self, round_break, now)),
            Format::Swiss { .. } => match swiss::pair(self, now) {
                Some(round) => self.pairings.extend(round),
                None => self.stage = Stage::Over(Ending::NoPairing),
            },
        }
        self.settle(moment);
    }
}
