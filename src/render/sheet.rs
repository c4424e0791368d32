//! What charts and tables share: a heading like a nameplate, over paper that lies on the board.

use super::canvas::Canvas;
use super::layout::{STEP, WIDTH, Xy};
use super::palette::Palette;
use super::pen::{self, Pen};
use super::sprites;
use super::text::Text;

/// The board shows this much around the paper.
pub(super) const BORDER: f32 = 10.0;
/// Of the paper in a picture as wide as a board.
pub(super) const PAPER_WIDTH: f32 = WIDTH as f32 - 2.0 * BORDER;
const MARGIN: f32 = 22.0;
const TITLE_SIZE: f32 = 38.0;
const CAPTION_SIZE: f32 = 27.0;

/// What a chart or a table is of, and a line that says how to read it.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) title: String,
    pub(crate) caption: String,
}

/// `draw` has its origin in the top left corner of a paper of this size.
pub(super) fn paint(
    palette: &Palette,
    heading: &Heading,
    (width, height): Xy,
    draw: impl FnOnce(&mut Pen) -> Option<()>,
) -> Option<Canvas> {
    // A wider picture is shown smaller, so its heading grows with it.
    let (whole, zoom, plate) = (width + 2.0 * BORDER, width / PAPER_WIDTH, palette.waiting);
    let (mut lines, mut top) = (Vec::new(), 13.0 * zoom);
    for (text, size, ink) in
        [(&heading.title, TITLE_SIZE, plate.text), (&heading.caption, CAPTION_SIZE, plate.muted)]
    {
        for line in Text::wrapped(text, size * zoom, whole - 2.0 * MARGIN - 62.0 * zoom) {
            lines.push((line, top + size * zoom * 0.52, ink));
            top += size * zoom * 1.08;
        }
    }
    let top = (top + 12.0 * zoom).round();
    let size = (whole as u32, (top + height + 2.0 * BORDER) as u32);
    let mut canvas = sprites::bare_board(palette, size)?;
    let pen = &mut Pen::on(&mut canvas, (0, 0));
    pen.block((0.0, 0.0), (whole, top), plate.ground);
    lines.iter().try_for_each(|(line, y, ink)| line.begin(pen, (MARGIN, *y), *ink))?;
    let emblem = &mut pen.at((whole - MARGIN - 25.0 * zoom, top / 2.0)).scaled(zoom / 10.0);
    sprites::lines(emblem, palette.rack, 22.0, 3, 3.0 * STEP)?;
    let paper = pen::rounded(width / 2.0, height / 2.0, 14.0)?;
    pen.at((whole / 2.0, top + BORDER + height / 2.0)).fill(&paper, palette.paper.ground)?;
    draw(&mut pen.at((BORDER, top + BORDER)))?;
    Some(canvas)
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in so many `intervals`.
pub(super) fn round_step(span: i32, intervals: i32) -> i32 {
    let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|step| step * intervals >= span).unwrap_or(span)
}
