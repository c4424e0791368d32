//! What is wrong with a record, in words, for the bot and the terminal alike.

use super::{Language, say};
use crate::game::{BadMove, Problem, Record, RecordError};
use crate::game::{DEEPEST_VARIATION, LARGEST_RECORD, MOST_MOVES, MOST_TAGS};
use crate::morris::{DRAW_COUNT, Line, Misread, Position, Variant};
use crate::morris::{InvalidPosition, ParsePositionError};

impl Language {
    /// `quote` makes the record's own text safe for where the message goes.
    pub(crate) fn record_error(self, error: &RecordError, quote: fn(&str) -> String) -> String {
        let problem = self.problem(&error.problem, quote);
        match (error.game, error.line) {
            (_, None) => problem,
            (1, Some(line)) => say!(self, "record-at-line", line, problem),
            (game, Some(line)) => say!(self, "record-in-game", game, line, problem),
        }
    }

    /// The note on a game that went on past our 50-move draw.
    pub(crate) fn past_draw(self, line: &Line) -> Option<String> {
        let number = line.number_after(line.overrun_draw()?);
        Some(say!(self, "record-past-draw", number, most = DRAW_COUNT))
    }

    /// The note on a game whose variant only the moves told.
    pub(crate) fn inferred_variant(self, record: &Record) -> Option<String> {
        Some(say!(self, "record-inferred-variant", name = record.inferred_variant()?.name()))
    }

    fn problem(self, problem: &Problem, quote: fn(&str) -> String) -> String {
        match problem {
            Problem::Empty => say!(self, "record-empty"),
            Problem::TooLarge => say!(self, "record-too-large", most = LARGEST_RECORD / 1024),
            Problem::TooManyMoves => say!(self, "record-too-many-moves", most = MOST_MOVES),
            Problem::TooManyTags => say!(self, "record-too-many-tags", most = MOST_TAGS),
            Problem::TooDeep => say!(self, "record-too-deep", most = DEEPEST_VARIATION),
            Problem::Unclosed(bracket) => say!(self, "record-unclosed", text = bracket.to_string()),
            Problem::Unopened(bracket) => say!(self, "record-unopened", text = bracket.to_string()),
            Problem::BadTag(text) => say!(self, "record-bad-tag", text = quote(text)),
            Problem::Variant(name) => say!(self, "record-variant", text = quote(name)),
            Problem::Position(variant, error) => self.bad_position(*variant, *error),
            Problem::UnknownStart(text) => say!(self, "record-unknown-start", text = quote(text)),
            Problem::FitsOnly(variant, problem) => {
                let problem = self.problem(problem, quote);
                say!(self, "record-fits-only", problem, name = variant.name())
            }
            Problem::Contradiction(text) => say!(self, "record-contradiction", text = quote(text)),
            Problem::UnknownResult(text) => say!(self, "record-unknown-result", text = quote(text)),
            Problem::BareNumbers => say!(self, "record-bare-numbers"),
            Problem::Columns => say!(self, "record-columns"),
            Problem::WhiteMissing(number) => say!(self, "record-white-missing", number = *number),
            Problem::Misnumbered { expected, found } => {
                say!(self, "record-misnumbered", expected = *expected, text = format!("{found}."))
            }
            Problem::WrongResult { given, actual } => {
                say!(self, "record-wrong-result", text = *given, actual = *actual)
            }
            Problem::Move { number, side, text, why } => {
                let (text, reason) = (quote(text), self.bad_move(why));
                say!(self, "record-bad-move", number = *number, side = *side, text, reason)
            }
        }
    }

    pub(crate) fn bad_position(self, variant: Variant, error: ParsePositionError) -> String {
        use {InvalidPosition as Invalid, ParsePositionError as Error};
        let reason = match error {
            Error::Fields | Error::Board | Error::Turn | Error::Number | Error::SanmillFields => {
                let position = Position::start(variant).to_string();
                return say!(self, "position-unreadable", position);
            }
            Error::Miscounted | Error::Invalid(Invalid::Overlap) => {
                say!(self, "position-miscounted")
            }
            Error::CaptureDue => say!(self, "position-capture-due"),
            Error::Invalid(Invalid::TooManyPieces(most)) => say!(self, "position-too-many", most),
            Error::Invalid(Invalid::CountTooHigh) => say!(self, "position-count-too-high"),
            Error::Invalid(Invalid::CountWhilePlacing) => {
                say!(self, "position-count-while-placing")
            }
        };
        say!(self, "position-impossible", reason)
    }

    fn bad_move(self, why: &BadMove) -> String {
        match why {
            BadMove::Misread(Misread::NotAPoint(text)) => {
                say!(self, "record-off-board", text = text.as_str())
            }
            BadMove::Misread(misread) => self.misread(misread),
            BadMove::NoSource { to, sources } => {
                say!(self, "record-which-piece", point = to.name(), choices = self.any_of(*sources))
            }
            BadMove::NoTarget(from) => say!(self, "record-no-target", point = from.name()),
        }
    }
}
