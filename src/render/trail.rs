//! The last move: where it began, its way, where it landed and what it took.

use super::canvas::Canvas;
use super::icons;
use super::layout::{BOARD_REACH, HALO_RADIUS, LABEL_SIZE, MIDDLE, PIECE_RADIUS, POINT_RADIUS};
use super::layout::{Spot, Xy, between, distance, place, spot};
use super::palette::Palette;
use super::pen::Pen;
use super::scene::Scene;
use super::sprites::Sprites;
use crate::morris::{Move, Point};

/// Between the dots of a flight.
const DOT_SPACING: f32 = 18.0;
/// From the middle of a piece to the tip of the arrow that points at it.
const TIP: f32 = PIECE_RADIUS - 2.0;
const ARROWHEAD_LENGTH: f32 = 21.0;
/// How far a flight may swing aside, in order of preference.
const BENDS: [f32; 8] = [80.0, -80.0, 110.0, -110.0, 50.0, -50.0, 150.0, -150.0];

/// The marks that lie under the pieces.
pub(super) fn beneath(
    canvas: &mut Canvas,
    sprites: &Sprites,
    scene: &Scene,
    last: Move,
    centre: Spot,
) -> Option<()> {
    let palette = sprites.palette;
    if let Some(from) = last.from {
        if from.neighbours(scene.position.variant()).contains(last.to) {
            Pen::on(canvas, centre).bar(place(from), place(last.to), 11.0, palette.blue)?;
        }
        canvas.stamp(&sprites.departed, spot(from, centre));
        Pen::on(canvas, centre).text(from.name(), place(from), LABEL_SIZE, palette.label)?;
    }
    canvas.stamp(&sprites.halo, spot(last.to, centre));
    let Some(take) = last.take else { return Some(()) };
    canvas.stamp(&sprites.taken, spot(take, centre));
    Pen::on(canvas, centre).text(take.name(), place(take), LABEL_SIZE, palette.label)
}

/// The marks that lie over the pieces: a flight's dots, and the arrowhead.
pub(super) fn above(
    canvas: &mut Canvas,
    sprites: &Sprites,
    scene: &Scene,
    last: Move,
    centre: Spot,
) -> Option<()> {
    let Some(from) = last.from else { return Some(()) };
    let (start, to) = (place(from), place(last.to));
    if from.neighbours(scene.position.variant()).contains(last.to) {
        return arrowhead(&mut Pen::on(canvas, centre), sprites.palette, start, to);
    }
    let cost = |dots: &Vec<Xy>| dots.iter().map(|&dot| clutter(scene, dot)).sum::<u32>();
    let dots = BENDS.into_iter().map(|bend| arc(start, to, bend)).min_by_key(cost)?;
    let reach = |point: Point| scene.position.owner(point).map_or(POINT_RADIUS, |_| PIECE_RADIUS);
    let hides_label = |dot: Xy| {
        is_over_caption(scene, dot)
            || Point::all().any(|point| distance(place(point), dot) < reach(point) + 2.0)
    };
    for &dot in dots.iter().filter(|&&dot| !hides_label(dot)) {
        canvas.stamp(&sprites.dot, (centre.0 + dot.0 as i32, centre.1 + dot.1 as i32));
    }
    let behind = dots.first().copied().unwrap_or(start);
    arrowhead(&mut Pen::on(canvas, centre), sprites.palette, behind, to)
}

/// Points at the piece on `to`, from the direction of `from`.
pub(super) fn arrowhead(pen: &mut Pen, palette: &Palette, from: Xy, to: Xy) -> Option<()> {
    let back = |length: f32| between(to, from, length / distance(from, to));
    icons::arrowhead(pen, back(TIP + ARROWHEAD_LENGTH), back(TIP), palette.blue, palette.keyline)
}

/// Evenly spaced dots on a curve, from behind the arrowhead back to the start.
fn arc(from: Xy, to: Xy, bend: f32) -> Vec<Xy> {
    const SAMPLES: u16 = 300;

    let (x, y) = (from.0 - to.0, from.1 - to.1);
    let swing = 2.0 * bend / distance(from, to).max(1.0);
    let (mut dots, mut previous) = (Vec::new(), to);
    let mut gap = TIP + ARROWHEAD_LENGTH + DOT_SPACING / 2.0;
    for sample in 0..SAMPLES {
        let along = f32::from(sample) / f32::from(SAMPLES);
        let aside = swing * along * (1.0 - along);
        let dot = (to.0 + x * along - y * aside, to.1 + y * along + x * aside);
        if distance(dot, previous) >= gap && distance(dot, from) > PIECE_RADIUS + 2.0 {
            dots.push((dot.0.round(), dot.1.round()));
            (previous, gap) = (dot, DOT_SPACING);
        }
    }
    dots
}

fn is_over_caption(scene: &Scene, dot: Xy) -> bool {
    (scene.outcome.is_some() || !scene.caption.is_empty()) && distance(dot, MIDDLE) < 50.0
}

/// How bad a place this is for a dot.
fn clutter(scene: &Scene, dot: Xy) -> u32 {
    if dot.0.abs().max(dot.1.abs()) > BOARD_REACH - 14.0 {
        return 100;
    }
    let near = Point::all().find(|&point| distance(place(point), dot) < HALO_RADIUS - 4.0);
    match near.map(|point| scene.position.owner(point)) {
        Some(Some(_)) => 3,
        Some(None) => 2,
        None => 3 * u32::from(is_over_caption(scene, dot)),
    }
}
