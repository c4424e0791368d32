//! The evaluation over a game: White's share rises from below. Digits are its only text.

use super::canvas::Canvas;
use super::layout::WIDTH;
use super::palette::{EBONY, EBONY_SHINE, GOLD, IVORY, IVORY_SHADE, RED, TRAY};
use super::pen::{self, Pen, Xy};

const HEIGHT: u32 = 400;
const LEFT: f32 = -240.0;
const RIGHT: f32 = 272.0;
const TOP: f32 = -172.0;
const BOTTOM: f32 = 128.0;
const LEVEL: f32 = (TOP + BOTTOM) / 2.0;
const MOST_LABELS: usize = 7;
const PIN_RADIUS: f32 = 19.0;

#[derive(Clone, Debug)]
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
    pub(super) fn paint(&self) -> Option<Canvas> {
        pen::canvas((WIDTH, HEIGHT), TRAY, |pen| {
            self.shares(pen)?;
            self.axes(pen)?;
            self.marks(pen)
        })
    }

    fn spot(&self, index: usize) -> Option<Xy> {
        let up = *self.values.get(index)? as f32 / 100.0;
        let across = index as f32 / (self.values.len() - 1).max(1) as f32;
        Some((LEFT + across * (RIGHT - LEFT), LEVEL + up * (TOP - LEVEL)))
    }

    fn shares(&self, pen: &mut Pen) -> Option<()> {
        let floor = [(RIGHT, BOTTOM), (LEFT, BOTTOM)];
        pen.fill(&pen::polygon(&[[(LEFT, TOP), (RIGHT, TOP)], floor].concat())?, EBONY);
        let line = (0..self.values.len()).filter_map(|index| self.spot(index));
        pen.fill(&pen::polygon(&Vec::from_iter(line.chain(floor)))?, IVORY);
        pen.stroke(&pen::line(&[(LEFT, LEVEL), (RIGHT, LEVEL)])?, 2.0, [140, 138, 138]);
        Some(())
    }

    /// A piece at each side's winning end, and the record's move numbers below.
    fn axes(&self, pen: &mut Pen) -> Option<()> {
        pen.outlined(&pen::circle((LEFT - 31.0, TOP + 16.0), 15.0)?, IVORY, EBONY_SHINE);
        pen.outlined(&pen::circle((LEFT - 31.0, BOTTOM - 16.0), 15.0)?, EBONY, IVORY_SHADE);
        let last = self.numbers.last().copied().unwrap_or(0);
        let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = steps.find(|step| last / step <= MOST_LABELS)?;
        for number in (step..=last).step_by(step) {
            let ply = self.numbers.iter().position(|&it| it == number)?;
            let x = self.spot(ply + 1)?.0.round();
            pen.stroke(&pen::line(&[(x, BOTTOM), (x, BOTTOM + 12.0)])?, 3.0, IVORY_SHADE);
            pen.text(&number.to_string(), (x, BOTTOM + 42.0), 30.0, IVORY)?;
        }
        Some(())
    }

    fn marks(&self, pen: &mut Pen) -> Option<()> {
        for &index in &self.mistakes {
            pen.outlined(&pen::circle(self.spot(index)?, 7.0)?, GOLD, EBONY);
        }
        for (number, &index) in (1_u8..).zip(&self.turning_points) {
            let at = self.spot(index)?;
            pen.outlined(&pen::circle(at, PIN_RADIUS)?, RED, IVORY);
            pen.text(&number.to_string(), at, 32.0, IVORY)?;
        }
        Some(())
    }
}
