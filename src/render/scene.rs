//! What one picture shows.

use crate::morris::{Color, Ending, Line, Move, Points, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) position: Position,
    /// Made by the side that is not to move.
    pub(crate) last: Option<Move>,
    /// May be set while the position is unfinished: by resignation, agreement or the clock.
    pub(crate) outcome: Option<Finish>,
    /// The last move closed a mill, and its side has yet to choose the piece to take.
    pub(crate) is_taking: bool,
    pub(crate) computer: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Won(Color),
    Drawn,
    Aborted,
}

impl Scene {
    /// A scene whose outcome follows from the rules.
    pub(crate) fn new(position: Position, last: Option<Move>) -> Self {
        let outcome = |ending: Ending| ending.winner().map_or(Finish::Drawn, Finish::Won);
        Self { outcome: position.ending().map(outcome), ..Self::unfinished(position, last) }
    }

    pub(crate) fn unfinished(position: Position, last: Option<Move>) -> Self {
        Self { position, last, outcome: None, is_taking: false, computer: None }
    }

    /// This scene once `step` has landed in a mill, before anything is taken.
    pub(crate) fn taking(self, step: Move) -> Self {
        let position = self.position.play_unchecked(step);
        Self { position, last: Some(step), is_taking: true, ..self }
    }

    /// The side that has something to do.
    pub(crate) fn turn(&self) -> Color {
        if self.is_taking { !self.position.turn() } else { self.position.turn() }
    }

    /// The pieces among which a capture is being chosen.
    pub(crate) fn takeable(&self) -> Points {
        let enemy = self.position.pieces(self.position.turn()).bits();
        Points::from_bits(if self.is_taking {
            self.position.rules().topology.takeable(enemy)
        } else {
            0
        })
    }

    /// A scene for each of a line's positions, the start included. Only the last can have an outcome.
    pub(crate) fn sequence(line: &Line) -> Vec<Self> {
        let lasts = std::iter::once(None).chain(line.moves().iter().copied().map(Some));
        let scene = |(&position, last)| Self::unfinished(position, last);
        let mut scenes: Vec<Self> = line.positions().iter().zip(lasts).map(scene).collect();
        if let Some(end) = scenes.last_mut() {
            *end = Self::new(end.position, end.last);
        }
        scenes
    }

    /// Whether this side lost for want of a move.
    pub(super) fn is_blocked(&self, color: Color) -> bool {
        !self.is_taking && self.position.ending() == Some(Ending::Blocked { winner: !color })
    }
}
