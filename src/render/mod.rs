//! The picture: a [`Scene`] becomes pixels, and the pixels a PNG.
//!
//! A board is a copy of its theme's backdrop, with sprites stamped on it for what is common, and
//! the rest drawn by pen.

mod advice;
mod animation;
mod board;
mod bracket;
mod canvas;
mod card;
mod chart;
mod crosstable;
mod evaluation;
mod frames;
mod grades;
mod icons;
mod layout;
mod lesson;
mod nameplate;
mod palette;
mod pen;
mod scene;
mod sheet;
mod sprites;
mod text;
mod trail;

#[cfg(test)]
mod analysis_tests;
#[cfg(test)]
mod animation_tests;
#[cfg(test)]
mod sheet_tests;
#[cfg(test)]
mod tests;

use crate::game::Theme;
use crate::morris::Move;
use crate::tournament::Crosstable;
pub(crate) use animation::{Animator, Gif};
pub(crate) use bracket::Bracket;
pub(crate) use canvas::RenderError;
pub(crate) use card::Card;
pub(crate) use chart::Chart;
pub(crate) use crosstable::CROSSTABLE_ROWS;
pub(crate) use evaluation::Evaluation;
use palette::Palette;
pub(crate) use scene::{Finish, Grade, Nameplate, Scene};
pub(crate) use sheet::Heading;
use sprites::Sprites;
pub(crate) use text::can_write;

/// Draws the usual theme's sprites now, so that the first board is as quick as the rest.
pub(crate) fn warm_up() {
    let _ = Sprites::of(Theme::default());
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
    Evaluation(Heading, Evaluation),
    Crosstable(Heading, Crosstable),
    Bracket(Heading, Bracket),
    Card(Card),
    /// The whole board, with two mills and three corners that are none.
    Mills,
    /// Placing, a mill taking a piece, sliding and flying, in four panels without words.
    Moves,
}

impl Figure {
    pub(crate) fn png(&self, theme: Theme) -> Result<Vec<u8>, RenderError> {
        let (palette, sprites) = (Palette::of(theme), || Sprites::of(theme));
        let canvas = match self {
            Self::Board(scene) => return png(scene, theme),
            Self::Advice { scene, good, bad } => advice::paint(sprites()?, scene, *good, *bad),
            Self::Evaluation(heading, evaluation) => evaluation.paint(palette, heading),
            Self::Crosstable(heading, table) => crosstable::paint(palette, heading, table),
            Self::Bracket(heading, bracket) => bracket.paint(palette, heading),
            Self::Card(card) => card.paint(palette),
            Self::Mills => lesson::mills(sprites()?),
            Self::Moves => lesson::moves(sprites()?),
        };
        Ok(canvas.ok_or(RenderError::Artwork)?.png()?)
    }
}

pub(crate) fn png(scene: &Scene, theme: Theme) -> Result<Vec<u8>, RenderError> {
    let sprites = Sprites::of(theme)?;
    let canvas = board::picture(sprites, scene, sprites.palette.to_move);
    Ok(canvas.ok_or(RenderError::Artwork)?.png()?)
}

/// All the scenes one after the other, for ever.
pub(crate) fn gif(scenes: &[Scene], theme: Theme) -> Result<Vec<u8>, RenderError> {
    Ok(Animator::new(scenes.to_vec(), theme, usize::MAX).finish()?.bytes)
}
