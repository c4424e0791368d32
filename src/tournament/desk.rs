//! What an organiser changes in a tournament that is open: its plan, and whether it is paused.

use std::time::Duration;

use super::{Format, Stage, Tournament};
use crate::game::{Refusal, Time, TimeControl};

/// `None` leaves a part as it is. A part that the format has no use for is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Amendment {
    pub(crate) name: Option<String>,
    pub(crate) starts_at: Option<Time>,
    /// For the games that have yet to begin.
    pub(crate) clock: Option<TimeControl>,
    pub(crate) rounds: Option<u16>,
    pub(crate) minutes: Option<u16>,
}

impl Tournament {
    pub(crate) fn amend(&mut self, amendment: Amendment) -> Result<(), Refusal> {
        self.require_open()?;
        let Amendment { name, starts_at, clock, rounds, minutes } = amendment;
        if starts_at.is_some() && self.stage != Stage::SignUp {
            return Err(Refusal::TournamentBegun);
        } else if self.plan.format.is_swiss() && rounds.is_some_and(|it| it < self.round()) {
            return Err(Refusal::RoundsPaired(self.round()));
        }
        if starts_at.is_some_and(|at| Some(at) != self.plan.starts_at) {
            (self.plan.starts_at, self.reminded) = (starts_at, None);
        }
        self.plan.terms.clock = clock.or(self.plan.terms.clock);
        if let Some(name) = name {
            self.plan.name = name;
        }
        match (&mut self.plan.format, minutes) {
            (Format::Swiss { rounds: asked }, _) => *asked = rounds.or(*asked),
            (Format::Arena { minutes: before }, Some(after)) => {
                let spans = [*before, after].map(|it| Duration::from_secs(60 * u64::from(it)));
                self.arena_clock = self.arena_clock.map(|it| it.resized(spans[0], spans[1]));
                *before = after;
                if self.stage == Stage::Closing {
                    self.stage = Stage::Running;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Games that have begun go on.
    pub(crate) fn pause(&mut self) -> Result<(), Refusal> {
        self.require_open()?;
        match std::mem::replace(&mut self.is_paused, true) {
            true => Err(Refusal::AlreadyPaused),
            false => Ok(()),
        }
    }

    pub(crate) fn resume(&mut self) -> Result<(), Refusal> {
        self.require_open()?;
        match std::mem::take(&mut self.is_paused) || self.obstacle().is_some() {
            true => Ok(()),
            false => Err(Refusal::NotPaused),
        }
    }
}
