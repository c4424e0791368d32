//! Everything that is known about one tournament.

use super::{ArenaClock, Format, Obstacle, Pairing, Plan};
use crate::game::{ChannelId, GuildId, Person, Place, Time, TournamentId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    SignUp,
    Running,
    /// An arena's time is up, and its last games are being finished.
    Closing,
    Over(Ending),
}

/// The kebab-case names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ending {
    Completed,
    /// Another round would have had two players meet again.
    NoPairing,
    /// Fewer than two players stayed.
    Deserted,
    /// Fewer than two had joined at the set time.
    TooFew,
    Cancelled,
    /// Only in older databases: the bot could no longer post in its channel.
    NoChannel,
}

/// Whether an entrant is paired, or else why not. The kebab-case names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Presence {
    Playing,
    Left,
    /// Did not show up for two games.
    Absent,
    /// By an organiser, and so for good.
    Removed,
    Banned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    /// `None` for someone who asked to be forgotten.
    pub(crate) person: Option<Person>,
    /// As they joined. It decides the seeding.
    pub(crate) rating: i32,
    pub(crate) presence: Presence,
    pub(crate) is_late: bool,
    /// The games that they have missed, as last counted.
    pub(crate) absences: u32,
}

impl Entrant {
    pub(crate) const FORMER: Self =
        Self { person: None, rating: 0, presence: Presence::Left, is_late: false, absences: 0 };

    pub(crate) fn is_playing(&self) -> bool {
        self.presence == Presence::Playing
    }

    pub(super) fn is_expelled(&self) -> bool {
        matches!(self.presence, Presence::Removed | Presence::Banned)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tournament {
    pub(crate) id: TournamentId,
    pub(crate) guild: GuildId,
    pub(crate) channel: ChannelId,
    /// Its channel is a private thread, so it is seen only from there.
    pub(crate) is_private: bool,
    pub(crate) has_lost_channel: bool,
    /// The language of its card and its boards.
    pub(crate) locale: String,
    pub(crate) plan: Plan,
    pub(crate) stage: Stage,
    /// By an organiser.
    pub(crate) is_paused: bool,
    /// How many entrants there were when the set start drew near. They are pinged.
    pub(crate) reminded: Option<u32>,
    /// Set once an arena is open.
    pub(crate) arena_clock: Option<ArenaClock>,
    /// In the order of joining, and from the start on by seed.
    pub(crate) entrants: Vec<Entrant>,
    /// In the order in which they were made.
    pub(crate) pairings: Vec<Pairing>,
    /// Rises on any change.
    pub(crate) revision: u32,
    pub(crate) created_at: Time,
}

impl Tournament {
    /// It has no number until it is stored.
    pub(crate) fn new(plan: Plan, guild: GuildId, channel: ChannelId, locale: String) -> Self {
        Self {
            id: TournamentId::default(),
            guild,
            channel,
            is_private: false,
            has_lost_channel: false,
            locale,
            plan,
            is_paused: false,
            reminded: None,
            arena_clock: None,
            stage: Stage::SignUp,
            entrants: Vec::new(),
            pairings: Vec::new(),
            revision: 1,
            created_at: Time::default(),
        }
    }

    pub(crate) fn place(&self) -> Place {
        Place { guild: Some(self.guild), channel: self.channel }
    }

    /// One in a private thread is seen from there alone, or by organisers once that thread is gone.
    pub(crate) fn is_visible_from(&self, place: Place, is_organiser: bool) -> bool {
        place.guild == Some(self.guild)
            && (!self.is_private
                || place.channel == self.channel
                || self.has_lost_channel && is_organiser)
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// Whether it has ended with results that decide its places.
    pub(crate) fn has_podium(&self) -> bool {
        matches!(self.stage, Stage::Over(Ending::Completed | Ending::NoPairing | Ending::Deserted))
            && self.pairings.iter().any(Pairing::was_played)
    }

    pub(crate) fn seed_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|it| it.person.as_ref().is_some_and(|it| it.id == user))
    }

    pub(crate) fn person(&self, seed: usize) -> Option<&Person> {
        self.entrants.get(seed)?.person.as_ref()
    }

    /// The seeds of those who are to be paired.
    pub(crate) fn playing(&self) -> impl Iterator<Item = usize> {
        (0..).zip(&self.entrants).filter_map(|(seed, it)| it.is_playing().then_some(seed))
    }

    /// The latest round that was paired; 0 before the first.
    pub(crate) fn round(&self) -> u16 {
        self.pairings.iter().map(|pairing| pairing.round).max().unwrap_or(0)
    }

    /// How many rounds it has with the present field. Before the start, what was asked for.
    pub(crate) fn rounds(&self) -> Option<u16> {
        let players = self.entrants.len();
        match self.plan.format {
            _ if self.pairings.is_empty() && self.stage != Stage::Running => {
                self.plan.format.asked_rounds()
            }
            Format::Swiss { .. } => self.swiss_rounds(0),
            Format::RoundRobin { is_double } => Some(all_play_all(players) << u8::from(is_double)),
            Format::Knockout => Some(players.next_power_of_two().ilog2() as u16),
            Format::Arena { .. } => None,
        }
    }

    /// Those that were asked for, as far as the field has opponents for them, with `newcomers` in it.
    pub(super) fn swiss_rounds(&self, newcomers: usize) -> Option<u16> {
        let asked = self.plan.format.asked_rounds()?;
        let histories = self.histories();
        let field = (0..histories.len()).filter(|&seed| self.takes_part(seed, &histories)).count();
        Some(asked.min(all_play_all(field + newcomers)).max(self.round()))
    }

    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.outcome.is_none())
    }

    /// The gravest thing that holds up a game, or all of them.
    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        let gone = self.has_lost_channel.then_some(Obstacle::ChannelGone);
        self.unfinished().filter_map(|pairing| pairing.obstacle).chain(gone).max()
    }

    /// Nobody is paired while it waits, and an arena's minutes stand.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_paused || self.obstacle() > Some(Obstacle::Refused)
    }

    /// Those of the earliest round that is still being played.
    pub(crate) fn byes(&self) -> impl Iterator<Item = &Pairing> {
        let round = self.unfinished().map(|pairing| pairing.round).min();
        self.pairings.iter().filter(move |it| it.black.is_none() && Some(it.round) == round)
    }
}

/// How many rounds it takes for everyone to meet everyone once.
pub(super) fn all_play_all(players: usize) -> u16 {
    players.next_multiple_of(2).saturating_sub(1) as u16
}
