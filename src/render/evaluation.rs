//! The evaluation over a game: white above the midline where White leads, and black below.

use super::canvas::Canvas;
use super::icons;
use super::layout::{Xy, between};
use super::palette::Palette;
use super::pen::{self, Pen};
use super::sheet::{self, Heading, PAPER_WIDTH};
use crate::morris::Color;

const HEIGHT: f32 = 356.0;
const LEFT: f32 = 62.0;
const RIGHT: f32 = PAPER_WIDTH - 26.0;
const TOP: f32 = 24.0;
const BOTTOM: f32 = 300.0;
const LEVEL: f32 = (TOP + BOTTOM) / 2.0;
const MOST_LABELS: i32 = 7;
const PIN_RADIUS: f32 = 19.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Evaluation {
    /// For White, from -100 to 100: at the start, and after each move.
    pub(crate) values: Vec<i32>,
    /// The record's number of each move.
    pub(crate) numbers: Vec<usize>,
    /// Indices of `values`. Mistakes get a dot, and turning points their number.
    pub(crate) mistakes: Vec<usize>,
    pub(crate) turning_points: Vec<usize>,
}

impl Evaluation {
    pub(super) fn paint(&self, palette: &Palette, heading: &Heading) -> Option<Canvas> {
        sheet::paint(palette, heading, (PAPER_WIDTH, HEIGHT), |pen| {
            self.shares(pen, palette)?;
            self.axes(pen, palette)?;
            self.marks(pen, palette)
        })
    }

    fn spot(&self, index: usize) -> Option<Xy> {
        let up = *self.values.get(index)? as f32 / 100.0;
        let across = index as f32 / (self.values.len() - 1).max(1) as f32;
        Some((LEFT + across * (RIGHT - LEFT), LEVEL + up * (TOP - LEVEL)))
    }

    fn shares(&self, pen: &mut Pen, palette: &Palette) -> Option<()> {
        // The plot reaches the paper's edges, which would otherwise be a second frame.
        let (x, y) = (PAPER_WIDTH / 2.0, (BOTTOM + 8.0) / 2.0);
        pen.at((x, y)).fill(&pen::rounded(x, y, 14.0)?, palette.rack)?;
        pen.block((0.0, y), (2.0 * x, 2.0 * y), palette.rack);
        let mut curve = vec![(LEFT, LEVEL)];
        for to in (0..self.values.len()).filter_map(|index| self.spot(index)) {
            // A corner at each crossing, where one side's area ends and the other's begins.
            let from = *curve.last()?;
            if (from.1 - LEVEL) * (to.1 - LEVEL) < 0.0 {
                curve.push(between(from, to, (LEVEL - from.1) / (to.1 - from.1)));
            }
            curve.push(to);
        }
        curve.push((RIGHT, LEVEL));
        for (color, top, bottom) in [(Color::White, TOP, LEVEL), (Color::Black, LEVEL, BOTTOM)] {
            let area = Vec::from_iter(curve.iter().map(|&(x, y)| (x, y.clamp(top, bottom))));
            // A side that never led has no area.
            pen.fill(&pen::polygon(&area)?, palette.pieces[color].face);
        }
        let ink = palette.pieces[Color::Black].face;
        pen.stroke(&pen::line(&curve)?, 2.0, ink);
        pen.block((LEFT, LEVEL - 1.0), (RIGHT, LEVEL + 1.0), ink);
        Some(())
    }

    /// A piece at each side's winning end, and the record's move numbers below.
    fn axes(&self, pen: &mut Pen, palette: &Palette) -> Option<()> {
        for (color, y) in [(Color::White, TOP + 16.0), (Color::Black, BOTTOM - 16.0)] {
            icons::token(&mut pen.at((LEFT / 2.0 + 6.0, y)), palette, color, 17.0)?;
        }
        let last = self.numbers.last().copied().unwrap_or(0);
        let step = sheet::round_step(i32::try_from(last).ok()?, MOST_LABELS) as usize;
        for number in (step..=last).step_by(step) {
            let Some(ply) = self.numbers.iter().position(|&it| it == number) else { continue };
            let x = self.spot(ply + 1)?.0.round();
            pen.block((x - 1.0, BOTTOM + 8.0), (x + 1.0, BOTTOM + 16.0), palette.paper.muted);
            pen.text(&number.to_string(), (x, BOTTOM + 33.0), 28.0, palette.paper.muted)?;
        }
        Some(())
    }

    fn marks(&self, pen: &mut Pen, palette: &Palette) -> Option<()> {
        for &index in &self.mistakes {
            pen.outlined(&pen::circle(self.spot(index)?, 8.0)?, palette.gold, palette.gold_edge)?;
        }
        for (number, &index) in (1_u8..).zip(&self.turning_points) {
            let at = self.spot(index)?;
            pen.outlined(&pen::circle(at, PIN_RADIUS)?, palette.red, palette.keyline)?;
            pen.text(&number.to_string(), at, 32.0, palette.keyline)?;
        }
        Some(())
    }
}
