//! A scene on the backdrop: mills, the last move, the pieces, the outcome and each side's tray.

use super::canvas::{Canvas, Sprite};
use super::layout::{self, BADGE, FIRST_IN_HAND, FIRST_LOST, PLAYER, SLOT, Spot, TRAY_SIGN, spot};
use super::scene::{Finish, Scene};
use super::sprites::Sprites;
use super::trail;
use crate::morris::{Color, Ending, Phase, Point, Points};

pub(super) fn picture(sprites: &Sprites, scene: &Scene) -> Canvas {
    let mut canvas = sprites.backdrop(scene.position.variant()).clone();
    cover(&mut canvas, sprites, scene);
    canvas
}

/// Paints all that goes on the backdrop.
pub(super) fn cover(canvas: &mut Canvas, sprites: &Sprites, scene: &Scene) {
    paint(canvas, sprites, scene, layout::CENTRE);
    trays(canvas, sprites, scene);
}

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
        for point in scene.position.pieces(color) {
            let (x, y) = spot(point, centre);
            canvas.stamp(&sprites.sides[color].pieces[point.index()], (x, y));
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
        Some(Finish::Won(winner)) => canvas.stamp(&sprites.sides[winner].won, centre),
        Some(Finish::Drawn) => canvas.stamp(&sprites.drawn, centre),
        Some(Finish::Aborted) => canvas.stamp(&sprites.aborted, centre),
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

/// Whose turn it is or how each side fared, the pieces in hand, and the pieces lost.
fn trays(canvas: &mut Canvas, sprites: &Sprites, scene: &Scene) {
    for color in Color::BOTH {
        let (x, y) = layout::tray(color);
        let (side, position) = (&sprites.sides[color], &scene.position);
        let mut stamp = |sprite: &Sprite, offset: i32| canvas.stamp(sprite, (x + offset, y));
        if let Some((sprite, offset)) = status(sprites, scene, color) {
            stamp(sprite, offset);
        }
        stamp(if scene.computer == Some(color) { &side.computer } else { &side.player }, PLAYER);
        let (hand, pitch) = (position.hand(color), layout::slot(position.rules().pieces));
        (0..hand).for_each(|slot| stamp(&side.in_hand, FIRST_IN_HAND + pitch * i32::from(slot)));
        (0..position.lost(color))
            .for_each(|slot| stamp(&side.lost, FIRST_LOST - pitch * i32::from(slot)));

        let placed = color != position.turn() && scene.last.is_some_and(|last| last.from.is_none());
        if placed {
            stamp(&sprites.tray.just_placed, FIRST_IN_HAND + pitch * i32::from(hand));
        } else if hand == 0 && !scene.is_taking && position.ending() == Some(Ending::FiftyMoves) {
            stamp(&sprites.tray.fifty, FIRST_IN_HAND + SLOT / 4);
        }
        if position.phase(color) == Phase::Flying && scene.outcome.is_none() {
            stamp(&sprites.tray.wings, FIRST_IN_HAND + SLOT * 3 / 2);
        }
    }
}

/// The lit tray or the sign that tells how this side stands, and where it goes.
fn status<'a>(sprites: &'a Sprites, scene: &Scene, color: Color) -> Option<(&'a Sprite, i32)> {
    let tray = &sprites.tray;
    match scene.outcome {
        None => (scene.turn() == color).then_some((&tray.to_move, 0)),
        Some(Finish::Won(winner)) if winner == color => {
            Some((&sprites.sides[color].winning_tray, 0))
        }
        Some(Finish::Won(_)) if scene.is_blocked(color) => Some((&tray.padlock, TRAY_SIGN)),
        Some(Finish::Won(_)) => {
            scene.position.ending().is_none().then_some((&tray.flag, TRAY_SIGN))
        }
        Some(Finish::Drawn) => Some((&tray.half, TRAY_SIGN)),
        Some(Finish::Aborted) => Some((&tray.void, TRAY_SIGN)),
    }
}
