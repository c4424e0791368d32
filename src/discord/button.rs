//! Button ids: `1:<game>:<counter>:<verb>:<argument>`, the 1 being the format's version.
//!
//! An id holds all that a press needs, so buttons outlive the process. Released verbs keep their meaning.

use std::fmt;
use std::str::FromStr;

use super::puzzle_button::PuzzleTap;
use crate::game::{Game, GameId};
use crate::morris::{Move, Point};
use crate::store::{Layout, Reminders};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ButtonId {
    pub(super) game: GameId,
    /// The game's step; for an answer to an offer, the offer's revision.
    pub(super) counter: u32,
    pub(super) verb: Verb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Play(Move),
    Draft(Draft),
    /// A disabled key, which still needs an id of its own.
    Idle(Point),
    Menu,
    Accept,
    Decline,
    Withdraw,
    AnswerOffer(bool),
    ConfirmResignation,
    ConfirmAbort,
    KeepPlaying,
    /// Belongs to no game: the counter is a page.
    Leaderboard,
    /// Belongs to no game: the counter is the puzzle's number.
    Puzzle(PuzzleTap),
    /// The answer to `/morris forget`, which belongs to no game.
    Forget(bool),
    Run(Intent),
    /// The menu in place of a private message, this many pages of moves back.
    MenuPage(u8),
    /// From the menu's list. A capture may still have to be chosen.
    Pick(Move),
    ConfirmMove {
        mv: Move,
        typed: bool,
    },
    CancelMove(Move),
    Rematch,
    /// On a replay: the counter is the number of moves that it shows.
    Seek(Seek),
    PostAnimation,
    /// A turning point of a review; 0 is the overview.
    ReviewPage(u8),
    /// Belongs to no game, unless it is in a game's menu.
    Prefer(Preference),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preference {
    Reminders(Reminders),
    RefuseChallenges(bool),
    ConfirmMoves(bool),
    Layout(Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Seek {
    First,
    Back,
    Forward,
    Last,
}

/// What a key of the keypad does, in a game or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Play(Move),
    Draft(Draft),
    Idle(Point),
    Menu,
}

impl From<Key> for Verb {
    fn from(key: Key) -> Self {
        match key {
            Key::Play(mv) => Self::Play(mv),
            Key::Draft(draft) => Self::Draft(draft),
            Key::Idle(point) => Self::Idle(point),
            Key::Menu => Self::Menu,
        }
    }
}

/// As much of a move as has been chosen. It lives in button ids only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Draft {
    Blank,
    From(Point),
    /// A typed target that several pieces can reach.
    To(Point),
    /// A step that closes a mill, before the choice of capture.
    Step {
        from: Option<Point>,
        to: Point,
    },
}

/// What a command wants of a game, once it is known which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    /// As it was typed.
    Move(String),
    Board {
        share: bool,
    },
    Export,
    Hint,
    Review,
    Resign,
    Draw,
    Undo,
    Replay,
}

impl ButtonId {
    /// A button for the game as it stands.
    pub(super) fn of(game: &Game, verb: Verb) -> Self {
        Self { game: game.id, counter: game.step, verb }
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1:{}:{}:", self.game, self.counter)?;
        match &self.verb {
            Verb::Play(mv) => write!(f, "play:{mv}"),
            Verb::Draft(Draft::Blank) => write!(f, "back:"),
            Verb::Draft(Draft::From(point)) => write!(f, "from:{point}"),
            Verb::Draft(Draft::To(point)) => write!(f, "to:{point}"),
            &Verb::Draft(Draft::Step { from, to }) => {
                write!(f, "step:{}", Move { from, to, take: None })
            }
            Verb::Idle(point) => write!(f, "idle:{point}"),
            Verb::Leaderboard => write!(f, "leaderboard:"),
            Verb::Puzzle(tap) => write!(f, "puzzle:{tap}"),
            Verb::Menu => write!(f, "menu:"),
            Verb::Accept => write!(f, "accept:"),
            Verb::Decline => write!(f, "decline:"),
            Verb::Withdraw => write!(f, "withdraw:"),
            Verb::AnswerOffer(accepted) => write!(f, "answer:{accepted}"),
            Verb::ConfirmResignation => write!(f, "resign:confirm"),
            Verb::ConfirmAbort => write!(f, "resign:abort"),
            Verb::Prefer(Preference::Layout(layout)) => {
                write!(f, "layout:{}", <&str>::from(layout))
            }
            Verb::Forget(confirmed) => write!(f, "forget:{confirmed}"),
            Verb::KeepPlaying => write!(f, "resign:cancel"),
            Verb::Run(Intent::Move(typed)) => write!(f, "typed:{typed}"),
            Verb::Run(Intent::Board { share }) => write!(f, "board:{share}"),
            Verb::Run(Intent::Export) => write!(f, "export:"),
            Verb::Run(Intent::Resign) => write!(f, "resign:"),
            Verb::Run(Intent::Draw) => write!(f, "draw:"),
            Verb::Run(Intent::Undo) => write!(f, "undo:"),
            Verb::MenuPage(page) => write!(f, "moves:{page}"),
            Verb::Pick(mv) => write!(f, "pick:{mv}"),
            Verb::ConfirmMove { mv, typed: false } => write!(f, "confirm:{mv}"),
            Verb::ConfirmMove { mv, typed: true } => write!(f, "confirm-typed:{mv}"),
            Verb::CancelMove(mv) => write!(f, "cancel:{mv}"),
            Verb::Run(Intent::Hint) => write!(f, "hint:"),
            Verb::Run(Intent::Review) => write!(f, "review:"),
            Verb::ReviewPage(page) => write!(f, "review:{page}"),
            Verb::Rematch => write!(f, "rematch:"),
            Verb::Run(Intent::Replay) => write!(f, "replay:"),
            Verb::Seek(seek) => write!(f, "seek:{seek}"),
            Verb::PostAnimation => write!(f, "gif:"),
            Verb::Prefer(Preference::Reminders(how)) => write!(f, "remind:{}", <&str>::from(how)),
            Verb::Prefer(Preference::RefuseChallenges(on)) => write!(f, "no-challenges:{on}"),
            Verb::Prefer(Preference::ConfirmMoves(on)) => write!(f, "confirm-moves:{on}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct UnknownButton;

pub(super) fn field<T: FromStr>(text: &str) -> Result<T, UnknownButton> {
    text.parse().map_err(|_| UnknownButton)
}

impl FromStr for ButtonId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fields: Vec<&str> = text.splitn(5, ':').collect();
        let ["1", game, counter, verb, argument] = fields[..] else { return Err(UnknownButton) };
        let verb = match (verb, argument) {
            ("play", mv) => Verb::Play(field(mv)?),
            ("back", "") => Verb::Draft(Draft::Blank),
            ("from", point) => Verb::Draft(Draft::From(field(point)?)),
            ("to", point) => Verb::Draft(Draft::To(field(point)?)),
            ("step", step) => {
                field(step).map(|Move { from, to, .. }| Verb::Draft(Draft::Step { from, to }))?
            }
            ("idle", point) => Verb::Idle(field(point)?),
            ("leaderboard", "") => Verb::Leaderboard,
            ("puzzle", tap) => Verb::Puzzle(tap.parse()?),
            ("menu", "") => Verb::Menu,
            ("accept", "") => Verb::Accept,
            ("decline", "") => Verb::Decline,
            ("withdraw", "") => Verb::Withdraw,
            ("answer", accepted) => Verb::AnswerOffer(field(accepted)?),
            ("resign", "confirm") => Verb::ConfirmResignation,
            ("resign", "abort") => Verb::ConfirmAbort,
            ("layout", layout) => Verb::Prefer(Preference::Layout(field(layout)?)),
            ("resign", "cancel") => Verb::KeepPlaying,
            ("forget", confirmed) => Verb::Forget(field(confirmed)?),
            ("typed", typed) => Verb::Run(Intent::Move(typed.to_owned())),
            ("board", share) => Verb::Run(Intent::Board { share: field(share)? }),
            ("export", "") => Verb::Run(Intent::Export),
            ("resign", "") => Verb::Run(Intent::Resign),
            ("draw", "") => Verb::Run(Intent::Draw),
            ("undo", "") => Verb::Run(Intent::Undo),
            ("moves", page) => Verb::MenuPage(field(page)?),
            ("pick", mv) => Verb::Pick(field(mv)?),
            ("confirm", mv) => Verb::ConfirmMove { mv: field(mv)?, typed: false },
            ("confirm-typed", mv) => Verb::ConfirmMove { mv: field(mv)?, typed: true },
            ("cancel", mv) => Verb::CancelMove(field(mv)?),
            ("hint", "") => Verb::Run(Intent::Hint),
            ("review", "") => Verb::Run(Intent::Review),
            ("review", page) => Verb::ReviewPage(field(page)?),
            ("rematch", "") => Verb::Rematch,
            ("replay", "") => Verb::Run(Intent::Replay),
            ("seek", seek) => Verb::Seek(field(seek)?),
            ("gif", "") => Verb::PostAnimation,
            ("remind", how) => Verb::Prefer(Preference::Reminders(field(how)?)),
            ("no-challenges", on) => Verb::Prefer(Preference::RefuseChallenges(field(on)?)),
            ("confirm-moves", on) => Verb::Prefer(Preference::ConfirmMoves(field(on)?)),
            _ => return Err(UnknownButton),
        };
        Ok(Self { game: GameId(field(game)?), counter: field(counter)?, verb })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::seeded;

    #[test]
    fn released_ids_keep_their_spelling() {
        let verbs = "play:d6-d5xb4 back: from:d6 to:d5 step:d5 step:d6-d5 idle:a1 menu: accept: decline: \
                     undo: moves:1 pick:d5 confirm:d6 confirm-typed:d6 cancel:d6 rematch: remind:dm \
                     no-challenges:true confirm-moves:false leaderboard: replay: seek:back gif: \
                     hint: review: review:2 resign:abort layout:compact \
                     withdraw: answer:true resign:confirm resign:cancel typed:d6:x board:false resign: draw:";
        for id in verbs.split(' ').map(|verb| format!("1:12:3:{verb}")) {
            assert_eq!(id.parse::<ButtonId>().map(|parsed| parsed.to_string()), Ok(id));
        }
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_text_is_unknown_or_an_id_that_round_trips(
            text in "\\PC{0,30}|[12]:-?[0-9]{1,21}:[0-9]{1,11}:(play|step|from|typed|menu|x):(\\PC{0,4}|[a-g][1-7])",
        ) {
            if let Ok(id) = text.parse::<ButtonId>() {
                prop_assert_eq!(id.to_string().parse(), Ok(id));
            }
        }
    }
}
