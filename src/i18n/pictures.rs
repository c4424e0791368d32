//! The words that stand in a picture of a board.

use super::{Language, say};
use crate::morris::{Color, Line};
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
        scene
    }

    /// The empty board is at the first move.
    pub(crate) fn move_number(self, number: usize) -> String {
        say!(self, "picture-move", number = number.max(1))
    }

    /// A scene for each position of a line that has no players, the start included.
    pub(crate) fn scenes(self, line: &Line) -> Vec<Scene> {
        let numbered = |(played, scene): (usize, Scene)| {
            self.worded(Scene { caption: self.move_number(line.number_after(played)), ..scene })
        };
        Scene::sequence(line).into_iter().enumerate().map(numbered).collect()
    }
}
