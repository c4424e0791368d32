//! Moves marked on the board before they are made: a good one solid with a tick, a bad one dashed.

use super::canvas::Canvas;
use super::layout::{CENTRE, MIDDLE, PIECE_RADIUS, Xy, distance, place, spot};
use super::palette::Rgb;
use super::pen::{self, Pen};
use super::scene::Scene;
use super::sprites::Sprites;
use super::{board, icons, nameplate};
use crate::morris::{Move, Point, Variant};

/// How far the middle of a flight swings aside, clear of the pieces in its way.
const SWING: f32 = 42.0;
const HEAD_LENGTH: f32 = 24.0;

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
    // Where only the captures differ, all that is wrong is the piece taken.
    let shares_step =
        |bad: Move| good.is_some_and(|good| (good.from, good.to) == (bad.from, bad.to));
    let bad = bad.map(|bad| {
        bad.take.filter(|_| shares_step(bad)).map_or(bad, |to| Move { from: None, to, take: None })
    });
    let (palette, variant) = (sprites.palette, scene.position.variant());
    let keyline = palette.keyline;
    let marked = [
        bad.zip(Some(Style { ink: palette.red, keyline, is_good: false, side: -1.0 })),
        good.zip(Some(Style { ink: palette.blue, keyline, is_good: true, side: 1.0 })),
    ];
    let marked = || marked.iter().flatten();
    let mut canvas = sprites.backdrop(variant).clone();
    let pen = &mut Pen::on(&mut canvas, CENTRE);
    marked().try_for_each(|(mv, style)| shaft(pen, variant, *mv, style))?;
    for point in scene.position.empty() {
        canvas.stamp(&sprites.points[point.index()], spot(point, CENTRE));
    }
    board::paint(&mut canvas, sprites, scene, CENTRE)?;
    nameplate::paint(&mut canvas, sprites, scene, palette.to_move)?;
    let pen = &mut Pen::on(&mut canvas, CENTRE);
    for (mv, style) in marked() {
        for point in [mv.from, Some(mv.to), mv.take].into_iter().flatten() {
            let is_shared =
                good.is_some_and(|it| [it.from, Some(it.to), it.take].contains(&Some(point)));
            ring(pen, point, style, is_shared && !style.is_good)?;
        }
    }
    marked().try_for_each(|(mv, style)| head(pen, variant, *mv, style))?;
    marked().try_for_each(|(mv, style)| badges(pen, *mv, style))?;
    Some(canvas)
}

/// From the piece to the edge of its target; empty for a placement.
fn way(variant: Variant, mv: Move, style: &Style) -> Vec<Xy> {
    let Some(from) = mv.from else { return Vec::new() };
    let (start, end) = (place(from), place(mv.to));
    let (x, y) = (end.0 - start.0, end.1 - start.1);
    let swing = if from.neighbours(variant).contains(mv.to) { 0.0 } else { SWING * style.side };
    let curve = (0..=200_u8).map(|step| {
        let along = f32::from(step) / 200.0;
        let aside = 4.0 * swing * along * (1.0 - along) / x.hypot(y);
        (start.0 + x * along - y * aside, start.1 + y * along + x * aside)
    });
    curve.take_while(|&at| distance(at, end) > PIECE_RADIUS - 6.0).collect()
}

fn shaft(pen: &mut Pen, variant: Variant, mv: Move, style: &Style) -> Option<()> {
    let mut way = way(variant, mv, style);
    let Some(&tip) = way.last() else { return Some(()) };
    way.retain(|&at| distance(at, tip) > HEAD_LENGTH - 6.0);
    let path = pen::line(&way)?;
    pen.stroke(&path, 15.0, style.keyline);
    pen.stroke(&path, 10.0, style.ink)
}

fn head(pen: &mut Pen, variant: Variant, mv: Move, style: &Style) -> Option<()> {
    let way = way(variant, mv, style);
    let Some(&tip) = way.last() else { return Some(()) };
    let base = *way.iter().rfind(|&&at| distance(at, tip) >= HEAD_LENGTH)?;
    icons::arrowhead(pen, base, tip, style.ink, style.keyline)
}

/// A `wide` ring leaves room for the other move's inside it.
fn ring(pen: &mut Pen, point: Point, style: &Style, wide: bool) -> Option<()> {
    let radius = PIECE_RADIUS + if wide { 11.0 } else { 3.0 };
    pen.at(place(point), 1.0, |pen| {
        let circle = pen::circle(MIDDLE, radius)?;
        pen.stroke(&circle, 11.0, style.keyline);
        match style.is_good {
            true => pen.stroke(&circle, 8.0, style.ink),
            false => pen.dashed_ring(radius, 8.0, style.ink),
        }
    })
}

/// A tick or a question mark on the target, and a cross on the piece to take.
fn badges(pen: &mut Pen, mv: Move, style: &Style) -> Option<()> {
    let sign = if style.is_good { "✓" } else { "?" };
    let signs = [(mv.to, sign)].into_iter().chain(mv.take.map(|take| (take, "✕")));
    for (point, sign) in signs {
        let (x, y) = place(point);
        let at = (x + 29.0 * style.side, y - 29.0);
        pen.outlined(&pen::circle(at, 17.0)?, style.ink, style.keyline);
        pen.text(sign, at, 32.0, style.keyline)?;
    }
    Some(())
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
