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

pub(crate) use advice::advice_png;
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

pub(crate) fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    Ok(paint(sprites()?, scene).png()?)
}

/// The scenes one after the other, for ever.
pub(crate) fn gif(scenes: &[Scene]) -> Result<Vec<u8>, RenderError> {
    let sprites = sprites()?;
    Ok(animation::encode(scenes.iter().map(|scene| paint(sprites, scene)))?)
}

/// Placing, a mill taking a piece, sliding and flying, in four panels without words.
pub(crate) fn rules_png() -> Result<Vec<u8>, RenderError> {
    Ok(lesson::paint(sprites()?).ok_or(RenderError::Artwork)?.png()?)
}

/// A line through the rating before the first game and after each one.
pub(crate) fn rating_png(history: &[i32]) -> Result<Vec<u8>, RenderError> {
    Ok(chart::paint(history).ok_or(RenderError::Artwork)?.png()?)
}

fn paint(sprites: &Sprites, scene: &Scene) -> Canvas {
    let mut canvas = sprites.backdrop.clone();
    board::paint(&mut canvas, sprites, scene, layout::CENTRE);
    tray::paint(&mut canvas, sprites, scene);
    canvas
}
