//! What follows from results and from the passing of time: withdrawals, new pairings and the end.

use std::time::Duration;

use super::{Ending, Format, Pairing, Presence, Stage, Tournament, arena, round_robin, swiss};
use crate::game::{GameId, Outcome, Reason, Time};

const MOST_NO_SHOWS: usize = 2;

impl Tournament {
    /// Takes in how a game ended, or that its result has been changed.
    pub(crate) fn record(&mut self, game: GameId, outcome: Outcome, now: Time) {
        let Some(pairing) = self.pairings.iter_mut().find(|it| it.game == Some(game)) else {
            return;
        };
        (pairing.outcome, pairing.ended_at) = (Some(outcome), pairing.ended_at.or(Some(now)));
        if let Some(seed) = absentee(pairing)
            && self.pairings.iter().filter(|it| absentee(it) == Some(seed)).count() >= MOST_NO_SHOWS
            && let Some(entrant) = self.entrants.get_mut(seed).filter(|it| it.is_playing())
        {
            entrant.presence = Presence::Absent;
        }
        self.conclude();
    }

    /// Ends the tournament if no game is being played and none can follow.
    pub(super) fn conclude(&mut self) {
        let ending = match (self.stage, self.plan.format.rounds()) {
            _ if self.unfinished().next().is_some() => return,
            (Stage::Closing, _) => Ending::Completed,
            (Stage::Running, Some(rounds)) if self.round() >= rounds => Ending::Completed,
            (Stage::Running, Some(_)) if self.playing().count() < 2 => Ending::Deserted,
            _ => return,
        };
        self.stage = Stage::Over(ending);
    }

    /// When [`Self::advance`] next has something to do, unless a result or an entry comes first.
    pub(crate) fn due(&self, round_break: Duration) -> Option<Time> {
        match (self.stage, self.plan.format) {
            (Stage::SignUp, _) => self.plan.starts_at,
            (Stage::Running, Format::Arena { .. }) => {
                self.closes_at().into_iter().chain(arena::next_pairing_at(self, round_break)).min()
            }
            (Stage::Running, _) if self.unfinished().next().is_none() => {
                let ended_at = self.pairings.iter().filter_map(|pairing| pairing.ended_at).max();
                ended_at.map(|at| at + round_break).or(self.plan.starts_at)
            }
            _ => None,
        }
    }

    /// Does whatever has fallen due. Each new pairing without an outcome then needs its game.
    pub(crate) fn advance(&mut self, round_break: Duration, now: Time) {
        if self.due(round_break).is_none_or(|due| due > now) {
            return;
        }
        if self.stage == Stage::SignUp && self.start(now).is_err() {
            self.stage = Stage::Over(Ending::TooFew);
            return;
        }
        match self.plan.format {
            Format::Arena { .. } if self.closes_at().is_some_and(|end| end <= now) => {
                self.stage = Stage::Closing;
            }
            Format::Arena { .. } => self.pairings.extend(arena::pair(self, round_break, now)),
            Format::RoundRobin { .. } => self.pairings.extend(round_robin::pair(self, now)),
            Format::Swiss { .. } => match swiss::pair(self, now) {
                Some(round) => self.pairings.extend(round),
                None => self.stage = Stage::Over(Ending::NoPairing),
            },
        }
        self.conclude();
    }
}

fn absentee(pairing: &Pairing) -> Option<usize> {
    pairing.seed(!pairing.outcome.filter(|it| it.reason == Reason::NoShow)?.winner?)
}
