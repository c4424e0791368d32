//! Each side's tray: whose turn it is or how they fared, the pieces in hand, and the pieces lost.

use super::canvas::{Canvas, Sprite};
use super::layout::TRAY_SIGN;
use super::sprites::Sprites;
use super::{Outcome, Scene, layout};
use crate::morris::{Color, Ending, Phase};

// Distances from the middle of the tray.
const PLAYER: i32 = -208;
const FIRST_IN_HAND: i32 = -140;
const FIRST_LOST: i32 = 258;
const SLOT: i32 = 42;

pub(super) fn paint(canvas: &mut Canvas, sprites: &Sprites, scene: &Scene) {
    for color in Color::BOTH {
        let (x, y) = layout::tray(color);
        let (side, position) = (&sprites.sides[color], &scene.position);
        let mut stamp = |sprite: &Sprite, offset: i32| canvas.stamp(sprite, (x + offset, y));
        if let Some((sprite, offset)) = status(sprites, scene, color) {
            stamp(sprite, offset);
        }
        stamp(if scene.computer == Some(color) { &side.computer } else { &side.player }, PLAYER);
        let hand = position.hand(color);
        (0..hand).for_each(|slot| stamp(&side.in_hand, FIRST_IN_HAND + SLOT * i32::from(slot)));
        (0..position.lost(color))
            .for_each(|slot| stamp(&side.lost, FIRST_LOST - SLOT * i32::from(slot)));

        let placed = color != position.turn() && scene.last.is_some_and(|last| last.from.is_none());
        if placed {
            stamp(&sprites.tray.just_placed, FIRST_IN_HAND + SLOT * i32::from(hand));
        } else if !scene.is_taking && position.ending() == Some(Ending::FiftyMoves) {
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
        Some(Outcome::Won(winner)) if winner == color => {
            Some((&sprites.sides[color].winning_tray, 0))
        }
        Some(Outcome::Won(_)) if scene.is_blocked(color) => Some((&tray.padlock, TRAY_SIGN)),
        Some(Outcome::Won(_)) => {
            scene.position.ending().is_none().then_some((&tray.flag, TRAY_SIGN))
        }
        Some(Outcome::Drawn) => Some((&tray.half, TRAY_SIGN)),
        Some(Outcome::Aborted) => Some((&tray.void, TRAY_SIGN)),
    }
}
