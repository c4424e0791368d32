//! Joining, withdrawing, and the start, which seeds the field.

use std::cmp::Reverse;

use super::{Entrant, Format, Presence, Stage, Tournament};
use crate::game::{Person, Refusal, Time, UserId};

const MOST_ABSENCES: u32 = 2;

impl Tournament {
    pub(crate) fn require_open(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::TournamentOver) } else { Ok(()) }
    }

    /// Whether any game is still to be paired.
    pub(crate) fn pairs_again(&self) -> bool {
        match self.plan.format {
            _ if self.stage != Stage::Running => self.stage == Stage::SignUp,
            Format::Swiss { .. } => Some(self.round()) < self.swiss_rounds(1),
            Format::RoundRobin { .. } => !self.unpaired_meetings().is_empty(),
            Format::Arena { .. } | Format::Knockout => true,
        }
    }

    /// Someone who has left comes back with their points, except to a knockout.
    pub(crate) fn join(&mut self, person: Person, rating: i32) -> Result<(), Refusal> {
        self.require_open()?;
        let (format, is_late) = (self.plan.format, self.stage != Stage::SignUp);
        let (most, seed) = (format.most_players(), self.seed_of(person.id));
        let is_half_way = || self.swiss_rounds(1).is_some_and(|all| 2 * self.round() >= all);
        match seed.map(|seed| self.entrants[seed].presence) {
            Some(Presence::Playing) => return Err(Refusal::AlreadyJoined),
            Some(Presence::Removed) => return Err(Refusal::RemovedByOrganiser),
            _ if !self.pairs_again() => return Err(Refusal::NoMorePairings),
            _ if is_late && format.is_knockout() => return Err(Refusal::ScheduleFixed),
            None if is_late && !format.takes_late_entries() => return Err(Refusal::ScheduleFixed),
            None if is_half_way() => return Err(Refusal::EntriesClosed),
            _ if self.playing().count() >= most => return Err(Refusal::TournamentFull(most)),
            _ => {}
        }
        let (person, presence) = (Some(person), Presence::Playing);
        match seed.map(|seed| &mut self.entrants[seed]) {
            Some(entrant) => (entrant.person, entrant.presence) = (person, presence),
            None => self.entrants.push(Entrant { person, rating, presence, is_late, absences: 0 }),
        }
        Ok(())
    }

    /// Pairs the person no more. Their results stay. Only an organiser's removal can follow the end.
    pub(crate) fn withdraw(&mut self, user: UserId, why: Presence) -> Result<(), Refusal> {
        if why != Presence::Removed {
            self.require_open()?;
        }
        let entrant = self.seed_of(user).map(|seed| &mut self.entrants[seed]);
        let entrant = entrant.ok_or(Refusal::NotJoined)?;
        match (entrant.presence, why) {
            // Leaving first does not spare anyone a removal or a ban.
            (Presence::Playing, _)
            | (_, Presence::Removed)
            | (Presence::Left | Presence::Absent, Presence::Banned) => entrant.presence = why,
            _ => return Err(Refusal::NotJoined),
        }
        Ok(())
    }

    /// The person is no longer placed last for a ban, and may join again like one who left.
    pub(crate) fn lift_ban(&mut self, user: UserId) {
        let entrant = self.seed_of(user).map(|seed| &mut self.entrants[seed]);
        if let Some(entrant) = entrant.filter(|it| it.presence == Presence::Banned) {
            entrant.presence = Presence::Left;
        }
    }

    /// Withdraws those who have missed a game too many, and takes back those whose results were corrected.
    pub(super) fn count_absences(&mut self) {
        let histories = self.histories();
        for (entrant, history) in self.entrants.iter_mut().zip(histories) {
            let counted = std::mem::replace(&mut entrant.absences, history.absences);
            let is_too_many = entrant.absences >= MOST_ABSENCES;
            match entrant.presence {
                Presence::Playing if is_too_many && entrant.absences > counted => {
                    entrant.presence = Presence::Absent;
                }
                Presence::Absent if !is_too_many && entrant.person.is_some() => {
                    entrant.presence = Presence::Playing;
                }
                _ => {}
            }
        }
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
        let takes_late = self.plan.format.takes_late_entries();
        self.entrants
            .retain(|it| it.is_playing() || takes_late && it.presence == Presence::Removed);
        self.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        if let Format::Swiss { rounds } = &mut self.plan.format {
            // One more than it takes to leave a single player unbeaten, as many games are drawn.
            rounds.get_or_insert(players.next_power_of_two().ilog2() as u16 + 1);
        }
        (self.stage, self.plan.starts_at, self.is_paused) = (Stage::Running, Some(now), false);
        Ok(())
    }
}
