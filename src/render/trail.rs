//! The last move: where it began, its way, where it landed and what it took.

use super::board::Board;
use super::icons;
use super::layout::{BADGE, Xy, along, curve, distance, place, spot};
use super::layout::{BOARD_REACH, MIDDLE, PIECE_RADIUS, POINT_RADIUS};
use super::scene::Scene;
use crate::morris::{Move, Point};

/// Between the dots of a flight.
const DOT_SPACING: f32 = 16.0;
/// How far a flight may swing aside, in order of preference.
const SWINGS: [f32; 8] = [40.0, -40.0, 55.0, -55.0, 25.0, -25.0, 75.0, -75.0];
/// From the middle of the piece that moved to the arrowhead, which fits into the shortest step.
const TIP: f32 = PIECE_RADIUS - 3.0;
const BASE: f32 = TIP + 25.0;

impl Board<'_> {
    /// The marks that lie under the pieces, and under the gold of a new mill.
    pub(super) fn trail_beneath(&mut self, scene: &Scene, last: Move, is_mill: bool) -> Option<()> {
        let (marks, arrow) = (self.trail, arrow_from(scene, last));
        if let Some(from) = arrow.filter(|_| last.is_slide(scene.position.variant())) {
            let start = along(place(from), place(last.to), POINT_RADIUS + 4.0);
            self.pen().bar(start, place(last.to), 8.0, marks.ink)?;
        }
        if let Some(from) = last.from {
            self.stamp(&marks.departed, from);
        }
        // In a mill, only a move without an arrow needs a halo.
        if !is_mill {
            self.stamp(&marks.halo, last.to);
        } else if arrow.is_none() {
            self.stamp(&marks.wide_halo, last.to);
        }
        if let Some(take) = last.take {
            self.stamp(&marks.emptied, take);
        }
        Some(())
    }

    /// The marks that lie over the pieces: the capture's cross, a flight's dots and the arrowhead.
    pub(super) fn trail_above(&mut self, scene: &Scene, last: Move) -> Option<()> {
        let Self { trail: marks, centre: (left, top), sprites, .. } = *self;
        if let Some(take) = last.take {
            self.canvas.stamp(&marks.taken, spot(take, (left + BADGE.0, top + BADGE.1)));
        }
        let Some(from) = arrow_from(scene, last) else { return Some(()) };
        let (start, end) = (place(from), place(last.to));
        let mut base = along(end, start, BASE);
        if !last.is_slide(scene.position.variant()) {
            let ways = SWINGS.into_iter().map(|swing| dots(start, end, swing));
            let way = ways.min_by_key(|way| way.iter().filter(|&&it| hides(scene, it)).count())?;
            base = *way.first()?;
            for (x, y) in way.into_iter().skip(1).filter(|&dot| !hides(scene, dot)) {
                self.canvas.stamp(&marks.dot, (left + x.round() as i32, top + y.round() as i32));
            }
        }
        let rim = sprites.palette.keyline;
        icons::arrowhead(&mut self.pen(), base, along(end, base, TIP), marks.ink, rim)
    }
}

/// Where the arrow starts. Among grades there is none, since it would pass for a move that can be made.
fn arrow_from(scene: &Scene, last: Move) -> Option<Point> {
    last.from.filter(|_| scene.grades.is_empty())
}

/// Whether a dot would cover something, or leave the board.
fn hides(scene: &Scene, dot: Xy) -> bool {
    let reach = |point: Point| scene.position.owner(point).map_or(POINT_RADIUS, |_| PIECE_RADIUS);
    let has_middle = scene.outcome.is_some() || !scene.caption.is_empty();
    dot.0.abs().max(dot.1.abs()) > BOARD_REACH - 10.0
        || has_middle && distance(dot, MIDDLE) < 46.0
        || Point::all().any(|point| distance(place(point), dot) < reach(point) + 2.0)
}

/// Evenly spaced, from the arrowhead's base back to the start.
fn dots(from: Xy, to: Xy, swing: f32) -> Vec<Xy> {
    let mut dots = Vec::from_iter(curve(to, from, swing).filter(|&dot| distance(dot, to) > BASE));
    dots.dedup_by(|dot, previous| distance(*dot, *previous) < DOT_SPACING);
    dots
}
