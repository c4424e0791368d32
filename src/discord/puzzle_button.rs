//! The argument of a puzzle's button. The id's counter is the puzzle's number.

use std::fmt;
use std::str::FromStr;

use super::button::{ButtonId, Draft, Key, UnknownButton, Verb, field};
use crate::game::GameId;
use crate::morris::Move;
use crate::puzzle::{Difficulty, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PuzzleTap {
    /// The keypad, after this many of the solver's moves.
    Key(u8, Key),
    Solution,
    Another(Difficulty),
}

impl PuzzleTap {
    pub(super) fn id(self, puzzle: &Puzzle) -> ButtonId {
        ButtonId { game: GameId(0), counter: puzzle.number, verb: Verb::Puzzle(self) }
    }
}

impl fmt::Display for PuzzleTap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Solution => write!(f, "solution"),
            Self::Another(difficulty) => write!(f, "another:{}", <&str>::from(difficulty)),
            Self::Key(turn, Key::Play(mv)) => write!(f, "{turn}:play:{mv}"),
            Self::Key(turn, Key::Draft(Draft::Blank)) => write!(f, "{turn}:back"),
            Self::Key(turn, Key::Draft(Draft::From(point))) => write!(f, "{turn}:from:{point}"),
            Self::Key(turn, Key::Draft(Draft::To(point))) => write!(f, "{turn}:to:{point}"),
            Self::Key(turn, Key::Draft(Draft::Step { from, to })) => {
                write!(f, "{turn}:step:{}", Move { from, to, take: None })
            }
            Self::Key(turn, Key::Idle(point)) => write!(f, "{turn}:idle:{point}"),
            Self::Key(turn, Key::Menu) => write!(f, "{turn}:menu"),
        }
    }
}

impl FromStr for PuzzleTap {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (turn, key) = match text.split(':').collect::<Vec<_>>()[..] {
            ["solution"] => return Ok(Self::Solution),
            ["another", difficulty] => return field(difficulty).map(Self::Another),
            [turn, "play", mv] => (turn, Key::Play(field(mv)?)),
            [turn, "back"] => (turn, Key::Draft(Draft::Blank)),
            [turn, "from", point] => (turn, Key::Draft(Draft::From(field(point)?))),
            [turn, "to", point] => (turn, Key::Draft(Draft::To(field(point)?))),
            [turn, "step", step] => {
                let Move { from, to, .. } = field(step)?;
                (turn, Key::Draft(Draft::Step { from, to }))
            }
            [turn, "idle", point] => (turn, Key::Idle(field(point)?)),
            [turn, "menu"] => (turn, Key::Menu),
            _ => return Err(UnknownButton),
        };
        Ok(Self::Key(field(turn)?, key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_ids_keep_their_spelling() {
        let taps = "solution another:hard 0:play:d6-d5xb4 1:back 2:from:d6 2:to:d6 3:step:d6-d5 \
                    0:idle:a1 0:menu";
        for id in taps.split(' ').map(|tap| format!("1:0:17:puzzle:{tap}")) {
            assert_eq!(id.parse::<ButtonId>().map(|parsed| parsed.to_string()), Ok(id));
        }
    }
}
