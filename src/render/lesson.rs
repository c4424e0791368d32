//! The pictures of the rules: what is a mill on the whole board, and four moves on the inner square.

use super::canvas::Canvas;
use super::layout::{CENTRE, STEP, Spot, WIDTH, spot};
use super::palette::{BLUE, FRAME, IVORY, RED};
use super::pen::{self, MIDDLE};
use super::scene::Scene;
use super::sprites::{self, Sprites};
use super::{board, trail};
use crate::morris::{Color, Point, Variant};

const PANEL_REACH: f32 = 143.0;
const PANEL_OFFSET: i32 = 147;

/// The position after each move, and the move: a placement, a capture, a slide and a flight.
const PANELS: [(&str, &str); 4] = [
    (".../.../.W./....../..B/.../... b 7 8 0", "d5"),
    (".../.../WWW/..B.../.../.../... b 6 7 0", "e5xe3"),
    (".../.../.../..BW../W.B/.../... b 1 1 0", "e5-e4"),
    (".../.../W.W/..B.../BBW/.../... b 0 1 0", "d5-e3"),
];

/// A mill along a square, one across the squares, and three corners in a row.
const MILLS: &str = "BBB/.../.../WWW.../..W/..W/..W w 0 0 0";

pub(super) fn mills(sprites: &Sprites) -> Option<Canvas> {
    let mut whole = sprites.backdrop(Variant::Standard).clone();
    let gap = pen::sprite(WIDTH, WIDTH, |pen| {
        pen.stroke(&pen::line(&[(STEP, STEP), (3.0 * STEP, 3.0 * STEP)])?, 8.0, RED)
    })?;
    whole.stamp(&gap, CENTRE);
    board::paint(&mut whole, sprites, &Scene::unfinished(MILLS.parse().ok()?, None), CENTRE);
    let signs = [
        ("✓", BLUE, (-1.5, -2.55)),
        ("✓", BLUE, (-2.5, 0.7)),
        ("✕", RED, (1.5, 1.5)),
        ("✕", RED, (2.5, 2.5)),
    ];
    let signs = pen::sprite(WIDTH, WIDTH, |pen| {
        signs.into_iter().try_for_each(|(sign, ink, (x, y))| {
            pen.outlined(&pen::circle((x * STEP, y * STEP), 23.0)?, ink, IVORY);
            pen.text(sign, (x * STEP, y * STEP), 44.0, IVORY)
        })
    })?;
    whole.stamp(&signs, CENTRE);
    // Without the trays.
    let reach = WIDTH / 2 - 6;
    Some(whole.rows(CENTRE.1 as u32 - reach, 2 * reach))
}

pub(super) fn moves(sprites: &Sprites) -> Option<Canvas> {
    let offsets =
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| (x * PANEL_OFFSET, y * PANEL_OFFSET));
    let mut canvas = pen::canvas((WIDTH, WIDTH), FRAME, |pen| {
        (1..).zip(offsets).try_for_each(|(number, (x, y))| {
            pen.at((x as f32, y as f32), 1.0, |pen| panel(pen, number))
        })
    })?;
    let centres = offsets.map(|(x, y)| (x + WIDTH as i32 / 2, y + WIDTH as i32 / 2));
    for ((position, last), centre) in PANELS.into_iter().zip(centres) {
        for point in Point::all().filter(|&point| is_inner(point)) {
            canvas.stamp(&sprites.points[point.index()], spot(point, centre));
        }
        let (position, last) = (position.parse().ok()?, last.parse().ok());
        board::paint(&mut canvas, sprites, &Scene::unfinished(position, last), centre);
    }
    hand(&mut canvas, sprites, centres[0]);
    canvas.stamp(&sprites.tray.wings, (centres[3].0, centres[3].1 - 122));
    Some(canvas)
}

fn is_inner(point: Point) -> bool {
    let (column, row) = point.grid();
    column.abs_diff(3) <= 1 && row.abs_diff(3) <= 1
}

fn panel(pen: &mut pen::Pen, number: u8) -> Option<()> {
    sprites::slab(pen, PANEL_REACH)?;
    sprites::lines(pen, 1, STEP + 38.0)?;
    pen.at((17.0 - PANEL_REACH, 17.0 - PANEL_REACH), 1.0, |pen| {
        pen.fill(&pen::rounded(19.0, 19.0, 12.0)?, FRAME);
        pen.text(&number.to_string(), MIDDLE, 30.0, IVORY)
    })
}

/// A heap of pieces in the middle of the panel, and an arrow up to the one just placed.
fn hand(canvas: &mut Canvas, sprites: &Sprites, (x, y): Spot) {
    let placed = (x, y - STEP as i32);
    sprites.shaft.stamp(canvas, (x, y + 14), (x, placed.1 + 14));
    trail::arrowhead(canvas, sprites, (x, y), placed);
    for offset in [(-19, 28), (19, 28), (0, 6)] {
        canvas.stamp(&sprites.sides[Color::White].in_hand, (x + offset.0, y + offset.1));
    }
}
