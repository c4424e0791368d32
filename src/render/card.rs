//! A player's statistics as one picture.

use super::canvas::Canvas;
use super::chart::{self, Chart};
use super::palette::{Palette, Rgb, mix};
use super::pen::{self, Pen};
use super::sheet::{self, Heading, PAPER_WIDTH};
use super::text::Text;

const MARGIN: f32 = 20.0;
const ROOM: f32 = PAPER_WIDTH - 2.0 * MARGIN;
const HERO_HEIGHT: f32 = 116.0;
const FIGURE_HEIGHT: f32 = 104.0;
const RESULTS_HEIGHT: f32 = 128.0;
const LABEL_SIZE: f32 = 25.0;
/// So that one game in a thousand still shows in the bar.
const SLIVER: f32 = 10.0;

#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) heading: Heading,
    /// Up to six values, each with its label. The first is set large.
    pub(crate) figures: Vec<(String, String)>,
    /// Games won, drawn and lost, each with its label.
    pub(crate) results: [(u32, String); 3],
    pub(crate) chart: Option<Chart>,
}

impl Card {
    pub(super) fn paint(&self, palette: &Palette) -> Option<Canvas> {
        let (hero, others) = (self.figures.first(), self.figures.get(1..).unwrap_or_default());
        let rows = others.chunks(if others.len() == 4 { 2 } else { 3 });
        let has_results = self.results.iter().any(|(count, _)| *count > 0);
        let rows_top = 10.0 + hero.map_or(0.0, |_| HERO_HEIGHT);
        let results_top = rows_top + FIGURE_HEIGHT * rows.len() as f32;
        let chart_top = results_top + if has_results { RESULTS_HEIGHT } else { 10.0 };
        let height = chart_top + if self.chart.is_some() { chart::HEIGHT + 6.0 } else { 0.0 };
        sheet::paint(palette, &self.heading, (PAPER_WIDTH, height), |pen| {
            if let Some((value, label)) = hero {
                let value = Text::fitted(value, 104.0, ROOM * 0.6);
                let label = Text::fitted(label, 32.0, ROOM - value.width() - 16.0);
                let left = (PAPER_WIDTH - value.width() - 16.0 - label.width()) / 2.0;
                value.begin(pen, (left, 64.0), palette.paper.text)?;
                label.begin(pen, (left + value.width() + 16.0, 86.0), palette.paper.muted)?;
            }
            for (row, figures) in rows.enumerate() {
                let at = (MARGIN, rows_top + FIGURE_HEIGHT * row as f32);
                figure_row(&mut pen.at(at), palette, figures)?;
            }
            if has_results {
                self.results(&mut pen.at((MARGIN, results_top)), palette)?;
            }
            let Some(chart) = &self.chart else { return Some(()) };
            pen.block((MARGIN, chart_top - 2.0), (MARGIN + ROOM, chart_top), palette.stripe);
            chart.draw(&mut pen.at((0.0, chart_top + 4.0)), palette)
        })
    }

    /// A bar in three parts, over their counts. Each part and its count bear the same sign.
    fn results(&self, pen: &mut Pen, palette: &Palette) -> Option<()> {
        let paper = palette.paper;
        let kinds =
            [("+", palette.blue), ("=", mix(paper.muted, paper.ground, 0.15)), ("−", palette.red)];
        let counts = self.results.each_ref().map(|(count, _)| *count as f32);
        let shared = ROOM - SLIVER * counts.iter().filter(|&&count| count > 0.0).count() as f32;
        let (total, mut left) = (counts.iter().sum::<f32>(), 0.0);
        for (count, kind) in counts.into_iter().zip(kinds).filter(|(count, _)| *count > 0.0) {
            let width = SLIVER + shared * count / total;
            part(&mut pen.at((left + width / 2.0, 26.0)), palette, width - 3.0, kind)?;
            left += width;
        }
        for (column, ((count, label), kind)) in self.results.iter().zip(kinds).enumerate() {
            let (x, room) = (ROOM / 3.0 * (column as f32 + 0.5), ROOM / 3.0 - 12.0);
            let count = Text::fitted(&count.to_string(), 36.0, room - 36.0);
            part(&mut pen.at((x - count.width() / 2.0 - 4.0, 70.0)), palette, 28.0, kind)?;
            count.centre(pen, (x + 18.0, 70.0), paper.text)?;
            Text::fitted(label, LABEL_SIZE, room).centre(pen, (x, 102.0), paper.muted)?;
        }
        Some(())
    }
}

fn part(pen: &mut Pen, palette: &Palette, width: f32, (sign, ink): (&str, Rgb)) -> Option<()> {
    pen.fill(&pen::rounded(width / 2.0, 14.0, (width / 2.0).min(8.0))?, ink)?;
    pen.text(if width >= 24.0 { sign } else { "" }, (0.0, -1.0), 28.0, palette.keyline)
}

fn figure_row(pen: &mut Pen, palette: &Palette, figures: &[(String, String)]) -> Option<()> {
    let width = ROOM / figures.len() as f32;
    figures.iter().enumerate().try_for_each(|(column, (value, label))| {
        let (x, room) = (width * (column as f32 + 0.5), width - 18.0);
        Text::fitted(value, 40.0, room).centre(pen, (x, 30.0), palette.paper.text)?;
        let lines = Text::wrapped(label, LABEL_SIZE, room);
        let mut lines = lines.iter().zip([65.0, 87.0]);
        lines.try_for_each(|(line, y)| line.centre(pen, (x, y), palette.paper.muted))
    })
}
