//! When advice on a position would help in a game that is still being played.

use super::Game;
use crate::morris::Position;
use crate::morris::topology::{SYMMETRIES, image};

/// Unrelated games share openings that are shorter than this.
const TELLING_MOVES: usize = 6;

impl Game {
    /// Whether this game, imported or set up, would tell about `other`, an unfinished one between people.
    pub(crate) fn mirrors(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.line, &other.line);
        let shared = ours.len().min(theirs.len());
        let begins_alike = (shared >= TELLING_MOVES || ours.len() == theirs.len())
            && ours.start() == theirs.start()
            && ours.moves()[..shared] == theirs.moves()[..shared];
        // Another order of moves, or a mirrored board, reaches the same position.
        let passes_through = || {
            (theirs.len() >= TELLING_MOVES || self.is_set_up() || other.is_set_up())
                && ours.positions().iter().any(|it| other.stands_at(it))
        };
        (self.import.is_some() || self.is_set_up())
            && other.is_live()
            && other.computer().is_none()
            && (begins_alike || passes_through())
    }

    /// Even an earlier position of a game between people tells about the present one.
    pub(crate) fn may_be_analysed(&self) -> bool {
        !self.is_live() || self.computer().is_some()
    }

    pub(crate) fn is_set_up(&self) -> bool {
        !self.line.start().is_start()
    }

    /// Whether this game is under way at `position`, however that is turned or coloured, and in whichever
    /// variant. The empty board, which everyone knows, does not count.
    pub(crate) fn stands_at(&self, position: &Position) -> bool {
        self.is_live() && position.on_board() > 0 && are_alike(self.position(), position)
    }

    /// For a position that someone has chosen to ask about.
    pub(crate) fn forbids_analysis_of(&self, position: &Position) -> bool {
        self.computer().is_none() && self.stands_at(position)
    }

    /// For one that has merely come up in another game.
    pub(crate) fn forbids_advice_on(&self, position: &Position) -> bool {
        self.terms.rated && self.stands_at(position)
    }
}

fn are_alike(a: &Position, b: &Position) -> bool {
    let sides = [(a.turn(), b.turn()), (!a.turn(), !b.turn())];
    sides.iter().all(|&(in_a, in_b)| a.hand(in_a) == b.hand(in_b))
        && (0..SYMMETRIES).any(|symmetry| {
            let turned = |side| image(a.pieces(side).bits(), symmetry);
            sides.iter().all(|&(in_a, in_b)| turned(in_a) == b.pieces(in_b).bits())
        })
}
