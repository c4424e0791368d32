//! Everything that is known about one tournament.

use std::time::Duration;

use crate::game::{ChannelId, GameId, GuildId, Outcome, Person, Place, Reason, Terms, Time};
use crate::game::{TournamentId, UserId};
use crate::morris::{Color, Variant};

/// The kebab-case names are stored. The start fits the rounds to the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIs)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Swiss { rounds: Option<u16> },
    RoundRobin { rounds: Option<u16> },
    Arena { minutes: u16 },
}

impl Format {
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    pub(crate) fn most_players(self) -> usize {
        if self.is_round_robin() { 16 } else { 256 }
    }

    pub(crate) fn rounds(self) -> Option<u16> {
        match self {
            Self::Swiss { rounds } | Self::RoundRobin { rounds } => rounds,
            Self::Arena { .. } => None,
        }
    }

    /// How long an arena pairs its players.
    pub(crate) fn minutes(self) -> Option<u16> {
        if let Self::Arena { minutes } = self { Some(minutes) } else { None }
    }
}

/// What the organiser chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Any text.
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) variant: Variant,
    /// They always include a clock, so that no round waits for ever.
    pub(crate) terms: Terms,
    /// Once the tournament has begun, when it did.
    pub(crate) starts_at: Option<Time>,
}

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
    /// The bot can no longer post in its channel.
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
}

impl Entrant {
    pub(crate) const FORMER: Self =
        Self { person: None, rating: 0, presence: Presence::Left, is_late: false };

    pub(crate) fn is_playing(&self) -> bool {
        self.presence == Presence::Playing
    }
}

/// Two entrants, by their seeds, or one who has no opponent in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) round: u16,
    pub(crate) white: usize,
    pub(crate) black: Option<usize>,
    /// `None` where the outcome was clear without a game.
    pub(crate) game: Option<GameId>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) ended_at: Option<Time>,
}

impl Pairing {
    pub(super) fn new(round: u16, white: usize, black: usize) -> Self {
        Self { round, white, black: Some(black), game: None, outcome: None, ended_at: None }
    }

    /// A round without an opponent, which may be worth a point.
    pub(super) fn bye(round: u16, seed: usize, scores: bool, now: Time) -> Self {
        let alone = Self { black: None, ..Self::new(round, seed, seed) };
        alone.unplayed(scores.then_some(Color::White), now)
    }

    pub(super) fn unplayed(self, winner: Option<Color>, now: Time) -> Self {
        let outcome = Some(Outcome { winner, reason: Reason::Forfeit });
        Self { outcome, ended_at: Some(now), ..self }
    }

    pub(crate) fn seed(&self, side: Color) -> Option<usize> {
        if side == Color::White { Some(self.white) } else { self.black }
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = (Color, usize)> {
        Color::BOTH.into_iter().filter_map(|side| Some((side, self.seed(side)?)))
    }

    pub(super) fn half_points(&self, side: Color) -> u32 {
        self.outcome.map_or(0, |outcome| outcome.half_points(side))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tournament {
    pub(crate) id: TournamentId,
    pub(crate) guild: GuildId,
    pub(crate) channel: ChannelId,
    /// The language of its card and its boards.
    pub(crate) locale: String,
    pub(crate) plan: Plan,
    pub(crate) stage: Stage,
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
            locale,
            plan,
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

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// Whether it has ended with results that decide its places.
    pub(crate) fn has_podium(&self) -> bool {
        let was_played = |pairing: &Pairing| {
            pairing.game.is_some() && pairing.outcome.is_some_and(Outcome::has_result)
        };
        matches!(self.stage, Stage::Over(Ending::Completed | Ending::NoPairing | Ending::Deserted))
            && self.pairings.iter().any(was_played)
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
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.outcome.is_none())
    }

    /// When an arena stops pairing.
    pub(crate) fn closes_at(&self) -> Option<Time> {
        Some(
            self.plan.starts_at? + Duration::from_secs(60 * u64::from(self.plan.format.minutes()?)),
        )
    }
}
