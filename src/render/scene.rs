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

    /// A scene for each of a game's positions, the start included. Only the last can have an outcome.
    pub(crate) fn sequence(positions: &[Position], moves: &[Move]) -> Vec<Self> {
        let lasts = std::iter::once(None).chain(moves.iter().copied().map(Some));
        let scene = |(&position, last)| Self { position, last, outcome: None };
        let mut scenes: Vec<Self> = positions.iter().zip(lasts).map(scene).collect();
        if let Some(end) = scenes.last_mut() {
            *end = Self::new(end.position, end.last);
        }
        scenes
    }

    /// Whether this side lost for want of a move.
    pub(super) fn is_blocked(&self, color: Color) -> bool {
        self.position.ending() == Some(Ending::Blocked { winner: !color })
    }
}
