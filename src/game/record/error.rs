//! Why a text is not a record. `Language::record_error` has the words.

use crate::morris::{Color, Misread, ParsePositionError, Point, Points, Variant};

/// Enough of the text to find it again.
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecordError {
    /// Which game of the text, from 1.
    pub(crate) game: usize,
    /// `None` when the text as a whole is at fault.
    pub(crate) line: Option<usize>,
    pub(crate) problem: Problem,
}

/// Every `String` is the writer's own text, shortened and on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Empty,
    TooLarge,
    TooManyMoves,
    TooManyTags,
    TooDeep,
    Unclosed(char),
    Unopened(char),
    BadTag(String),
    Variant(String),
    Position(Variant, ParsePositionError),
    /// A start in a notation that is neither ours nor Sanmill's.
    UnknownStart(String),
    /// No variant is named, and the standard rules have this problem with the moves.
    FitsOnly(Variant, Box<Self>),
    /// A tag that says something else than an earlier one.
    Contradiction(String),
    UnknownResult(String),
    /// Numbers outside PlayOK's own form, where they may be points, seconds or move numbers.
    BareNumbers,
    /// A table does not show which columns hold the moves, or in which order.
    Columns,
    /// A move is marked as Black's, and White's of this number is missing.
    WhiteMissing(usize),
    Misnumbered {
        expected: usize,
        found: usize,
    },
    WrongResult {
        given: &'static str,
        actual: &'static str,
    },
    Move {
        number: usize,
        side: Color,
        text: String,
        why: BadMove,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadMove {
    Misread(Misread),
    NoSource { to: Point, sources: Points },
    NoTarget(Point),
}

/// A problem and its line.
pub(super) type Located = (usize, Problem);
pub(super) type Parsed<T = ()> = Result<T, Located>;

pub(super) fn quote(text: &str) -> String {
    let text = crate::bidi::plain(text);
    let mut chars = text.trim().chars();
    let mut quoted: String = chars.by_ref().take(LONGEST_QUOTE).collect();
    quoted.extend(chars.next().map(|_| '…'));
    quoted
}
