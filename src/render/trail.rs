//! The last move: where it began, its way, where it landed and what it took.

use std::f32::consts::TAU;

use super::canvas::Canvas;
use super::layout::{BOARD_REACH, HALO_RADIUS, PIECE_RADIUS, POINT_RADIUS, Spot, distance, spot};
use super::scene::Scene;
use super::sprites::{HEADINGS, Sprites};
use crate::morris::{Move, Point};

/// Between the dots of a flight.
const DOT_SPACING: f32 = 18.0;
/// From the middle of a piece to the tip of the arrow that points at it.
const TIP: f32 = PIECE_RADIUS - 1.0;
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
) {
    let to = spot(last.to, centre);
    if let Some(from) = last.from {
        let start = spot(from, centre);
        if from.neighbours(scene.position.variant()).contains(last.to) {
            sprites.shaft.stamp(canvas, start, to);
        }
        canvas.stamp(&sprites.departed, start);
        canvas.stamp(&sprites.points[from.index()], start);
    }
    canvas.stamp(&sprites.halo, to);
    if let Some(take) = last.take {
        let victim = &sprites.sides[scene.position.turn()];
        canvas.stamp(&victim.taken[take.index()], spot(take, centre));
    }
}

/// The marks that lie over the pieces: a flight's dots, and the arrowhead.
pub(super) fn above(
    canvas: &mut Canvas,
    sprites: &Sprites,
    scene: &Scene,
    last: Move,
    centre: Spot,
) {
    let Some(from) = last.from else { return };
    let (start, to) = (spot(from, centre), spot(last.to, centre));
    if from.neighbours(scene.position.variant()).contains(last.to) {
        return arrowhead(canvas, sprites, start, to);
    }
    let cost = |dots: &Vec<Spot>| dots.iter().map(|&dot| clutter(scene, dot, centre)).sum::<u32>();
    let dots =
        BENDS.into_iter().map(|bend| arc(start, to, bend)).min_by_key(cost).unwrap_or_default();
    let hides_label =
        |dot| Point::all().any(|point| distance(spot(point, centre), dot) < POINT_RADIUS + 2.0);
    for &dot in dots.iter().filter(|&&dot| !hides_label(dot)) {
        canvas.stamp(&sprites.dot, dot);
    }
    arrowhead(canvas, sprites, dots.first().copied().unwrap_or(start), to);
}

/// Points at the piece on `to`, from the direction of `from`.
pub(super) fn arrowhead(canvas: &mut Canvas, sprites: &Sprites, from: Spot, to: Spot) {
    let angle = ((to.1 - from.1) as f32).atan2((to.0 - from.0) as f32);
    let heading = ((angle / TAU * HEADINGS as f32).round() as i32).rem_euclid(HEADINGS as i32);
    let tip =
        (to.0 - (angle.cos() * TIP).round() as i32, to.1 - (angle.sin() * TIP).round() as i32);
    canvas.stamp(&sprites.arrowheads[heading as usize], tip);
}

/// Evenly spaced dots on a curve, from behind the arrowhead back to the start.
fn arc(from: Spot, to: Spot, bend: f32) -> Vec<Spot> {
    const SAMPLES: u16 = 400;

    let (x, y) = ((from.0 - to.0) as f32, (from.1 - to.1) as f32);
    let swing = 2.0 * bend / distance(from, to).max(1.0);
    let (mut dots, mut previous) = (Vec::new(), to);
    let mut gap = TIP + ARROWHEAD_LENGTH + DOT_SPACING / 2.0;
    for sample in 0..SAMPLES {
        let along = f32::from(sample) / f32::from(SAMPLES);
        let aside = swing * along * (1.0 - along);
        let dot = (to.0 + (x * along - y * aside) as i32, to.1 + (y * along + x * aside) as i32);
        if distance(dot, previous) >= gap && distance(dot, from) > PIECE_RADIUS + 2.0 {
            dots.push(dot);
            (previous, gap) = (dot, DOT_SPACING);
        }
    }
    dots
}

/// How bad a place this is for a dot.
fn clutter(scene: &Scene, dot: Spot, centre: Spot) -> u32 {
    let reach = dot.0.abs_diff(centre.0).max(dot.1.abs_diff(centre.1)) as f32;
    if reach > BOARD_REACH - 14.0 {
        return 100;
    }
    let under_plaque = scene.outcome.is_some() && reach < 50.0;
    let near = Point::all().find(|&point| distance(spot(point, centre), dot) < HALO_RADIUS - 4.0);
    match near.map(|point| scene.position.owner(point)) {
        Some(Some(_)) => 3,
        Some(None) => 2,
        None => 3 * u32::from(under_plaque),
    }
}
