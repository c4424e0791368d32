//! The terminal's questions about a half-named move, and what their answers mean.

use super::terminal::LANGUAGE;
use crate::i18n::say;
use crate::morris::{Misread, Move, Point, Position, Reading, read_move};

/// A move that lacks a part.
pub(super) struct Question {
    pub(super) reading: Reading,
    /// What raised the question. It may name a capture while the source is still open.
    pub(super) typed: String,
}

impl Question {
    pub(super) fn ask(&self, position: &Position) -> String {
        match self.reading {
            Reading::NeedsSource { to, sources } => {
                let choices = LANGUAGE.any_of(sources);
                say!(LANGUAGE, "terminal-ask-source", point = to, choices)
            }
            Reading::NeedsTarget { from } => {
                let choices = LANGUAGE.any_of(position.targets(Some(from)));
                say!(LANGUAGE, "terminal-ask-target", point = from, choices)
            }
            Reading::NeedsCapture { to, .. } | Reading::Move(Move { to, .. }) => {
                let choices = LANGUAGE.any_of(position.takeable());
                say!(LANGUAGE, "terminal-ask-capture", point = to, choices)
            }
        }
    }

    /// Whether typing `mv` as the answer would play it.
    pub(super) fn allows(&self, position: &Position, mv: Move) -> bool {
        matches!(self.answer(position, &mv.to_string()), Ok(Reading::Move(read)) if read == mv)
    }

    /// Reads `answer` as the missing part or, failing that, as a whole move.
    pub(super) fn answer(&self, position: &Position, answer: &str) -> Result<Reading, Misread> {
        let read = |text: String| read_move(position, &text);
        let completed = match self.reading {
            Reading::NeedsSource { to, .. } => {
                read(format!("{answer} {}", self.typed)).or_else(|_| read(format!("{answer} {to}")))
            }
            Reading::NeedsTarget { from } => read(format!("{from} {answer}")),
            Reading::NeedsCapture { from, to } | Reading::Move(Move { from, to, .. }) => {
                read(format!("{} {answer}", Move { from, to, take: None }))
            }
        };
        let picks_another_piece = |point| {
            matches!(self.reading, Reading::NeedsTarget { .. })
                && position.owner(point) == Some(position.turn())
        };
        // A wrong point must not be played as some other move.
        if completed.is_ok() || lone_point(answer).is_some_and(|point| !picks_another_piece(point))
        {
            return completed;
        }
        match read_move(position, answer) {
            Err(Misread::NotAMove) => completed,
            whole => whole,
        }
    }
}

/// The point that `text` names, if it names nothing else: only that is a move on the empty board.
fn lone_point(text: &str) -> Option<Point> {
    match read_move(&Position::START, text) {
        Ok(Reading::Move(mv)) => Some(mv.to),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLACING: &str = ".W./.W./.../.B..B./.../.../... w 7 7 0";
    const SLIDING: &str = "BBB/WWB/.../.B.BWW/BBW/BWW/.W. w 0 0 0";
    const FLYING: &str = "W../.../.../WB..../.../BB./.WB w 0 0 0";
    const TWO_CAN_CLOSE: &str = "BB./W../.../W.W..B/.../W../..B w 0 0 0";

    fn answered(position: &str, typed: &str, answer: &str) -> String {
        let position = position.parse().unwrap();
        let question =
            Question { reading: read_move(&position, typed).unwrap(), typed: typed.into() };
        match question.answer(&position, answer) {
            Ok(Reading::Move(mv)) => mv.to_string(),
            Ok(reading) => Question { reading, ..question }.ask(&position),
            Err(misread) => misread.to_string(),
        }
    }

    #[test]
    fn an_answer_completes_the_move_or_replaces_it() {
        for (position, typed, answer, means) in [
            (PLACING, "d5", "B4", "d5xb4"),
            (PLACING, "d5", "xb4", "d5xb4"),
            (PLACING, "d5", "take f4", "d5xf4"),
            (PLACING, "d5", "d5xf4", "d5xf4"),
            (PLACING, "d5", "a1", "no enemy piece stands on a1"),
            (PLACING, "d5", "xa1", "no enemy piece stands on a1"),
            (SLIDING, "g1", "from d1", "d1-g1"),
            (SLIDING, "g1", "d1-g1", "d1-g1"),
            (SLIDING, "g1", "d6-d5", "d6-d5"),
            (SLIDING, "g1", "d5", "the mover has no piece on d5"),
            (SLIDING, "d6", "to d5", "d6-d5"),
            (SLIDING, "d6", "a1", "a1 is not next to d6"),
            (SLIDING, "d6", "d1", "Where does d1 go: a1 or g1?"),
            (FLYING, "a1", "d1", "a1 closes a mill. Which piece do you take: b4, b2, d2 or g1?"),
            (FLYING, "d1-a1", "b4", "d1-a1xb4"),
            (TWO_CAN_CLOSE, "b4xg4", "b2", "b2-b4xg4"),
        ] {
            assert_eq!(answered(position, typed, answer), means, "{typed}, then {answer}");
        }
    }
}
