//! The ids of the buttons on challenges, boards, offers and tournaments.

use std::fmt;
use std::fmt::Debug;
use std::str::FromStr;

use crate::discord::interaction::{UnknownButton, buttons};
use crate::game::{GameId, TournamentId};
use crate::morris::{Draft, Move, Point, Tap};
use crate::store::Layout;

buttons! {
    pub(crate) enum KeyButton {
        Key { game: GameId, step: u32, key: Key } = [game, step, key],
    }
}

buttons! {
    /// The private menu that `⋯` opens.
    pub(crate) enum MenuButton {
        /// In place of a private message, this many pages of moves back.
        Page { game: GameId, page: u8 } = [game, _, "moves", page],
        Layout { game: GameId, layout: Layout } = [game, _, "menu-layout", layout],
    }
}

buttons! {
    pub(crate) enum ChallengeButton {
        Accept { game: GameId } = [game, _, "accept", ""],
        Decline { game: GameId } = [game, _, "decline", ""],
        Withdraw { game: GameId } = [game, _, "withdraw", ""],
        Rematch { game: GameId } = [game, _, "rematch", ""],
    }
}

buttons! {
    pub(crate) enum AnswerButton {
        /// `revision` is the one that made the offer.
        Answer { game: GameId, revision: u32, accepted: bool } = [game, revision, "answer", accepted],
    }
}

buttons! {
    pub(crate) enum ReviewButton {
        Open { game: GameId } = [game, _, "review", ""],
        /// A turning point; 0 is the overview.
        Page { game: GameId, page: u8 } = [game, _, "review", page],
        /// `shown` counts the moves made on the board: the mistake, and then its refutation.
        Mistake { game: GameId, ply: usize, shown: usize, tells_better: bool } =
            [game, ply, "mistake", shown, tells_better],
        /// The keypad on which a better move is looked for.
        Retry { game: GameId, ply: usize, key: Key } = [game, ply, "retry", key],
    }
}

buttons! {
    /// These open a message of their own, so that a private final board stays.
    pub(crate) enum FinalButton {
        Replay { game: GameId } = [game, _, "final", "replay"],
        AnotherLevel { game: GameId } = [game, _, "final", "level"],
    }
}

buttons! {
    pub(crate) enum TournamentButton {
        Join { id: TournamentId } = [id, _, "tournament", "join"],
        Leave { id: TournamentId } = [id, _, "tournament", "leave"],
        Start { id: TournamentId } = [id, _, "tournament", "start"],
        /// In a private message. Pages count from 0.
        Standings { id: TournamentId, page: usize } = [id, page, "tournament", "standings"],
        Cancel { id: TournamentId, confirmed: bool } = [id, _, "tournament", "cancel", confirmed],
    }
}

/// What a key of the keypad does, in a game or on a private board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Tap(Tap),
    /// A disabled key, which still needs an id of its own.
    Idle(Point),
    Menu,
}

impl Key {
    pub(crate) const BACK: Self = Self::Tap(Tap::Draft(Draft::Blank));
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap(Tap::Play(mv)) => write!(f, "play:{mv}"),
            Self::Tap(Tap::Draft(Draft::Blank)) => write!(f, "back:"),
            Self::Tap(Tap::Draft(Draft::From(point))) => write!(f, "from:{point}"),
            Self::Tap(Tap::Draft(Draft::To(point))) => write!(f, "to:{point}"),
            Self::Tap(Tap::Draft(Draft::Step(step))) => write!(f, "step:{step}"),
            Self::Idle(point) => write!(f, "idle:{point}"),
            Self::Menu => write!(f, "menu:"),
        }
    }
}

impl FromStr for Key {
    type Err = UnknownButton;

    /// Puzzles once left out the colon after a verb with no argument.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (verb, argument) = text.split_once(':').unwrap_or((text, ""));
        let draft = |draft| Self::Tap(Tap::Draft(draft));
        match (verb, argument.parse::<Move>(), argument.parse::<Point>()) {
            ("play", Ok(mv), _) => Ok(Self::Tap(Tap::Play(mv))),
            ("step", Ok(mv), _) => Ok(draft(Draft::Step(Move { take: None, ..mv }))),
            ("from", _, Ok(point)) => Ok(draft(Draft::From(point))),
            ("to", _, Ok(point)) => Ok(draft(Draft::To(point))),
            ("idle", _, Ok(point)) => Ok(Self::Idle(point)),
            ("back", ..) if argument.is_empty() => Ok(Self::BACK),
            ("menu", ..) if argument.is_empty() => Ok(Self::Menu),
            _ => Err(UnknownButton),
        }
    }
}
