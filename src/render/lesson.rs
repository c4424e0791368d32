//! The pictures of the rules: what is a mill on the whole board, and four moves on the inner square.

use super::board::{self, Board};
use super::canvas::Canvas;
use super::icons;
use super::layout::{BOARD_REACH, CENTRE, MIDDLE, STEP, WIDTH, place};
use super::palette::Palette;
use super::pen::{self, Pen};
use super::scene::Scene;
use super::sprites::{self, Sprites};
use crate::morris::{Color, Point, Position, Variant};

/// From the middle of a panel to its edges.
const PANEL_REACH: i32 = WIDTH as i32 / 4;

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
    let Palette { blue, red, keyline, .. } = *sprites.palette;
    let position: Position = MILLS.parse().ok()?;
    let mut board = Board::empty(sprites, Variant::Standard);
    board.beneath_pieces(&position, None)?;
    board.closed_mills(&Vec::from_iter(board::mills(&position)))?;
    let pen = &mut board.pen();
    pen.stroke(&pen::line(&[(STEP, STEP), (3.0 * STEP, 3.0 * STEP)])?, 8.0, red)?;
    for (sign, ink, (x, y)) in [
        ("✓", blue, (-1.5, -3.0)),
        ("✓", blue, (-2.5, 0.7)),
        ("✕", red, (1.5, 1.5)),
        ("✕", red, (2.5, 2.5)),
    ] {
        pen.outlined(&pen::circle((x * STEP, y * STEP), 22.0)?, ink, keyline)?;
        pen.text(sign, (x * STEP, y * STEP), 44.0, keyline)?;
    }
    board.pieces(&position, None);
    // Without the nameplates.
    Some(board.canvas.rows(CENTRE.1 as u32 - BOARD_REACH as u32, 2 * BOARD_REACH as u32))
}

pub(super) fn moves(sprites: &Sprites) -> Option<Canvas> {
    let palette = sprites.palette;
    let centres = [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| (x * PANEL_REACH, y * PANEL_REACH));
    let canvas = sprites::bare_board(palette, (WIDTH, WIDTH))?;
    let mut board = Board { canvas, sprites, trail: &sprites.trail, centre: CENTRE };
    for (number, ((position, last), centre)) in (1..).zip(PANELS.into_iter().zip(centres)) {
        board.centre = centre;
        panel(&mut board.pen(), palette, number)?;
        for point in Point::all().filter(|&point| is_inner(point)) {
            board.stamp(&sprites.points[point.index()], point);
        }
        board.paint(&Scene::unfinished(position.parse().ok()?, last.parse().ok()))?;
    }
    icons::wings(&mut board.pen().at((0.0, -128.0)), palette, Color::White, palette.blue)?;
    hand(&mut Pen::on(&mut board.canvas, centres[0]), palette)?;
    Some(board.canvas)
}

fn is_inner(point: Point) -> bool {
    let (x, y) = place(point);
    x.abs().max(y.abs()) <= STEP
}

fn panel(pen: &mut Pen, palette: &Palette, number: u8) -> Option<()> {
    let (reach, frame) = (PANEL_REACH as f32, palette.waiting);
    sprites::lines(pen, palette.line, sprites::LINE_WIDTH, 1, STEP + 38.0)?;
    pen.stroke(&pen::rectangle(reach, reach)?, 6.0, frame.ground)?;
    let corner = &mut pen.at((16.0 - reach, 16.0 - reach));
    corner.fill(&pen::rounded(24.0, 24.0, 14.0)?, frame.ground)?;
    corner.text(&number.to_string(), (3.0, 3.0), 32.0, frame.text)
}

/// A heap of pieces in the middle of the panel, and an arrow up to the one just placed.
fn hand(pen: &mut Pen, palette: &Palette) -> Option<()> {
    pen.stroke(&pen::line(&[MIDDLE, (0.0, -34.0)])?, 11.0, palette.blue)?;
    icons::arrowhead(pen, (0.0, -28.0), (0.0, -49.0), palette.blue, palette.keyline)?;
    let mut heap = [(-19.0, 30.0), (19.0, 30.0), (0.0, 8.0)].into_iter();
    heap.try_for_each(|at| icons::piece(&mut pen.at(at).scaled(0.6), palette, Color::White))
}
