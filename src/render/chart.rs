//! A rating over time: one step to the right per game. Digits are its only text.

use super::canvas::Canvas;
use super::layout::WIDTH;
use super::palette::{BLUE, EBONY, IVORY, IVORY_SHADE};
use super::pen::{self, MIDDLE, Pen, Xy};

const HEIGHT: u32 = 360;
/// The edges of the plot. Ratings stand to its left, the newest one to its right, games below.
const LEFT: f32 = -196.0;
const RIGHT: f32 = 176.0;
const TOP: f32 = -148.0;
const BOTTOM: f32 = 116.0;
const LABEL_SIZE: f32 = 30.0;
/// Each axis has at most this many intervals, give or take rounding, to stay legible on a phone.
const INTERVALS: i32 = 4;
pub(super) const RATING_UNIT: i32 = 10;
/// More dots than this would run into each other.
const MOST_DOTS: usize = 26;

struct Axes {
    games: i32,
    lowest: i32,
    highest: i32,
    step: i32,
}

impl Axes {
    fn around(history: &[i32], unit: i32) -> Option<Self> {
        let (least, most) = (*history.iter().min()?, *history.iter().max()?);
        let step = round_step(most - least).max(unit);
        Some(Self {
            games: i32::try_from(history.len() - 1).ok()?.max(1),
            lowest: (least - 1).div_euclid(step) * step,
            highest: (most.div_euclid(step) + 1) * step,
            step,
        })
    }

    fn spot(&self, game: i32, rating: i32) -> Xy {
        let across = game as f32 / self.games as f32;
        let up = (rating - self.lowest) as f32 / (self.highest - self.lowest) as f32;
        (LEFT + across * (RIGHT - LEFT), BOTTOM + up * (TOP - BOTTOM))
    }

    fn draw(&self, pen: &mut Pen) -> Option<()> {
        for rating in (self.lowest..=self.highest).step_by(self.step as usize) {
            let y = self.spot(0, rating).1.round();
            pen.stroke(&pen::line(&[(LEFT, y), (RIGHT, y)])?, 2.0, IVORY_SHADE);
            pen.text(&rating.to_string(), (LEFT - 52.0, y), LABEL_SIZE, EBONY)?;
        }
        for game in (0..=self.games).step_by(round_step(self.games) as usize) {
            let x = self.spot(game, self.lowest).0.round();
            pen.stroke(&pen::line(&[(x, BOTTOM), (x, BOTTOM + 10.0)])?, 2.0, IVORY_SHADE);
            pen.text(&game.to_string(), (x, BOTTOM + 34.0), LABEL_SIZE, EBONY)?;
        }
        Some(())
    }
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in [`INTERVALS`] steps.
fn round_step(span: i32) -> i32 {
    let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|step| step * INTERVALS >= span).unwrap_or(span)
}

/// `history` is the rating before the first game, and then after each. Lines are at least `unit` apart.
pub(super) fn paint(history: &[i32], unit: i32) -> Option<Canvas> {
    let axes = Axes::around(history, unit)?;
    let spots: Vec<Xy> = (0..).zip(history).map(|(game, &at)| axes.spot(game, at)).collect();
    let (newest, end) = (history.last()?, *spots.last()?);
    pen::canvas((WIDTH, HEIGHT), IVORY, |pen| {
        axes.draw(pen)?;
        pen.stroke(&pen::line(&spots)?, 5.0, BLUE);
        if spots.len() <= MOST_DOTS {
            spots.iter().try_for_each(|&spot| pen.disc(spot, 7.0, BLUE))?;
        }
        pen.disc(end, 9.0, BLUE)?;
        pen.at((RIGHT + 65.0, end.1), 1.0, |pen| {
            pen.fill(&pen::rounded(50.0, 22.0, 12.0)?, BLUE);
            pen.text(&newest.to_string(), MIDDLE, 33.0, IVORY)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_history_stays_inside_the_plot_and_is_drawn() {
        let long: Vec<i32> = (0..1200).map(|game| 1500 + game / 3 + game % 17 * 4).collect();
        for history in [&[1500, 1500][..], &[1500, 1662], &[1500, -40, 3100], &long] {
            let axes = Axes::around(history, RATING_UNIT).unwrap();
            for (game, &rating) in (0..).zip(history) {
                let (x, y) = axes.spot(game, rating);
                assert!((LEFT..=RIGHT).contains(&x) && (TOP..=BOTTOM).contains(&y), "{x}, {y}");
            }
            assert!((axes.highest - axes.lowest) / axes.step <= INTERVALS + 2);
            assert!(paint(history, RATING_UNIT).is_some());
        }
    }
}
