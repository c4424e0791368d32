//! How a match ended.

use crate::morris::{Color, Ending};

/// The kebab-case names are stored, and select messages in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reason {
    TwoPieces,
    Blocked,
    FiftyMoves,
    FullBoard,
    Resignation,
    Agreement,
    /// An admin named the winner.
    Awarded,
    /// An admin declared a draw.
    RuledDraw,
    /// An admin called the challenge off.
    Cancelled,
    /// The loser's flag fell.
    Time,
    /// The loser was idle for too long.
    Abandoned,
    /// The game ended, other than by a ruling, before both sides had moved.
    Aborted,
    /// In a tournament, the loser made no first move in time. With no winner, neither came.
    NoShow,
    /// In a tournament, the loser was removed, or gave up before both sides had moved.
    Forfeit,
    Declined,
    Withdrawn,
    Expired,
    /// An admin took the result away, and any rating change with it.
    Voided,
    /// An imported record names the winner, and its last position does not.
    RecordedWin,
    RecordedDraw,
    /// An imported record has no result.
    Unrecorded,
}

impl Reason {
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    /// Whether this ends a challenge, so that no game took place.
    pub(crate) fn ends_challenge(self) -> bool {
        matches!(self, Self::Declined | Self::Withdrawn | Self::Expired | Self::Cancelled)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) winner: Option<Color>,
    pub(crate) reason: Reason,
}

impl Outcome {
    /// Without a winner, a match is either drawn or has no result.
    pub(crate) fn is_draw(self) -> bool {
        use Reason::{Agreement, FiftyMoves, FullBoard, RecordedDraw, RuledDraw};
        matches!(self.reason, FiftyMoves | FullBoard | Agreement | RuledDraw | RecordedDraw)
    }

    pub(crate) fn has_result(self) -> bool {
        self.winner.is_some() || self.is_draw()
    }

    /// Whether a tournament's point was given without being played for. Such a game is never rated.
    pub(crate) fn is_forfeit(self) -> bool {
        matches!(self.reason, Reason::NoShow | Reason::Forfeit)
    }

    pub(crate) fn half_points(self, side: Color) -> u32 {
        if self.winner == Some(side) { 2 } else { self.is_draw().into() }
    }

    pub(crate) fn score(self) -> &'static str {
        if self.has_result() { Ending::score(self.winner) } else { "*" }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        let reason = match ending {
            Ending::TwoPieces { .. } => Reason::TwoPieces,
            Ending::Blocked { .. } => Reason::Blocked,
            Ending::FiftyMoves => Reason::FiftyMoves,
            Ending::FullBoard => Reason::FullBoard,
        };
        Self { winner: ending.winner(), reason }
    }
}
