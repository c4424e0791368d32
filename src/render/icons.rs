//! Pieces, and the small signs that stand in for words. Each sign is about 40 pixels wide.

use super::layout::{MIDDLE, PIECE_RADIUS, Xy};
use super::palette::{Palette, Rgb};
use super::pen::{Pen, circle, line, polygon, rounded};
use crate::morris::Color;

/// A piece as it stands on the board.
pub(super) fn piece(pen: &mut Pen, palette: &Palette, color: Color) -> Option<()> {
    let (inks, inside) = (&palette.pieces[color], PIECE_RADIUS - palette.rim_width);
    pen.disc(MIDDLE, PIECE_RADIUS, inks.rim)?;
    pen.disc(MIDDLE, inside, inks.relief)?;
    // An off-centre face leaves a crescent: shade below a white piece, shine above a black one.
    let drop = if color == Color::White { -1.5 } else { 1.5 };
    pen.disc((0.0, drop), inside - 2.0, inks.face)
}

/// A small piece, too small for relief.
pub(super) fn token(pen: &mut Pen, palette: &Palette, color: Color, radius: f32) -> Option<()> {
    pen.disc(MIDDLE, radius, palette.pieces[color].rim)?;
    pen.disc(MIDDLE, radius - 1.0, palette.pieces[color].face)
}

/// Four corners around a whole piece, which neither a ring nor the cross of a taken piece resembles.
pub(super) fn viewfinder(pen: &mut Pen, palette: &Palette) -> Option<()> {
    for (width, color) in [(11.0, palette.keyline), (8.0, palette.red)] {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = [(33.0, 15.0), (33.0, 33.0), (15.0, 33.0)].map(|(a, b)| (a * x, b * y));
            pen.stroke(&line(&corner)?, width, color)?;
        }
    }
    Some(())
}

pub(super) fn crown(pen: &mut Pen, color: Rgb) -> Option<()> {
    let tips = [(-18.0, -8.0), (0.0, -14.0), (18.0, -8.0)];
    let outline = [(-14.0, 13.0), tips[0], (-8.0, 1.0), tips[1], (8.0, 1.0), tips[2], (14.0, 13.0)];
    tips.iter().try_for_each(|&tip| pen.disc(tip, 3.5, color))?;
    pen.fill(&polygon(&outline)?, color)
}

/// Given up, or fallen on the clock.
pub(super) fn flag(pen: &mut Pen, color: Rgb) -> Option<()> {
    let top = [(-12.0, -17.0), (-3.0, -19.0), (7.0, -14.0), (17.0, -16.0)];
    let bottom = top.map(|(x, y)| (x, y + 20.0));
    let cloth: Vec<Xy> = top.into_iter().chain(bottom.into_iter().rev()).collect();
    pen.fill(&polygon(&cloth)?, color)?;
    pen.stroke(&line(&[(-13.0, -18.0), (-13.0, 19.0)])?, 4.0, color)
}

pub(super) fn padlock(pen: &mut Pen, color: Rgb) -> Option<()> {
    pen.stroke(&circle((0.0, -8.0), 9.0)?, 5.0, color)?;
    pen.at((0.0, 6.0), 1.0, |pen| pen.fill(&rounded(15.0, 11.0, 4.0)?, color))
}

/// A piece with a wing on either side, 76 pixels wide.
pub(super) fn wings(pen: &mut Pen, palette: &Palette, color: Color, ink: Rgb) -> Option<()> {
    for side in [-1.0, 1.0] {
        for (root, tip) in [(-3.0, (35.0, -9.0)), (2.0, (30.0, -1.0)), (6.0, (23.0, 7.0))] {
            pen.stroke(&line(&[(8.0 * side, root), (tip.0 * side, tip.1)])?, 6.0, ink)?;
        }
    }
    pen.disc(MIDDLE, 14.0, ink)?;
    token(pen, palette, color, 12.0)
}

pub(super) fn cross(pen: &mut Pen, reach: f32, width: f32, color: Rgb) -> Option<()> {
    let stroke = |x: f32| pen.stroke(&line(&[(x, -reach), (-x, reach)])?, width, color);
    [-reach, reach].into_iter().try_for_each(stroke)
}

pub(super) fn void(pen: &mut Pen, color: Rgb) -> Option<()> {
    pen.stroke(&circle(MIDDLE, 16.0)?, 5.0, color)?;
    pen.stroke(&line(&[(-11.0, 11.0), (11.0, -11.0)])?, 5.0, color)
}

pub(super) fn arrowhead(pen: &mut Pen, base: Xy, tip: Xy, color: Rgb, rim: Rgb) -> Option<()> {
    let (x, y) = ((tip.0 - base.0) * 0.7, (tip.1 - base.1) * 0.7);
    pen.outlined(&polygon(&[tip, (base.0 - y, base.1 + x), (base.0 + y, base.1 - x)])?, color, rim)
}
