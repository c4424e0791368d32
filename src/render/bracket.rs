//! A knockout's ties, from the first round on the left to the final on the right.

use super::canvas::Canvas;
use super::icons;
use super::layout::Xy;
use super::palette::{Palette, Panel, mix};
use super::pen::{self, Pen};
use super::sheet::{self, Heading, PAPER_WIDTH};
use super::text::Text;
use crate::morris::Color;
use crate::tournament::Tie;

/// A tie's box has one line for each player. A wide bracket is shown small, so boxes are narrow.
const NARROWEST_TIE: f32 = 196.0;
const LINE_HEIGHT: f32 = 46.0;
/// From one tie of the first round to the next.
const PITCH: f32 = 112.0;
const GAP: f32 = 22.0;
const MARGIN: f32 = 12.0;
const SEED_WIDTH: f32 = 30.0;
const PADDING: f32 = 7.0;
const TEXT_SIZE: f32 = 30.0;

#[derive(Clone, Debug)]
pub(crate) struct Bracket {
    /// From the first to the final. Ties 2k and 2k + 1 feed tie k of the next.
    pub(crate) rounds: Vec<Vec<Tie>>,
    /// By seed.
    pub(crate) names: Vec<String>,
    /// The word for a first round without an opponent.
    pub(crate) bye: String,
}

impl Bracket {
    /// Few rounds share the whole width of the paper.
    fn tie_width(&self) -> f32 {
        let column = (PAPER_WIDTH - 2.0 * MARGIN + GAP) / self.rounds.len() as f32;
        (column - GAP).floor().max(NARROWEST_TIE)
    }

    /// The middle of a tie, from the top left corner of the bracket.
    pub(super) fn middle(&self, round: usize, number: usize) -> Xy {
        let left = (self.tie_width() + GAP) * round as f32;
        let down = PITCH * (number as f32 + 0.5) * (round as f32).exp2();
        (MARGIN + left + self.tie_width() / 2.0, MARGIN / 2.0 + down)
    }

    pub(super) fn paint(&self, palette: &Palette, heading: &Heading) -> Option<Canvas> {
        let last = self.rounds.len().checked_sub(1)?;
        let (x, y) = self.middle(last, 0);
        sheet::paint(palette, heading, (x + self.tie_width() / 2.0 + MARGIN, 2.0 * y), |pen| {
            for (round, ties) in self.rounds.iter().enumerate() {
                for (number, tie) in ties.iter().enumerate() {
                    let at = self.middle(round, number);
                    if round < last {
                        way_on(pen, palette, at, self.middle(round + 1, number / 2))?;
                    }
                    self.tie(&mut pen.at(at), palette, tie, round)?;
                }
            }
            Some(())
        })
    }

    fn tie(&self, pen: &mut Pen, palette: &Palette, tie: &Tie, round: usize) -> Option<()> {
        let (x, y) = (self.tie_width() / 2.0, LINE_HEIGHT / 2.0);
        pen.fill(&pen::rounded(x + 2.0, LINE_HEIGHT + 3.0, 10.0)?, palette.line)?;
        [-1.0, 1.0].into_iter().enumerate().try_for_each(|(slot, way)| {
            let panel = self.panel(palette, tie, slot, round);
            let pen = &mut pen.at((0.0, way * (y + 1.0)));
            pen.fill(&pen::rounded(x, y, 8.0)?, panel.ground)?;
            // Square where the two lines meet.
            pen.block((-x, (-way * y).min(0.0)), (x, (-way * y).max(0.0)), panel.ground);
            self.player(pen, panel, tie, slot, round)
        })
    }

    /// A winner's line is tinted, and the champion's gold.
    fn panel(&self, palette: &Palette, tie: &Tie, slot: usize, round: usize) -> Panel {
        let paper = palette.paper;
        match tie.seeds[slot] {
            None => Panel { ground: palette.stripe, ..paper },
            seed if seed == tie.winner && round + 1 == self.rounds.len() => {
                Panel { ground: palette.gold, text: palette.pieces[Color::Black].face, ..paper }
            }
            seed if seed == tie.winner => {
                Panel { ground: mix(paper.ground, palette.blue, 0.25), ..paper }
            }
            _ if tie.is_decided => Panel { text: paper.muted, ..paper },
            _ => paper,
        }
    }

    fn player(
        &self,
        pen: &mut Pen,
        panel: Panel,
        tie: &Tie,
        slot: usize,
        round: usize,
    ) -> Option<()> {
        let right = self.tie_width() / 2.0;
        let points = if tie.games > 0 { tie.points[slot].to_string() } else { String::new() };
        let score = Text::new(&points, TEXT_SIZE);
        let has_won = tie.winner.is_some() && tie.winner == tie.seeds[slot];
        let is_champion = has_won && round + 1 == self.rounds.len();
        // Seeds are told once, which leaves later rounds more room for names.
        let indent = if round == 0 || is_champion { SEED_WIDTH } else { PADDING };
        let (name_at, room) =
            ((indent - right, 0.0), 2.0 * (right - PADDING) - indent - score.width());
        let Some(seed) = tie.seeds[slot] else {
            let nobody = if tie.is_decided { "–" } else { "?" };
            let text = if round == 0 { &self.bye } else { nobody };
            return Text::cut(text, TEXT_SIZE, room).begin(pen, name_at, panel.muted);
        };
        let lead = (SEED_WIDTH / 2.0 - right, 0.0);
        if is_champion {
            icons::crown(&mut pen.at(lead).scaled(0.55), panel.text)?;
        } else if round == 0 {
            pen.text(&(seed + 1).to_string(), lead, 20.0, panel.muted)?;
        }
        score.end(pen, (right - PADDING, 0.0), panel.text)?;
        Text::cut(self.names.get(seed)?, TEXT_SIZE, room).begin(pen, name_at, panel.text)
    }
}

/// The line from a tie to the one that its winner plays next, which is drawn over its end.
fn way_on(pen: &mut Pen, palette: &Palette, from: Xy, to: Xy) -> Option<()> {
    let bend = (from.0 + to.0) / 2.0;
    pen.stroke(&pen::line(&[from, (bend, from.1), (bend, to.1), to])?, 3.0, palette.line)
}
