//! Where things are, in pixels. Discord shows the picture at half this size or less.

use crate::morris::{Color, Point};

pub(super) type Spot = (i32, i32);
pub(super) type Xy = (f32, f32);
pub(super) const MIDDLE: Xy = (0.0, 0.0);

pub(super) const WIDTH: u32 = 600;
/// Discord limits a picture's height, so a taller one would only be shown smaller.
pub(super) const HEIGHT: u32 = 736;
pub(super) const CENTRE: Spot = (WIDTH as i32 / 2, HEIGHT as i32 / 2);
pub(super) const PLATE_HEIGHT: u32 = 82;

/// Between neighbours on the inner square.
pub(super) const STEP: f32 = 80.0;
/// From the centre to a nameplate.
pub(super) const BOARD_REACH: f32 = (HEIGHT / 2 - PLATE_HEIGHT) as f32;
pub(super) const PIECE_RADIUS: f32 = 31.0;
pub(super) const POINT_RADIUS: f32 = 22.0;
/// Of the ring around the piece that moved last.
pub(super) const HALO_RADIUS: f32 = 39.0;
pub(super) const LABEL_SIZE: f32 = 27.0;
/// From the middle of a taken piece to its cross.
pub(super) const BADGE: Spot = (23, -24);

pub(super) fn spot(point: Point, centre: Spot) -> Spot {
    let (column, row) = point.grid();
    let offset = |line: u8| (i32::from(line) - 3) * STEP as i32;
    (centre.0 + offset(column), centre.1 + offset(row))
}

/// A point, from the middle of the board.
pub(super) fn place(point: Point) -> Xy {
    let (x, y) = spot(point, (0, 0));
    (x as f32, y as f32)
}

/// The middle of a nameplate's left edge: Black's is above the board and White's below.
pub(super) const fn plate(color: Color) -> Spot {
    match color {
        Color::White => (0, (HEIGHT - PLATE_HEIGHT / 2) as i32),
        Color::Black => (0, PLATE_HEIGHT as i32 / 2),
    }
}

pub(super) fn distance(a: Xy, b: Xy) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// The spot at this `share` of the way.
pub(super) fn between(from: Xy, to: Xy, share: f32) -> Xy {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// The spot that lies this far along the way.
pub(super) fn along(from: Xy, to: Xy, length: f32) -> Xy {
    between(from, to, length / distance(from, to))
}

/// Close spots on a way whose middle lies `swing` to one side.
pub(super) fn curve(from: Xy, to: Xy, swing: f32) -> impl Iterator<Item = Xy> {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    (0..=250_u8).map(|step| f32::from(step) / 250.0).map(move |along| {
        let aside = 4.0 * swing * along * (1.0 - along) / x.hypot(y);
        (from.0 + x * along - y * aside, from.1 + y * along + x * aside)
    })
}
