//! How a button names a game, a turn, an offer or a tournament.
//!
//! A restored backup hands out numbers, versions and revisions a second time, while the old buttons are
//! still in chat. So each key adds something that cannot recur, and gives up its number only to
//! be checked against that.

use std::fmt;
use std::str::FromStr;

use super::button_id::UnknownButton;
use crate::game::{Game, GameId, Offer, Time, TournamentId};
use crate::tournament::Tournament;

/// A number, and when the thing that has it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dated<Number>(Number, Time);

pub(crate) type GameKey = Dated<GameId>;
pub(crate) type TournamentKey = Dated<TournamentId>;

/// A game in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnKey {
    pub(crate) game: GameKey,
    pub(crate) version: u32,
    checksum: u32,
}

/// One among several things of a kind that a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InGame<Number> {
    pub(crate) game: GameKey,
    pub(crate) number: Number,
}

/// By the revision at which it was made.
pub(crate) type OfferKey = InGame<Dated<u32>>;
/// By its edition.
pub(crate) type ReviewKey = InGame<u8>;

/// A way to name a game.
pub(crate) trait GameName: Copy + Send {
    fn number(self) -> GameId;
    /// Whether the game that has this number today is the one that was meant.
    fn fits(self, game: Option<&Game>) -> bool;
}

impl GameName for GameId {
    fn number(self) -> GameId {
        self
    }

    fn fits(self, _: Option<&Game>) -> bool {
        true
    }
}

impl GameName for GameKey {
    fn number(self) -> GameId {
        self.0
    }

    fn fits(self, game: Option<&Game>) -> bool {
        game.map(Game::key) == Some(self)
    }
}

impl GameName for TurnKey {
    fn number(self) -> GameId {
        self.game.0
    }

    /// A turn that has passed still fits: the game refuses a move in it, and says why.
    fn fits(self, game: Option<&Game>) -> bool {
        self.game.fits(game)
            && game.is_some_and(|it| self.version < it.version || self == it.turn_key())
    }
}

impl GameName for OfferKey {
    fn number(self) -> GameId {
        self.game.0
    }

    /// An offer that has closed still fits: the game refuses an answer to it, and says why.
    fn fits(self, game: Option<&Game>) -> bool {
        let fits = |game: &Game| match game.offer.filter(|it| it.revision == self.revision()) {
            Some(open) => game.offer_key(open) == self,
            None => self.revision() <= game.revision,
        };
        self.game.fits(game) && game.is_some_and(fits)
    }
}

impl OfferKey {
    pub(crate) fn revision(self) -> u32 {
        self.number.0
    }
}

impl TournamentKey {
    pub(crate) fn tournament(self) -> TournamentId {
        self.0
    }
}

impl Game {
    pub(crate) fn key(&self) -> GameKey {
        Dated(self.id, self.created_at)
    }

    pub(crate) fn turn_key(&self) -> TurnKey {
        let checksum = crc32fast::hash(self.position().to_string().as_bytes());
        TurnKey { game: self.key(), version: self.version, checksum }
    }

    pub(crate) fn offer_key(&self, offer: Offer) -> OfferKey {
        OfferKey { game: self.key(), number: Dated(offer.revision, offer.made_at) }
    }
}

impl Tournament {
    pub(crate) fn key(&self) -> TournamentKey {
        Dated(self.id, self.created_at)
    }
}

impl<Number: fmt::Display> fmt::Display for Dated<Number> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:x}", self.0, self.1.0)
    }
}

impl<Number: FromStr> FromStr for Dated<Number> {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (number, time) = text.split_once('@').ok_or(UnknownButton)?;
        let time = u64::from_str_radix(time, 16).map_err(|_| UnknownButton)?;
        Ok(Self(number.parse().map_err(|_| UnknownButton)?, Time(time.cast_signed())))
    }
}

impl fmt::Display for TurnKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{:x}", self.game, self.version, self.checksum)
    }
}

impl FromStr for TurnKey {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, '/');
        let mut read = || {
            let (game, version) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(Self { game, version, checksum: u32::from_str_radix(parts.next()?, 16).ok()? })
        };
        read().ok_or(UnknownButton)
    }
}

impl<Number: fmt::Display> fmt::Display for InGame<Number> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.game, self.number)
    }
}

impl<Number: FromStr> FromStr for InGame<Number> {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (game, number) = text.split_once('/').ok_or(UnknownButton)?;
        Ok(Self { game: game.parse()?, number: number.parse().map_err(|_| UnknownButton)? })
    }
}
