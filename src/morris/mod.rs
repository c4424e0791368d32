//! The rules of Nine Men's Morris and its variants, on bitboards.

mod color;
mod draft;
mod level;
mod line;
mod moves;
mod pasted_position;
mod point;
mod position;
mod position_text;
mod rules;
mod spelling;
mod stored;
pub(crate) mod topology;
mod typed;
mod vocabulary;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use color::{ByColor, Color};
pub(crate) use draft::{Draft, Tap};
pub(crate) use level::{Level, Rung};
pub(crate) use line::Line;
pub(crate) use moves::{Illegal, Move};
pub(crate) use pasted_position::{looks_like_position, read_position};
pub(crate) use point::{Point, Points};
pub(crate) use position::{DRAW_COUNT, Ending, InvalidPosition, Phase, Position};
pub(crate) use position_text::ParsePositionError;
pub(crate) use rules::{Rules, Variant};
pub(crate) use spelling::{LONGEST_TYPED_MOVE, Misread, Notation};
pub(crate) use typed::{Reading, read_move};
pub(crate) use vocabulary::{Word, fold, narrow};
