//! A game as it stood earlier, for looking at.

use super::{Game, Status};
use crate::morris::{Move, Position, positions};

impl Game {
    /// The start, then the position after each move.
    pub(crate) fn history(&self) -> Vec<Position> {
        positions(&self.moves.iter().map(|played| played.mv).collect::<Vec<Move>>())
    }

    /// The game after its first `kept` moves, or as it stands if it has no more. Only the board and
    /// the status go back, so the result must never be stored.
    pub(crate) fn rewound(&self, kept: usize) -> Self {
        let mut earlier = self.clone();
        if kept < self.moves.len() {
            earlier.moves.truncate(kept);
            earlier.position = earlier.history().pop().unwrap_or(Position::START);
            earlier.status = Status::Live;
        }
        earlier
    }
}
