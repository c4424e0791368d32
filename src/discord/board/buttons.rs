//! The ids of the buttons on challenges, boards, offers and tournaments.

use std::fmt;
use std::str::FromStr;

use crate::discord::interaction::{
    GameKey, OfferKey, ReviewKey, TournamentKey, TurnKey, UnknownButton, buttons,
};
use crate::morris::{Draft, Move, Point, Tap};
use crate::store::Layout;

buttons! {
    pub(crate) enum KeyButton {
        Key { turn: TurnKey, key: Key } = "key",
    }
}

buttons! {
    /// The private menu that `⋯` opens.
    pub(crate) enum MenuButton {
        /// In place of a private message, this many pages of moves back.
        Page { game: GameKey, page: u8 } = "menu",
        Layout { game: GameKey, layout: Layout } = "menu-layout",
    }
}

buttons! {
    pub(crate) enum ChallengeButton {
        Accept { game: GameKey } = "accept",
        Decline { game: GameKey } = "decline",
        Withdraw { game: GameKey } = "withdraw",
        Rematch { game: GameKey } = "rematch",
    }
}

buttons! {
    pub(crate) enum AnswerButton {
        Answer { offer: OfferKey, accepted: bool } = "answer",
    }
}

buttons! {
    pub(crate) enum ReviewButton {
        Open { game: GameKey } = "review",
        Overview { review: ReviewKey } = "review-page",
        /// `shown` counts the moves made on the board: the mistake and its refutation, or the better line.
        Mistake { review: ReviewKey, ply: usize, shown: usize, tells_better: bool } = "mistake",
        /// The keypad on which a better move is looked for.
        Retry { review: ReviewKey, ply: usize, key: Key } = "retry",
        /// To the reader's next recent mistake after this one, in any game.
        Practise { game: GameKey, ply: usize } = "practise",
    }
}

buttons! {
    /// These open a message of their own, so that a private final board stays.
    pub(crate) enum FinalButton {
        Replay { game: GameKey } = "final-replay",
        AnotherLevel { game: GameKey } = "final-level",
    }
}

buttons! {
    pub(crate) enum TournamentButton {
        Join { tournament: TournamentKey } = "join",
        Leave { tournament: TournamentKey } = "leave",
        Start { tournament: TournamentKey } = "start-tournament",
        /// In a private message. Pages count from 0.
        Standings { tournament: TournamentKey, page: usize } = "standings",
        Cancel { tournament: TournamentKey, confirmed: bool } = "cancel-tournament",
    }
}

buttons! {
    pub(crate) enum CheckInButton {
        Here { game: GameKey } = "check-in",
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
            Self::Tap(Tap::Draft(Draft::Blank)) => write!(f, "back"),
            Self::Tap(Tap::Draft(Draft::From(point))) => write!(f, "from:{point}"),
            Self::Tap(Tap::Draft(Draft::To(point))) => write!(f, "to:{point}"),
            Self::Tap(Tap::Draft(Draft::Capturing(landing))) => write!(f, "capturing:{landing}"),
            Self::Idle(point) => write!(f, "idle:{point}"),
            Self::Menu => write!(f, "menu"),
        }
    }
}

impl FromStr for Key {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (verb, argument) = text.split_once(':').unwrap_or((text, ""));
        let draft = |draft| Self::Tap(Tap::Draft(draft));
        match (verb, argument.parse::<Move>(), argument.parse::<Point>()) {
            ("play", Ok(mv), _) => Ok(Self::Tap(Tap::Play(mv))),
            ("capturing", Ok(mv), _) => Ok(draft(Draft::Capturing(Move { take: None, ..mv }))),
            ("from", _, Ok(point)) => Ok(draft(Draft::From(point))),
            ("to", _, Ok(point)) => Ok(draft(Draft::To(point))),
            ("idle", _, Ok(point)) => Ok(Self::Idle(point)),
            _ if text == "back" => Ok(Self::BACK),
            _ if text == "menu" => Ok(Self::Menu),
            _ => Err(UnknownButton),
        }
    }
}
