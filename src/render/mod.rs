//! The picture: a [`Scene`] becomes pixels, and the pixels a PNG.
//!
//! Everything is drawn once, as sprites. A picture is a copy of the backdrop with sprites stamped on it.

mod advice;
mod animation;
mod board;
mod canvas;
mod chart;
mod evaluation;
mod icons;
mod layout;
mod lesson;
mod palette;
mod pen;
mod scene;
mod sprites;
mod trail;
mod tray;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::morris::{Move, Position};
use canvas::Canvas;
pub(crate) use evaluation::Evaluation;
pub(crate) use scene::{Outcome, Scene};
use sprites::Sprites;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RenderError {
    #[error("the board and pieces could not be drawn")]
    Artwork,
    #[error("the picture could not be encoded: {0}")]
    Encoding(#[from] png::EncodingError),
    #[error("the animation could not be encoded: {0}")]
    Animation(#[from] gif::EncodingError),
}

static SPRITES: LazyLock<Option<Sprites>> = LazyLock::new(Sprites::draw);

fn sprites() -> Result<&'static Sprites, RenderError> {
    SPRITES.as_ref().ok_or(RenderError::Artwork)
}

/// Draws the static parts now, so that the first board is as quick as the rest.
pub(crate) fn warm_up() {
    LazyLock::force(&SPRITES);
}

/// Anything that can be drawn as one picture.
#[derive(Clone, Debug)]
pub(crate) enum Figure {
    Board(Scene),
    /// A `good` move, and perhaps a `bad` one, marked before they are made.
    Advice {
        position: Position,
        good: Move,
        bad: Option<Move>,
    },
    Evaluation(Evaluation),
    /// A line through the rating before the first game and after each one.
    Ratings(Vec<i32>),
    /// Placing, a mill taking a piece, sliding and flying, in four panels without words.
    Rules,
}

impl Figure {
    pub(crate) fn png(&self) -> Result<Vec<u8>, RenderError> {
        match self {
            Self::Board(scene) => png(scene),
            Self::Advice { position, good, bad } => advice::advice_png(position, *good, *bad),
            Self::Evaluation(evaluation) => evaluation.png(),
            Self::Ratings(history) => {
                Ok(chart::paint(history).ok_or(RenderError::Artwork)?.png()?)
            }
            Self::Rules => Ok(lesson::paint(sprites()?).ok_or(RenderError::Artwork)?.png()?),
        }
    }
}

pub(crate) fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    Ok(paint(sprites()?, scene).png()?)
}

/// The scenes one after the other, for ever.
pub(crate) fn gif(scenes: &[Scene]) -> Result<Vec<u8>, RenderError> {
    let sprites = sprites()?;
    Ok(animation::encode(scenes.iter().map(|scene| paint(sprites, scene)))?)
}

fn paint(sprites: &Sprites, scene: &Scene) -> Canvas {
    let mut canvas = sprites.backdrop.clone();
    board::paint(&mut canvas, sprites, scene, layout::CENTRE);
    tray::paint(&mut canvas, sprites, scene);
    canvas
}
