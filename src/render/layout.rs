//! Where things are, in pixels. Phones show the picture at half this size.

use crate::morris::{Color, Point};

pub(super) type Spot = (i32, i32);

pub(super) const WIDTH: u32 = 600;
pub(super) const HEIGHT: u32 = 736;
pub(super) const CENTRE: Spot = (WIDTH as i32 / 2, HEIGHT as i32 / 2);

/// Between neighbours on the inner square.
pub(super) const STEP: f32 = 80.0;
/// From the centre to the edge of the wood.
pub(super) const BOARD_REACH: f32 = 290.0;
pub(super) const PIECE_RADIUS: f32 = 30.0;
pub(super) const POINT_RADIUS: f32 = 23.0;
/// Of the ring around the piece that moved last.
pub(super) const HALO_RADIUS: f32 = 38.0;
/// From the middle of a piece to its padlock.
pub(super) const BADGE: Spot = (22, -24);

// From the middle of a tray to what lies in it.
pub(super) const TRAY_SIGN: i32 = -256;
pub(super) const PLAYER: i32 = -208;
pub(super) const FIRST_IN_HAND: i32 = -140;
pub(super) const FIRST_LOST: i32 = 258;
/// Between two pieces in a tray.
pub(super) const SLOT: i32 = 42;

/// [`SLOT`], or less where a side has more `pieces` than fit so.
pub(super) fn slot(pieces: u8) -> i32 {
    SLOT.min((FIRST_LOST - FIRST_IN_HAND) / (i32::from(pieces) - 1).max(1))
}

pub(super) fn spot(point: Point, centre: Spot) -> Spot {
    let (column, row) = point.grid();
    let offset = |line: u8| (i32::from(line) - 3) * STEP as i32;
    (centre.0 + offset(column), centre.1 + offset(row))
}

/// The middle of a side's tray: Black's is above the board and White's below.
pub(super) const fn tray(color: Color) -> Spot {
    match color {
        Color::White => (CENTRE.0, HEIGHT as i32 - 39),
        Color::Black => (CENTRE.0, 39),
    }
}

pub(super) fn distance(a: Spot, b: Spot) -> f32 {
    (((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)) as f32).sqrt()
}
