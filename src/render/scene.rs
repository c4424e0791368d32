//! What one picture shows.

use crate::morris::{ByColor, Color, Draft, Ending, Line, Move, Points, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) position: Position,
    /// Made by the side that is not to move.
    pub(crate) last: Option<Move>,
    /// May be set while the position is unfinished: by resignation, agreement or the clock.
    pub(crate) outcome: Option<Finish>,
    /// A half-made move. The landing of [`Draft::Capturing`] is on the board already, as `last`.
    pub(crate) draft: Draft,
    /// The points that an idea is about.
    pub(crate) marks: Points,
    /// What the legal moves are worth to the side to move, best first.
    pub(crate) grades: Vec<(Move, Grade)>,
    pub(crate) players: ByColor<Nameplate>,
    /// The move's number in words, as in `Move 12`. May be empty.
    pub(crate) caption: String,
    /// The outcome in words, as in `White wins`.
    pub(crate) verdict: String,
    /// Why the game ended, as in `Resigned`. May be empty.
    pub(crate) cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Win,
    Draw,
    Loss,
    /// An estimated score, in percent.
    Estimate(u8),
}

/// Who plays a side. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nameplate {
    pub(crate) name: String,
    /// A rating, or the computer's level.
    pub(crate) strength: String,
    pub(crate) clock: String,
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
        Self { position, last, ..Self::default() }
    }

    /// This scene with a move half made.
    pub(crate) fn with_draft(self, draft: Draft) -> Self {
        match draft {
            Draft::Capturing(landing) => {
                let position = self.position.play_unchecked(landing);
                Self { position, last: Some(landing), draft, ..self }
            }
            _ => Self { draft, ..self },
        }
    }

    /// The last move closed a mill, and its side has yet to choose the piece to take.
    pub(crate) fn is_taking(&self) -> bool {
        matches!(self.draft, Draft::Capturing(_))
    }

    /// The side that has something to do.
    pub(crate) fn turn(&self) -> Color {
        if self.is_taking() { !self.position.turn() } else { self.position.turn() }
    }

    /// The pieces among which a capture is being chosen.
    pub(crate) fn takeable(&self) -> Points {
        if self.is_taking() {
            self.position.with_turn(self.turn()).takeable()
        } else {
            Points::NONE
        }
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
}
