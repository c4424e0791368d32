//! What stands on the board: mills, the last move, the pieces and the outcome.

use super::canvas::Canvas;
use super::layout::{Spot, spot};
use super::sprites::Sprites;
use super::{Outcome, Scene, trail};
use crate::morris::{Color, Point, Points};

/// From the middle of a piece to its padlock.
const BADGE: Spot = (22, -24);

/// Paints a scene on an empty board whose middle is `centre`.
pub(super) fn paint(canvas: &mut Canvas, sprites: &Sprites, scene: &Scene, centre: Spot) {
    for point in Color::BOTH.into_iter().flat_map(|color| scene.position.pieces(color)) {
        canvas.stamp(&sprites.shadow, spot(point, centre));
    }
    mills(canvas, sprites, scene, centre);
    if let Some(last) = scene.last {
        trail::beneath(canvas, sprites, scene, last, centre);
    }
    for color in Color::BOTH {
        let side = &sprites.sides[color];
        for point in scene.position.pieces(color) {
            let (x, y) = spot(point, centre);
            canvas.stamp(&side.piece, (x, y));
            canvas.stamp(&side.labels[point.index()], (x, y));
            if scene.is_blocked(color) {
                canvas.stamp(&sprites.small_padlock, (x + BADGE.0, y + BADGE.1));
            }
        }
    }
    if let Some(last) = scene.last {
        trail::above(canvas, sprites, scene, last, centre);
    }
    for point in scene.takeable() {
        canvas.stamp(&sprites.takeable, spot(point, centre));
    }
    match scene.outcome {
        Some(Outcome::Won(winner)) => canvas.stamp(&sprites.sides[winner].won, centre),
        Some(Outcome::Drawn) => canvas.stamp(&sprites.drawn, centre),
        Some(Outcome::Aborted) => canvas.stamp(&sprites.aborted, centre),
        None => {}
    }
}

/// Chains the pieces of each mill together with a thick band.
fn mills(canvas: &mut Canvas, sprites: &Sprites, scene: &Scene, centre: Spot) {
    let closed = || Color::BOTH.into_iter().flat_map(|color| scene.position.mills(color));
    let links = || closed().flat_map(links).map(|(a, b)| (spot(a, centre), spot(b, centre)));
    links().for_each(|(a, b)| sprites.mill_rim.stamp(canvas, a, b));
    for point in closed().flatten().collect::<Points>() {
        let just_moved = scene.last.is_some_and(|last| last.to == point);
        let ring = if just_moved { &sprites.wide_mill_ring } else { &sprites.mill_ring };
        canvas.stamp(ring, spot(point, centre));
    }
    links().for_each(|(a, b)| sprites.mill.stamp(canvas, a, b));
}

fn links(mill: Points) -> impl Iterator<Item = (Point, Point)> {
    mill.in_reading_order().zip(mill.in_reading_order().skip(1))
}
