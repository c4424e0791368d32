//! The words that stand in a picture of a board.

use super::{Language, say};
use crate::morris::{Color, Ending, Line};
use crate::render::{Finish, Scene};

impl Language {
    /// With its outcome in words, and with the colours' names where it has no players.
    pub(crate) fn worded(self, mut scene: Scene) -> Scene {
        for color in Color::BOTH {
            if scene.players[color].name.is_empty() {
                scene.players[color].name = self.color(color);
            }
        }
        scene.verdict = match scene.outcome {
            Some(Finish::Won(side)) => say!(self, "picture-won", side),
            Some(Finish::Drawn) => say!(self, "picture-drawn"),
            Some(Finish::Aborted) => say!(self, "picture-no-result"),
            None => String::new(),
        };
        if let Some(ending) = scene.position.ending().filter(|_| scene.outcome.is_some()) {
            scene.cause = match ending {
                Ending::TwoPieces { .. } => say!(self, "picture-two-pieces"),
                Ending::Blocked { .. } => say!(self, "picture-blocked"),
                Ending::FiftyMoves => say!(self, "picture-fifty-moves"),
                Ending::FullBoard => say!(self, "picture-full-board"),
            };
        }
        scene
    }

    /// The empty board is at the first move.
    pub(crate) fn move_number(self, number: usize) -> String {
        say!(self, "picture-move", number = number.max(1))
    }

    /// A scene for each position of a line that has no players, the start included. While pieces are
    /// being placed, the hands tell how far the game has come.
    pub(crate) fn scenes(self, line: &Line) -> Vec<Scene> {
        let start = line.start();
        let placed = usize::from(start.rules().pieces - start.hand(Color::Black));
        let earlier = if start.hands_are_empty() { 0 } else { placed };
        let numbered = |(played, scene): (usize, Scene)| {
            let caption = self.move_number(earlier + line.number_after(played));
            self.worded(Scene { caption, ..scene })
        };
        Scene::sequence(line).into_iter().enumerate().map(numbered).collect()
    }
}
