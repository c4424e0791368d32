//! What one picture shows.

use crate::morris::{Color, Ending, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) position: Position,
    /// Made by the side that is not to move.
    pub(crate) last: Option<Move>,
    /// May be set while the position is unfinished: by resignation, agreement or the clock.
    pub(crate) outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Color),
    Drawn,
    Aborted,
}

impl Scene {
    /// A scene whose outcome follows from the rules.
    pub(crate) fn new(position: Position, last: Option<Move>) -> Self {
        let outcome = |ending: Ending| ending.winner().map_or(Outcome::Drawn, Outcome::Won);
        Self { position, last, outcome: position.ending().map(outcome) }
    }

    /// Whether this side lost for want of a move.
    pub(super) fn is_blocked(&self, color: Color) -> bool {
        self.position.ending() == Some(Ending::Blocked { winner: !color })
    }
}
