//! Joining, withdrawing, and the start, which seeds the field.

use std::cmp::Reverse;

use super::{Entrant, Format, Presence, Stage, Tournament};
use crate::game::{Person, Refusal, Time, UserId};

impl Tournament {
    pub(crate) fn require_open(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::TournamentOver) } else { Ok(()) }
    }

    /// Whether someone who joins now would still get a game.
    pub(crate) fn pairs_again(&self) -> bool {
        self.stage == Stage::SignUp
            || self.stage == Stage::Running
                && self.plan.format.rounds().is_none_or(|rounds| self.round() < rounds)
    }

    /// Someone who has left comes back with their points.
    pub(crate) fn join(&mut self, person: Person, rating: i32) -> Result<(), Refusal> {
        self.require_open()?;
        let (most, is_late) = (self.plan.format.most_players(), self.stage != Stage::SignUp);
        let seed = self.seed_of(person.id);
        match seed.map(|seed| self.entrants[seed].presence) {
            Some(Presence::Playing) => return Err(Refusal::AlreadyJoined),
            Some(Presence::Removed) => return Err(Refusal::RemovedByOrganiser),
            _ if !self.pairs_again() => return Err(Refusal::NoMorePairings),
            None if is_late && self.plan.format.is_round_robin() => {
                return Err(Refusal::ScheduleFixed);
            }
            _ if self.playing().count() >= most => return Err(Refusal::TournamentFull(most)),
            _ => {}
        }
        let (person, presence) = (Some(person), Presence::Playing);
        match seed.map(|seed| &mut self.entrants[seed]) {
            Some(entrant) => (entrant.person, entrant.presence) = (person, presence),
            None => self.entrants.push(Entrant { person, rating, presence, is_late }),
        }
        Ok(())
    }

    /// Pairs the person no more. Their results stay.
    pub(crate) fn withdraw(&mut self, user: UserId, why: Presence) -> Result<(), Refusal> {
        self.require_open()?;
        let entrant = self.seed_of(user).map(|seed| &mut self.entrants[seed]);
        match entrant {
            // Leaving first must not keep the door open for someone who is being removed.
            Some(entrant) if entrant.is_playing() || why == Presence::Removed => {
                entrant.presence = why;
            }
            _ => return Err(Refusal::NotJoined),
        }
        self.conclude();
        Ok(())
    }

    /// Closes the sign-up. The first pairings are due at once.
    pub(crate) fn start(&mut self, now: Time) -> Result<(), Refusal> {
        self.require_open()?;
        let players = self.playing().count();
        if self.stage != Stage::SignUp {
            return Err(Refusal::TournamentBegun);
        } else if players < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        // Only a format that takes late entries has to remember whom it keeps out.
        let takes_late = !self.plan.format.is_round_robin();
        self.entrants
            .retain(|it| it.is_playing() || takes_late && it.presence == Presence::Removed);
        self.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        let all_play_all = (players.next_multiple_of(2) - 1) as u16;
        // One more than it takes to leave a single player unbeaten, as many games are drawn.
        let usual = players.next_power_of_two().ilog2() as u16 + 1;
        match &mut self.plan.format {
            Format::Swiss { rounds } => *rounds = Some(rounds.unwrap_or(usual).min(all_play_all)),
            Format::RoundRobin { rounds } => *rounds = Some(all_play_all),
            Format::Arena { .. } => {}
        }
        (self.stage, self.plan.starts_at) = (Stage::Running, Some(now));
        Ok(())
    }
}
