//! The picture: a [`Scene`] becomes pixels, and the pixels a PNG.
//!
//! Everything is drawn once, as sprites. A picture is a copy of the backdrop with sprites stamped on it.

mod advice;
mod animation;
mod board;
mod bracket;
mod canvas;
mod chart;
mod crosstable;
mod evaluation;
mod icons;
mod layout;
mod lesson;
mod palette;
mod pen;
mod scene;
mod sprites;
mod trail;

#[cfg(test)]
mod tests;
#[cfg(test)]
mod tournament_tests;

use crate::morris::Move;
use crate::tournament::Crosstable;
pub(crate) use animation::{Animator, Gif};
pub(crate) use bracket::Bracket;
pub(crate) use canvas::RenderError;
pub(crate) use crosstable::CROSSTABLE_ROWS;
pub(crate) use evaluation::Evaluation;
pub(crate) use pen::can_write;
pub(crate) use scene::{Finish, Scene};
use sprites::sprites;

/// Draws the static parts now, so that the first board is as quick as the rest.
pub(crate) fn warm_up() {
    let _ = sprites();
}

/// Anything that can be drawn as one picture.
#[derive(Clone, Debug)]
pub(crate) enum Figure {
    Board(Scene),
    /// A `good` move, a `bad` one or both, marked before they are made.
    Advice {
        scene: Scene,
        good: Option<Move>,
        bad: Option<Move>,
    },
    Evaluation(Evaluation),
    Crosstable(Crosstable),
    Bracket(Bracket),
    /// A line through the rating before the first game and after each one.
    Ratings(Vec<i32>),
    /// The same for Adaptive's step.
    Rungs(Vec<i32>),
    /// The whole board, with two mills and three corners that are none.
    Mills,
    /// Placing, a mill taking a piece, sliding and flying, in four panels without words.
    Moves,
}

impl Figure {
    pub(crate) fn png(&self) -> Result<Vec<u8>, RenderError> {
        let canvas = match self {
            Self::Board(scene) => Some(board::picture(sprites()?, scene)),
            Self::Evaluation(evaluation) => evaluation.paint(),
            Self::Advice { scene, good, bad } => advice::paint(sprites()?, scene, *good, *bad),
            Self::Ratings(history) => chart::paint(history, chart::RATING_UNIT),
            Self::Rungs(history) => chart::paint(history, 1),
            Self::Crosstable(table) => crosstable::paint(table),
            Self::Bracket(bracket) => bracket.paint(),
            Self::Mills => lesson::mills(sprites()?),
            Self::Moves => lesson::moves(sprites()?),
        };
        Ok(canvas.ok_or(RenderError::Artwork)?.png()?)
    }
}

pub(crate) fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    Figure::Board(*scene).png()
}

/// All the scenes one after the other, for ever.
pub(crate) fn gif(scenes: &[Scene]) -> Result<Vec<u8>, RenderError> {
    Ok(Animator::new(scenes.to_vec(), usize::MAX).finish()?.bytes)
}
