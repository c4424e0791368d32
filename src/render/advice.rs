//! Moves marked on the board before they are made: a good one solid with a tick, a bad one dashed.

use super::canvas::Canvas;
use super::layout::{CENTRE, MIDDLE, POINT_RADIUS, Xy, curve, distance, place, spot};
use super::palette::Rgb;
use super::pen::{self, Pen};
use super::scene::Scene;
use super::sprites::Sprites;
use super::{board, icons, nameplate};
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
    let mut canvas = sprites.backdrop(variant).clone();
    let pen = &mut Pen::on(&mut canvas, CENTRE);
    steps().try_for_each(|(mv, style)| shaft(pen, variant, *mv, style))?;
    for point in scene.position.empty() {
        canvas.stamp(&sprites.points[point.index()], spot(point, CENTRE));
    }
    // In blue, the last move would pass for advice.
    board::paint(&mut canvas, sprites, scene, &sprites.quiet_trail, CENTRE)?;
    nameplate::paint(&mut canvas, palette, scene, palette.to_move)?;
    let pen = &mut Pen::on(&mut canvas, CENTRE);
    for (mv, style) in marked() {
        let Some(take) = mv.take else { continue };
        // Wider corners leave room for the good move's inside them.
        let is_shared = !style.is_good && good.is_some_and(|good| good.take == mv.take);
        let scale = if is_shared { 1.25 } else { 1.0 };
        pen.at(place(take), scale, |pen| icons::viewfinder(pen, style.ink, style.keyline))?;
    }
    steps().try_for_each(|(mv, style)| landing(pen, variant, *mv, style))?;
    sprites.badges.paint(&mut canvas, scene, CENTRE)?;
    // Grades sit above their points.
    let drop = if scene.grades.is_empty() { -27.0 } else { 27.0 };
    for (mv, style) in marked() {
        let point = mv.take.filter(|_| shares_step && !style.is_good).unwrap_or(mv.to);
        let (x, y) = place(point);
        badge(&mut Pen::on(&mut canvas, CENTRE), (x + 32.0 * style.side, y + drop), style)?;
    }
    Some(canvas)
}

/// From the piece to the edge of its target; empty for a placement.
fn way(variant: Variant, mv: Move, style: &Style) -> Vec<Xy> {
    let Some(from) = mv.from else { return Vec::new() };
    let (start, end) = (place(from), place(mv.to));
    let swing = if from.neighbours(variant).contains(mv.to) { 0.0 } else { SWING * style.side };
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
    let Some(&tip) = way.last() else { return pen.at(place(mv.to), 1.0, |pen| ring(pen, style)) };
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
        true => pen.at(at, 1.0, |pen| icons::tick(pen, style.keyline)),
        false => pen.text("?", at, 32.0, style.keyline),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Theme;
    use crate::morris::testing::{position_of_any_variant, seeded};

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn any_two_moves_can_be_marked(position in position_of_any_variant()) {
            if let [good, .., bad] = position.moves()[..] {
                let scene = Scene::unfinished(position, None);
                let sprites = Sprites::of(Theme::Dark).unwrap();
                let canvas = paint(sprites, &scene, Some(good), Some(bad));
                prop_assert!(canvas.unwrap().png().is_ok());
            }
        }
    }
}
