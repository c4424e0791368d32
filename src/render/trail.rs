//! The last move: where it began, its way, where it landed and what it took.

use super::canvas::Canvas;
use super::icons;
use super::layout::{BADGE, Spot, Xy, along, curve, distance, place, spot};
use super::layout::{BOARD_REACH, MIDDLE, PIECE_RADIUS, POINT_RADIUS};
use super::pen::Pen;
use super::scene::Scene;
use super::sprites::{Sprites, TrailMarks};
use crate::morris::{Move, Point};

/// Between the dots of a flight.
const DOT_SPACING: f32 = 16.0;
/// How far a flight may swing aside, in order of preference.
const SWINGS: [f32; 8] = [40.0, -40.0, 55.0, -55.0, 25.0, -25.0, 75.0, -75.0];
/// From the middle of the piece that moved to the arrowhead, which fits into the shortest step.
const TIP: f32 = PIECE_RADIUS - 3.0;
const BASE: f32 = TIP + 25.0;

pub(super) struct Trail<'a> {
    pub(super) sprites: &'a Sprites,
    pub(super) marks: &'a TrailMarks,
    pub(super) scene: &'a Scene,
    pub(super) last: Move,
    pub(super) centre: Spot,
}

impl Trail<'_> {
    /// The marks that lie under the pieces, and under the gold of a new mill.
    pub(super) fn beneath(&self, canvas: &mut Canvas, closes_mill: bool) -> Option<()> {
        let Self { marks, last, centre, .. } = *self;
        if let Some(from) = last.from {
            if self.has_arrow() && self.is_slide(from) {
                let start = along(place(from), place(last.to), POINT_RADIUS + 4.0);
                Pen::on(canvas, centre).bar(start, place(last.to), 8.0, marks.ink)?;
            }
            canvas.stamp(&marks.departed, spot(from, centre));
        }
        // In a mill, only a move without an arrow needs a halo.
        if !closes_mill {
            canvas.stamp(&marks.halo, spot(last.to, centre));
        } else if last.from.is_none() || !self.has_arrow() {
            canvas.stamp(&marks.wide_halo, spot(last.to, centre));
        }
        if let Some(take) = last.take {
            canvas.stamp(&marks.emptied, spot(take, centre));
        }
        Some(())
    }

    /// The marks that lie over the pieces: the capture's cross, a flight's dots and the arrowhead.
    pub(super) fn above(&self, canvas: &mut Canvas) -> Option<()> {
        let Self { marks, last, centre, .. } = *self;
        if let Some(take) = last.take {
            canvas.stamp(&marks.taken, spot(take, (centre.0 + BADGE.0, centre.1 + BADGE.1)));
        }
        let Some(from) = last.from.filter(|_| self.has_arrow()) else { return Some(()) };
        let (start, end) = (place(from), place(last.to));
        let mut base = along(end, start, BASE);
        if !self.is_slide(from) {
            let ways = SWINGS.into_iter().map(|swing| dots(start, end, swing));
            let way = ways.min_by_key(|way| way.iter().filter(|&&it| self.hides(it)).count())?;
            base = *way.first()?;
            for (x, y) in way.into_iter().skip(1).filter(|&dot| !self.hides(dot)) {
                canvas
                    .stamp(&marks.dot, (centre.0 + x.round() as i32, centre.1 + y.round() as i32));
            }
        }
        let rim = self.sprites.palette.keyline;
        icons::arrowhead(&mut Pen::on(canvas, centre), base, along(end, base, TIP), marks.ink, rim)
    }

    /// Among grades, it would pass for a move that can be made.
    fn has_arrow(&self) -> bool {
        self.scene.grades.is_empty()
    }

    fn is_slide(&self, from: Point) -> bool {
        from.neighbours(self.scene.position.variant()).contains(self.last.to)
    }

    /// Whether a dot would cover something, or leave the board.
    fn hides(&self, dot: Xy) -> bool {
        let scene = self.scene;
        let reach =
            |point: Point| scene.position.owner(point).map_or(POINT_RADIUS, |_| PIECE_RADIUS);
        let has_middle = scene.outcome.is_some() || !scene.caption.is_empty();
        dot.0.abs().max(dot.1.abs()) > BOARD_REACH - 10.0
            || has_middle && distance(dot, MIDDLE) < 46.0
            || Point::all().any(|point| distance(place(point), dot) < reach(point) + 2.0)
    }
}

/// Evenly spaced, from the arrowhead's base back to the start.
fn dots(from: Xy, to: Xy, swing: f32) -> Vec<Xy> {
    let mut dots = Vec::from_iter(curve(to, from, swing).filter(|&dot| distance(dot, to) > BASE));
    dots.dedup_by(|dot, previous| distance(*dot, *previous) < DOT_SPACING);
    dots
}
