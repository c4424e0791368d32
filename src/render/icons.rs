//! Pieces, and the small signs that stand in for words. Each sign is about 40 pixels wide.

use tiny_skia::Path;

use super::layout::{MIDDLE, PIECE_RADIUS, Xy};
use super::palette::{Palette, Rgb};
use super::pen::{Pen, circle, line, polygon};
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
    // Always a dark rim: a light one would make a black piece look hollow.
    pen.disc(MIDDLE, radius, palette.pieces[Color::White].rim)?;
    pen.disc(MIDDLE, radius - 1.5, palette.pieces[color].face)
}

/// Four corners around a whole piece, which neither a ring nor the cross of a taken piece resembles.
pub(super) fn viewfinder(pen: &mut Pen, ink: Rgb, rim: Rgb) -> Option<()> {
    for (width, color) in [(11.0, rim), (8.0, ink)] {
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

pub(super) fn tick(pen: &mut Pen, color: Rgb) -> Option<()> {
    pen.stroke(&line(&[(-8.0, 1.0), (-3.0, 7.0), (8.0, -7.0)])?, 5.0, color)
}

pub(super) fn equals(pen: &mut Pen, color: Rgb) -> Option<()> {
    [-4.0, 4.0].into_iter().try_for_each(|y| pen.bar((-7.0, y), (7.0, y), 4.0, color))
}

/// Around a whole piece, and as large as the edge of the board allows.
pub(super) fn diamond(pen: &mut Pen, palette: &Palette) -> Option<()> {
    let reach = PIECE_RADIUS + 12.0;
    let outline = polygon(&[(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)])?;
    pen.stroke(&outline, 9.0, palette.keyline)?;
    pen.stroke(&outline, 6.0, palette.violet)
}

pub(super) fn void(pen: &mut Pen, color: Rgb) -> Option<()> {
    pen.stroke(&circle(MIDDLE, 16.0)?, 5.0, color)?;
    pen.stroke(&line(&[(-11.0, 11.0), (11.0, -11.0)])?, 5.0, color)
}

pub(super) fn arrowhead(pen: &mut Pen, base: Xy, tip: Xy, color: Rgb, rim: Rgb) -> Option<()> {
    pen.outlined(&dart(base, tip, 0.7)?, color, rim)
}

/// A triangle whose base reaches `spread` times its length to either side.
pub(super) fn dart(base: Xy, tip: Xy, spread: f32) -> Option<Path> {
    let (x, y) = ((tip.0 - base.0) * spread, (tip.1 - base.1) * spread);
    polygon(&[tip, (base.0 - y, base.1 + x), (base.0 + y, base.1 - x)])
}
