//! Everything that is known about one match.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::{Alert, ChannelId, GameId, Moment, Outcome, Permitted, Place, Player, RatingChange};
use super::{
    Refusal, Seat, ShownRating, Terms, Theme, Time, TournamentId, Uptime, UserId, Viewpoint,
};
use crate::morris::{ByColor, Color, Level, Line, Move, Position, Rung, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Challenge,
    Live,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum OfferKind {
    Draw,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) kind: OfferKind,
    pub(crate) by: Color,
    /// The revision that made it, which its buttons carry.
    pub(crate) revision: u32,
    pub(crate) made_at: Time,
}

/// When one move was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    /// The game's version when the move was chosen.
    pub(crate) version: u32,
    pub(crate) at: Time,
    /// The mover's time after the move.
    pub(crate) clock_left: Option<Duration>,
}

/// In rising order. Each is given once while a move is awaited, and a warning makes a reminder needless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum NoticeKind {
    Reminder,
    Warning,
    /// The computer waits for the sake of fair play. The board says so, and nobody is pinged.
    MoveWithheld,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) kind: NoticeKind,
    /// The revision that gave it, which tells its message from earlier ones.
    pub(crate) revision: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Import {
    /// The only person who can reach the game.
    pub(crate) by: UserId,
    pub(crate) tags: Vec<(String, String)>,
}

/// What a rematch inherits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) previous: GameId,
    /// From the games before this one, by the colours of this one.
    pub(crate) half_points: ByColor<u32>,
}

/// The tournament that a game belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) tournament: TournamentId,
    /// Any text.
    pub(crate) name: String,
    pub(crate) round: u16,
}

/// What a game does to its players' ratings. Only a game that was loaded knows more than the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RatingEffect {
    /// Rated by its terms, but forfeited or too short to change the ratings.
    pub(crate) is_waived: bool,
    /// In the game's server and variant, while it is live.
    pub(crate) present: ByColor<Option<ShownRating>>,
    pub(crate) changes: ByColor<Option<RatingChange>>,
    /// The rung that Adaptive picks after this game, if it counted.
    pub(crate) next_rung: Option<Rung>,
}

/// The wait for the next move or answer. That of a finished match began with its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wait {
    pub(crate) began_at: Time,
    /// The same moment, for timers.
    pub(crate) since: Uptime,
    /// The board has changed and is not in chat yet, so the clock of the person to move stands.
    pub(crate) is_held: bool,
}

/// What the person who starts a match chooses.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) place: Place,
    pub(crate) locale: String,
    pub(crate) host: Player,
    pub(crate) guest: Player,
    /// The host's colour; `None` draws lots.
    pub(crate) color: Option<Color>,
    pub(crate) series: Option<Series>,
    pub(crate) terms: Terms,
    pub(crate) private: bool,
    pub(crate) start: Position,
    pub(crate) theme: Theme,
}

impl Setup {
    /// A public, casual game from the empty board, with the host as White.
    pub(crate) fn new(place: Place, locale: String, host: Player, guest: Player) -> Self {
        let (color, series, private) = (Some(Color::White), None, false);
        let (terms, start, theme) = (Terms::default(), Position::START, Theme::default());
        Self { place, locale, host, guest, color, series, terms, private, start, theme }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) id: GameId,
    pub(crate) place: Place,
    /// If its place is a public thread, that thread's channel.
    pub(crate) parent: Option<ChannelId>,
    /// The language of the place: the one that its admins chose, or else Discord's code for it.
    pub(crate) locale: String,
    pub(crate) seed: u64,
    pub(crate) seats: ByColor<Seat>,
    /// The side of the person who started the match.
    pub(crate) host: Color,
    /// Colours drawn by lot stay secret until the challenge is accepted.
    pub(crate) by_lot: bool,
    /// Set for a rematch.
    pub(crate) series: Option<Series>,
    pub(crate) event: Option<Event>,
    pub(crate) terms: Terms,
    pub(crate) theme: Theme,
    /// Against the computer, and shown to its player alone.
    pub(crate) private: bool,
    /// Its host was over a rate limit: a challenge does not ping, and a game is private unasked.
    pub(crate) quiet: bool,
    /// Set for a game that was played elsewhere.
    pub(crate) import: Option<Import>,
    pub(crate) status: Status,
    pub(crate) rating: RatingEffect,
    /// What the awaited player has been told since the last move or the start.
    pub(crate) notice: Option<Notice>,
    pub(crate) line: Line,
    /// One for each move of the line.
    pub(crate) stamps: Vec<Stamp>,
    pub(crate) offer: Option<Offer>,
    /// The version of the position: it rises with each move and each undo. Buttons and searches carry it.
    pub(crate) version: u32,
    /// Rises on any change.
    pub(crate) revision: u32,
    /// The last revision that changed what the board shows.
    pub(crate) board_revision: u32,
    pub(crate) created_at: Time,
    pub(crate) wait: Wait,
}

impl Game {
    /// A match that has no number until it is stored. The computer needs no challenge.
    pub(crate) fn new(setup: Setup, seed: u64, now: Moment) -> Self {
        let host = setup.color.unwrap_or(Color::BOTH[(seed % 2) as usize]);
        let player = |color: Color| if color == host { &setup.host } else { &setup.guest };
        Self {
            id: GameId::default(),
            place: setup.place,
            parent: None,
            seed,
            seats: ByColor::from_fn(|color| player(color).clone().into()),
            host,
            by_lot: setup.color.is_none(),
            series: setup.series,
            event: None,
            status: if setup.guest.level().is_some() { Status::Live } else { Status::Challenge },
            locale: setup.locale,
            terms: setup.terms,
            theme: setup.theme,
            private: setup.private,
            quiet: false,
            import: None,
            notice: None,
            rating: RatingEffect::default(),
            line: Line::new(setup.start),
            stamps: Vec::new(),
            offer: None,
            version: 0,
            revision: 1,
            board_revision: 1,
            created_at: now.time,
            wait: Wait { began_at: now.time, since: now.uptime, is_held: false },
        }
    }

    /// A tournament's game. It needs no challenge, so both players are told that it has begun.
    pub(crate) fn paired(setup: Setup, event: Event, seed: u64, now: Moment) -> Self {
        let mut game =
            Self { status: Status::Live, event: Some(event), ..Self::new(setup, seed, now) };
        Color::BOTH.into_iter().for_each(|side| game.seats[side].alert = Some(Alert::Begun));
        game.mark_board_changed(now);
        game
    }

    /// Whether giving up now would leave no result. A tournament needs one from every game.
    pub(crate) fn can_be_aborted(&self) -> bool {
        !self.have_both_moved() && self.event.is_none()
    }

    pub(crate) fn variant(&self) -> Variant {
        self.line.start().variant()
    }

    pub(crate) fn position(&self) -> &Position {
        self.line.position()
    }

    /// Whether `mv` was chosen at `version` and has not been taken back.
    pub(crate) fn was_played(&self, version: u32, mv: Move) -> bool {
        let mut played = self.stamps.iter().zip(self.line.moves());
        played.any(|(stamp, &it)| (stamp.version, it) == (version, mv))
    }

    pub(crate) fn player(&self, color: Color) -> &Player {
        &self.seats[color].player
    }

    pub(crate) fn side_of(&self, user: UserId) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.player(color).user() == Some(user))
    }

    pub(crate) fn computer(&self) -> Option<(Color, Level)> {
        Color::BOTH.into_iter().find_map(|color| Some((color, self.player(color).level()?)))
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.status == Status::Live
    }

    /// False for a challenge, whether it is still open or came to nothing.
    pub(crate) fn has_begun(&self) -> bool {
        self.is_live() || self.outcome().is_some_and(|outcome| !outcome.reason.ends_challenge())
    }

    /// The side whose move, or whose answer to the challenge, is awaited.
    pub(crate) fn awaited(&self) -> Option<Color> {
        match self.status {
            Status::Challenge => Some(!self.host),
            Status::Live => Some(self.position().turn()),
            Status::Over(_) => None,
        }
    }

    pub(crate) fn awaits(&self, user: UserId) -> bool {
        self.awaited().is_some_and(|color| self.player(color).user() == Some(user))
    }

    /// Players reach a game from anywhere, others only from its channel and that channel's public threads.
    pub(crate) fn is_visible_from(&self, viewpoint: &Viewpoint) -> bool {
        if let Some(import) = &self.import {
            return import.by == viewpoint.user;
        }
        self.side_of(viewpoint.user).is_some()
            || !self.private && viewpoint.is_in(self.place.channel)
    }

    /// Has the boards drawn again, though play has not changed.
    pub(crate) fn mark_for_redrawing(&mut self) {
        self.revision += 1;
        self.board_revision = self.revision;
    }

    /// The side of `user`, if they may act in this game now.
    pub(crate) fn playing_side(&self, user: UserId) -> Result<Color, Refusal> {
        self.require_live()?;
        self.side_of(user).ok_or(Refusal::NotAPlayer)
    }

    /// Whether `user` may move on a board that stood at `version`.
    pub(crate) fn require_turn(&self, user: UserId, version: u32) -> Permitted {
        self.require_turn_of(self.playing_side(user)?, version)
    }

    pub(super) fn require_turn_of(&self, side: Color, version: u32) -> Permitted {
        self.require_version(version)?;
        if side == self.position().turn() { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    pub(super) fn require_version(&self, version: u32) -> Permitted {
        if version == self.version { Ok(()) } else { Err(Refusal::Stale) }
    }

    pub(crate) fn require_begun(&self) -> Permitted {
        match self.status {
            _ if self.has_begun() => Ok(()),
            Status::Challenge => Err(Refusal::NotBegun),
            _ => Err(Refusal::ChallengeClosed),
        }
    }

    pub(super) fn require_live(&self) -> Permitted {
        match self.status {
            Status::Live => Ok(()),
            Status::Challenge => Err(Refusal::NotBegun),
            Status::Over(_) => Err(Refusal::GameOver),
        }
    }
}
