//! Moves marked on the board before they are made: a good one solid with a tick, a bad one dashed.

use super::board::Board;
use super::canvas::Canvas;
use super::layout::{MIDDLE, POINT_RADIUS, Xy, curve, distance, place};
use super::palette::Rgb;
use super::pen::{self, Pen};
use super::scene::Scene;
use super::sprites::Sprites;
use super::{icons, nameplate};
use crate::morris::{Move, Variant};

/// How far the middle of a flight swings aside, clear of the pieces in its way.
const SWING: f32 = 42.0;
const HEAD_LENGTH: f32 = 26.0;

struct Style {
    ink: Rgb,
    keyline: Rgb,
    is_good: bool,
    /// 1 or -1: the side of its badges and its swing, so that two moves never hide each other.
    side: f32,
}

pub(super) fn paint(
    sprites: &Sprites,
    scene: &Scene,
    good: Option<Move>,
    bad: Option<Move>,
) -> Option<Canvas> {
    let (palette, variant) = (sprites.palette, scene.position.variant());
    let keyline = palette.keyline;
    let marked = [
        bad.zip(Some(Style { ink: palette.red, keyline, is_good: false, side: -1.0 })),
        good.zip(Some(Style { ink: palette.blue, keyline, is_good: true, side: 1.0 })),
    ];
    let marked = || marked.iter().flatten();
    // Where only the captures differ, all that is wrong is the piece taken.
    let shares_step = good.zip(bad).is_some_and(|(a, b)| (a.from, a.to) == (b.from, b.to));
    let steps = || marked().filter(|(_, style)| style.is_good || !shares_step);
    // In blue, the last move would pass for advice.
    let mut board = Board { trail: &sprites.quiet_trail, ..Board::empty(sprites, variant) };
    steps().try_for_each(|(mv, style)| shaft(&mut board.pen(), variant, *mv, style))?;
    scene.position.empty().for_each(|point| board.stamp(&sprites.points[point.index()], point));
    board.paint(scene)?;
    nameplate::paint(&mut board.canvas, palette, scene, palette.to_move)?;
    for (mv, style) in marked() {
        let Some(take) = mv.take else { continue };
        // Wider corners leave room for the good move's inside them.
        let is_shared = !style.is_good && good.is_some_and(|good| good.take == mv.take);
        let scale = if is_shared { 1.25 } else { 1.0 };
        icons::viewfinder(&mut board.pen().at(place(take)).scaled(scale), style.ink, keyline)?;
    }
    steps().try_for_each(|(mv, style)| landing(&mut board.pen(), variant, *mv, style))?;
    sprites.badges.paint(&mut board.canvas, scene)?;
    // Grades sit above their points.
    let drop = if scene.grades.is_empty() { -27.0 } else { 27.0 };
    for (mv, style) in marked() {
        let point = mv.take.filter(|_| shares_step && !style.is_good).unwrap_or(mv.to);
        let (x, y) = place(point);
        badge(&mut board.pen(), (x + 32.0 * style.side, y + drop), style)?;
    }
    Some(board.canvas)
}

/// From the piece to the edge of its target; empty for a placement.
fn way(variant: Variant, mv: Move, style: &Style) -> Vec<Xy> {
    let Some(from) = mv.from else { return Vec::new() };
    let (start, end) = (place(from), place(mv.to));
    let swing = if mv.is_slide(variant) { 0.0 } else { SWING * style.side };
    curve(start, end, swing).take_while(|&at| distance(at, end) > POINT_RADIUS - 3.0).collect()
}

fn shaft(pen: &mut Pen, variant: Variant, mv: Move, style: &Style) -> Option<()> {
    let mut way = way(variant, mv, style);
    let Some(&tip) = way.last() else { return Some(()) };
    way.retain(|&at| distance(at, tip) > HEAD_LENGTH - 6.0);
    let path = pen::line(&way)?;
    if style.is_good {
        pen.stroke(&path, 16.0, style.keyline);
        pen.stroke(&path, 12.0, style.ink)
    } else {
        pen.stroke(&path, 10.0, style.keyline);
        pen.dashed(&path, 17.0, 7.0, style.ink)
    }
}

/// The head of the arrow, or a ring for a placement.
fn landing(pen: &mut Pen, variant: Variant, mv: Move, style: &Style) -> Option<()> {
    let way = way(variant, mv, style);
    let Some(&tip) = way.last() else { return ring(&mut pen.at(place(mv.to)), style) };
    let length = if style.is_good { HEAD_LENGTH } else { HEAD_LENGTH - 6.0 };
    let base = *way.iter().rfind(|&&at| distance(at, tip) >= length)?;
    icons::arrowhead(pen, base, tip, style.ink, style.keyline)
}

fn ring(pen: &mut Pen, style: &Style) -> Option<()> {
    // Small enough to lie within a diamond.
    let radius = POINT_RADIUS + 2.0;
    let circle = pen::circle(MIDDLE, radius)?;
    if style.is_good {
        pen.stroke(&circle, 10.0, style.keyline);
        pen.stroke(&circle, 8.0, style.ink)
    } else {
        pen.stroke(&circle, 9.0, style.keyline);
        pen.dashed_ring(radius, 6.0, style.ink)
    }
}

/// A tick or a question mark.
fn badge(pen: &mut Pen, at: Xy, style: &Style) -> Option<()> {
    pen.outlined(&pen::circle(at, 17.0)?, style.ink, style.keyline);
    match style.is_good {
        true => icons::tick(&mut pen.at(at), style.keyline),
        false => pen.text("?", at, 32.0, style.keyline),
    }
}
