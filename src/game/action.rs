//! What players and admins can do to a match, and why they may be refused.

use super::{ChannelId, GameId, GuildId, Person, Place};
use crate::morris::{Color, Illegal, Move};

#[derive(Clone, Debug)]
pub(crate) enum Actor {
    Person(Person),
    Computer,
    /// Someone with Manage Server there, or for a tournament's game an organiser.
    Admin(GuildId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Accept,
    Decline,
    Withdraw,
    /// `mv` was chosen while the board stood at `version`.
    Play {
        version: u32,
        mv: Move,
    },
    Resign,
    /// A resignation that was confirmed as costing nothing, so it holds only until both have moved.
    Abort,
    /// The actor is about to be shown a hint for the board at `version`.
    TakeHint {
        version: u32,
    },
    /// To a person. If they have offered one too, the draw is agreed.
    OfferDraw,
    /// The computer answers at once: `agreed` is its verdict on the position at `version`.
    AskComputerForDraw {
        version: u32,
        agreed: bool,
    },
    /// The actor's last move, as of `version` if one is given. To a person this is an offer.
    Undo {
        version: Option<u32>,
    },
    AnswerOffer {
        revision: u32,
        accepted: bool,
    },
    /// The game's channel is gone, and a player carries on elsewhere.
    Relocate(Place),
    /// Ends a game or a challenge that is still open.
    Rule(Ruling),
    /// Changes the result of a finished game.
    Correct(Ruling),
    /// Black shows that they came to a tournament's game in which White has yet to move.
    CheckIn,
    /// Perfect has lost the use of its solution, and plays on as Expert.
    Demote,
}

/// How a server's admin ends one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Void,
    Win(Color),
    Draw,
    /// This side is removed from the game's tournament.
    Forfeit(Color),
    /// The game's tournament was cancelled.
    Abort,
}

pub(super) type Permitted = Result<(), Refusal>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoSuchGame,
    NotAPlayer,
    Banned,
    OpponentBanned,
    RatedNotAllowed,
    AlreadyVoid,
    SameResult,
    /// A finished game against the computer.
    OnlyVoidable,
    NotYourTurn,
    Stale,
    NotBegun,
    GameOver,
    Illegal(Illegal),
    SelfChallenge,
    AlreadyChallenged(GameId),
    TooManyGames(u32),
    TooManyChallenges(u32),
    OwnChallenge,
    NotYourChallenge,
    OpenToAll,
    NotTheChallenger,
    ChallengeClosed,
    OfferOpen,
    OneOfferPerMove,
    OwnOffer,
    OfferClosed,
    AnswerFirst,
    NothingToUndo,
    UndoInRatedGame,
    RematchExists(GameId),
    NoRematch,
    NoChallenges,
    HintBetweenPeople,
    ReviewUnfinished,
    NoMovesToReview(GameId),
    AnalysisWithheld,
    RatedFromPosition,
    PositionOver,
    /// The server keeps public posts to this channel.
    Elsewhere(ChannelId),
    NoSuchTournament,
    TooManyTournaments(u32),
    TournamentBegun,
    TournamentOver,
    TournamentFull(usize),
    TooFewPlayers,
    AlreadyJoined,
    NotJoined,
    RemovedByOrganiser,
    NoMorePairings,
    /// A round robin or a knockout has begun.
    ScheduleFixed,
    /// A Swiss is half way through.
    EntriesClosed,
    /// A Swiss cannot have fewer rounds than these.
    RoundsPaired(u16),
    AlreadyPaused,
    NotPaused,
    CannotPost,
    UndoInTournament,
    /// In a tournament, before both sides have moved.
    EarlyDraw,
    /// The person has too many jobs waiting.
    QueueFull,
    /// An analysis failed, or the process is ending.
    Interrupted,
}
