//! A knockout's ties, from the first round on the left to the final on the right.
//!
//! From the third round on, a tie reaches in between the two that feed it. That keeps the picture
//! narrow enough for a phone.

use super::canvas::Canvas;
use super::layout::Xy;
use super::palette::{Palette, Panel};
use super::pen::{self, Pen};
use super::sheet::{self, Heading, PAPER_WIDTH};
use super::text::Text;
use crate::tournament::Tie;

/// A tie's box has one line for each player.
const TIE_WIDTH: f32 = 262.0;
const LINE_HEIGHT: f32 = 40.0;
/// From one tie of the first round to the next.
const PITCH: f32 = 100.0;
const GAP: f32 = 28.0;
const INDENT: f32 = 76.0;
const MARGIN: f32 = 14.0;
const SEED_WIDTH: f32 = 40.0;
const SCORE_WIDTH: f32 = 50.0;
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

/// The middle of a tie, from the top left corner of the bracket.
pub(super) fn middle(round: usize, number: usize) -> Xy {
    let left = round.checked_sub(1).map_or(0.0, |later| TIE_WIDTH + GAP + INDENT * later as f32);
    let down = PITCH * (number as f32 + 0.5) * (round as f32).exp2();
    (MARGIN + left + TIE_WIDTH / 2.0, MARGIN / 2.0 + down)
}

impl Bracket {
    pub(super) fn paint(&self, palette: &Palette, heading: &Heading) -> Option<Canvas> {
        let last = self.rounds.len().checked_sub(1)?;
        let (x, y) = middle(last, 0);
        let width = x + TIE_WIDTH / 2.0 + MARGIN;
        let corner = ((PAPER_WIDTH - width).max(0.0) / 2.0, 0.0);
        sheet::paint(palette, heading, (width.max(PAPER_WIDTH), 2.0 * y), |pen| {
            pen.at(corner, 1.0, |pen| {
                for (round, ties) in self.rounds.iter().enumerate() {
                    for (number, tie) in ties.iter().enumerate() {
                        if round < last {
                            way_on(pen, palette, round, number)?;
                        }
                        let at = middle(round, number);
                        pen.at(at, 1.0, |pen| self.tie(pen, palette, tie, round))?;
                    }
                }
                Some(())
            })
        })
    }

    fn tie(&self, pen: &mut Pen, palette: &Palette, tie: &Tie, round: usize) -> Option<()> {
        pen.fill(&pen::rounded(TIE_WIDTH / 2.0 + 2.0, LINE_HEIGHT + 3.0, 10.0)?, palette.line)?;
        [-1.0, 1.0].into_iter().enumerate().try_for_each(|(slot, way)| {
            let panel = self.panel(palette, tie, slot, round);
            pen.at((0.0, way * (LINE_HEIGHT / 2.0 + 1.0)), 1.0, |pen| {
                let (x, y) = (TIE_WIDTH / 2.0, LINE_HEIGHT / 2.0);
                pen.fill(&pen::rounded(x, y, 8.0)?, panel.ground)?;
                // Square where the two lines meet.
                pen.block((-x, (-way * y).min(0.0)), (x, (-way * y).max(0.0)), panel.ground);
                self.player(pen, panel, tie, slot, round)
            })
        })
    }

    /// A winner's line is the paper's negative, which shows without colour. The champion's is gold.
    fn panel(&self, palette: &Palette, tie: &Tie, slot: usize, round: usize) -> Panel {
        let paper = palette.paper;
        match tie.seeds[slot] {
            None => Panel { ground: palette.stripe, ..paper },
            seed if seed != tie.winner => paper,
            _ if round + 1 == self.rounds.len() => palette.winner,
            _ => Panel { ground: paper.text, text: paper.ground, muted: palette.stripe },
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
        let right = TIE_WIDTH / 2.0;
        let score_width = if tie.games > 0 { SCORE_WIDTH } else { 4.0 };
        let (name_at, room) = ((SEED_WIDTH - right, 0.0), TIE_WIDTH - SEED_WIDTH - score_width);
        let Some(seed) = tie.seeds[slot] else {
            let nobody = if tie.is_decided { "–" } else { "?" };
            let text = if round == 0 { &self.bye } else { nobody };
            return Text::fitted(text, TEXT_SIZE - 4.0, room).begin(pen, name_at, panel.muted);
        };
        pen.text(&(seed + 1).to_string(), (SEED_WIDTH / 2.0 - right, 0.0), 21.0, panel.muted)?;
        if tie.games > 0 {
            let at = (right - SCORE_WIDTH / 2.0, 0.0);
            pen.text(&tie.points[slot].to_string(), at, TEXT_SIZE - 2.0, panel.text)?;
        }
        Text::fitted(self.names.get(seed)?, TEXT_SIZE, room).begin(pen, name_at, panel.text)
    }
}

/// The line from a tie to the one that its winner plays next, which is drawn over its end.
fn way_on(pen: &mut Pen, palette: &Palette, round: usize, number: usize) -> Option<()> {
    let (from, to) = (middle(round, number), middle(round + 1, number / 2));
    let bend = from.0 + (TIE_WIDTH + if round == 0 { GAP } else { INDENT }) / 2.0;
    pen.stroke(&pen::line(&[from, (bend, from.1), (bend, to.1), to])?, 4.0, palette.line)
}
