//! A rating over time: one step to the right per game.

use super::layout::{MIDDLE, Xy};
use super::palette::{Palette, mix};
use super::pen::{self, Pen};
use super::sheet::{Heading, PAPER_WIDTH, round_step};
use super::text::Text;

pub(super) const HEIGHT: f32 = 300.0;
/// The edges of the plot. Values stand to its left, the newest one to its right, games below.
const LEFT: f32 = 96.0;
const RIGHT: f32 = 466.0;
const TOP: f32 = 62.0;
const BOTTOM: f32 = 226.0;
const LABEL_SIZE: f32 = 26.0;
/// Each axis has at most this many intervals, give or take rounding, to stay legible on a phone.
const INTERVALS: i32 = 3;
/// More dots than this would run into each other.
const MOST_DOTS: usize = 20;

/// A line through a value before the first game and after each. It has at least three points.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    /// The caption names the horizontal axis.
    pub(crate) heading: Heading,
    pub(crate) values: Vec<i32>,
    /// The least distance between two lines of the grid.
    pub(crate) unit: i32,
}

struct Axes {
    games: i32,
    lowest: i32,
    highest: i32,
    step: i32,
}

impl Axes {
    fn around(values: &[i32], unit: i32) -> Option<Self> {
        let (least, most) = (*values.iter().min()?, *values.iter().max()?);
        let step = round_step(most - least, INTERVALS).max(unit);
        Some(Self {
            games: i32::try_from(values.len() - 1).ok()?.max(1),
            lowest: (least - 1).div_euclid(step) * step,
            highest: (most.div_euclid(step) + 1) * step,
            step,
        })
    }

    fn spot(&self, game: i32, value: i32) -> Xy {
        let across = game as f32 / self.games as f32;
        let up = (value - self.lowest) as f32 / (self.highest - self.lowest) as f32;
        (LEFT + across * (RIGHT - LEFT), BOTTOM + up * (TOP - BOTTOM))
    }

    fn draw(&self, pen: &mut Pen, palette: &Palette) -> Option<()> {
        let (ink, grid) = (palette.paper.muted, mix(palette.stripe, palette.paper.muted, 0.2));
        for value in (self.lowest..=self.highest).step_by(self.step as usize) {
            let y = self.spot(0, value).1.round();
            pen.block((LEFT, y - 1.0), (RIGHT, y + 1.0), grid);
            Text::new(&value.to_string(), LABEL_SIZE).end(pen, (LEFT - 12.0, y), ink)?;
        }
        for game in (0..=self.games).step_by(round_step(self.games, INTERVALS + 1) as usize) {
            let x = self.spot(game, self.lowest).0.round();
            pen.block((x - 1.0, BOTTOM), (x + 1.0, BOTTOM + 8.0), grid);
            pen.text(&game.to_string(), (x, BOTTOM + 24.0), LABEL_SIZE, ink)?;
        }
        Some(())
    }
}

impl Chart {
    /// Across the paper, from the origin down.
    pub(super) fn draw(&self, pen: &mut Pen, palette: &Palette) -> Option<()> {
        let (axes, paper) = (Axes::around(&self.values, self.unit)?, palette.paper);
        let spots = Vec::from_iter((0..).zip(&self.values).map(|(game, &it)| axes.spot(game, it)));
        let (newest, end) = (self.values.last()?, *spots.last()?);
        let title = Text::fitted(&self.heading.title, 30.0, PAPER_WIDTH - 40.0);
        title.begin(pen, (20.0, 22.0), paper.text)?;
        let caption = Text::fitted(&self.heading.caption, LABEL_SIZE, PAPER_WIDTH - 60.0);
        caption.centre(pen, ((LEFT + RIGHT) / 2.0, BOTTOM + 53.0), paper.muted)?;
        let area = pen::polygon(&[&spots[..], &[(end.0, BOTTOM), (LEFT, BOTTOM)]].concat())?;
        pen.tint(&area, palette.blue, 40);
        axes.draw(pen, palette)?;
        if let Some(line) = pen::line(&spots) {
            pen.stroke(&line, 5.0, palette.blue)?;
        }
        if spots.len() <= MOST_DOTS {
            spots.iter().try_for_each(|&spot| pen.disc(spot, 6.0, palette.blue))?;
        }
        pen.disc(end, 9.0, palette.blue)?;
        let pen = &mut pen.at((RIGHT + 59.0, end.1.round()));
        pen.fill(&pen::rounded(45.0, 20.0, 12.0)?, palette.blue)?;
        Text::fitted(&newest.to_string(), 31.0, 80.0).centre(pen, MIDDLE, palette.keyline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_history_stays_inside_the_plot() {
        let long: Vec<i32> = (0..1200).map(|game| 1500 + game / 3 + game % 17 * 4).collect();
        for history in [&[1500, 1500, 1500][..], &[1500, 1662, 1600], &[1500, -40, 3100], &long] {
            let axes = Axes::around(history, 10).unwrap();
            for (game, &rating) in (0..).zip(history) {
                let (x, y) = axes.spot(game, rating);
                assert!((LEFT..=RIGHT).contains(&x) && (TOP..=BOTTOM).contains(&y), "{x}, {y}");
            }
            assert!((axes.highest - axes.lowest) / axes.step <= INTERVALS + 2);
        }
    }
}
