//! A game's evaluation move by move, and its mistakes.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::analyst::{Analyst, Assessment, Outlook};
use crate::endgame::Tables;
use crate::morris::{Color, Line, Move, Position};

/// For every position, and for the second look at a move that seems to lose ground.
const GLANCE_NODES: u64 = 12_000;
const SCRUTINY_NODES: u64 = 40_000;
/// Losses of expectation, on which a win is 100 above a draw.
const SUSPECT: i32 = 20;
const MISTAKE: i32 = 35;
const BLUNDER: i32 = 65;
const TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// For White, at the start and after each move.
    pub(crate) outlooks: Vec<Outlook>,
    /// In the order of play.
    pub(crate) mistakes: Vec<Mistake>,
    /// Something was withheld.
    #[serde(skip)]
    pub(crate) has_gaps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The number of moves before it.
    pub(crate) ply: usize,
    #[serde(with = "notation")]
    pub(crate) played: Move,
    #[serde(with = "notation")]
    pub(crate) better: Move,
    /// What the move played left to its side.
    pub(crate) left: Outlook,
    /// What the better move would have kept.
    pub(crate) kept: Outlook,
}

impl Mistake {
    fn loss(&self) -> i32 {
        self.kept.expectation() - self.left.expectation()
    }

    pub(crate) fn is_blunder(&self) -> bool {
        self.loss() >= BLUNDER
    }

    pub(crate) fn mark(&self) -> &'static str {
        if self.is_blunder() { "??" } else { "?" }
    }
}

impl Review {
    /// Leaves out all that is said about the move after `ply` moves, and about the position before it.
    pub(crate) fn withhold(&mut self, ply: usize) {
        self.has_gaps = true;
        self.mistakes.retain(|mistake| mistake.ply != ply);
        if let Some([earlier, before, after]) =
            self.outlooks.get_mut(ply.saturating_sub(1)..ply + 2)
        {
            (*before, *after) = (*earlier, *earlier);
        }
    }

    /// The mistakes of one side, in the review of `line`.
    pub(crate) fn mistakes_of(&self, line: &Line, side: Color) -> Vec<&Mistake> {
        self.mistakes.iter().filter(|mistake| line.mover(mistake.ply) == side).collect()
    }

    /// The costliest mistakes, in the order of play.
    pub(crate) fn turning_points(&self) -> Vec<Mistake> {
        let mut worst = self.mistakes.clone();
        worst.sort_by_key(|mistake| Reverse(mistake.loss()));
        worst.truncate(TURNING_POINTS);
        worst.sort_by_key(|mistake| mistake.ply);
        worst
    }
}

pub(crate) fn review(line: &Line, tables: Option<Arc<Tables>>) -> Review {
    let mut reviewer = Reviewer::new(line, tables);
    loop {
        if let Break(review) = reviewer.step() {
            return review;
        }
    }
}

/// A review in the making, which can be put aside after any move.
pub(crate) struct Reviewer {
    analyst: Analyst,
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Of the position before the next move.
    before: Assessment,
    /// For the side to move.
    outlooks: Vec<Outlook>,
    mistakes: Vec<Mistake>,
}

impl Reviewer {
    pub(crate) fn new(line: &Line, tables: Option<Arc<Tables>>) -> Self {
        let mut positions = line.positions();
        // A game that goes on past the 50-move draw was not played against that count.
        if line.overrun_draw().is_some() {
            positions = positions.iter().map(Position::without_count).collect();
        }
        let mut analyst = Analyst::new(tables);
        let before = analyst.assess(positions.first().unwrap_or(line.start()), GLANCE_NODES);
        let (moves, outlooks) = (line.moves().to_vec(), vec![before.outlook]);
        Self { analyst, positions, moves, before, outlooks, mistakes: Vec::new() }
    }

    /// Judges the next move, or gives the review when none is left.
    pub(crate) fn step(&mut self) -> ControlFlow<Review> {
        let Self { analyst, positions, moves, before, outlooks, mistakes } = self;
        let ply = outlooks.len() - 1;
        let (Some([from, to]), Some(&played)) = (positions.get(ply..ply + 2), moves.get(ply))
        else {
            let for_white = |(&outlook, position): (&Outlook, &Position)| match position.turn() {
                Color::White => outlook,
                Color::Black => -outlook,
            };
            let outlooks = outlooks.iter().zip(&*positions).map(for_white).collect();
            return Break(Review { outlooks, mistakes: take(mistakes), has_gaps: false });
        };
        let after = analyst.assess(to, GLANCE_NODES);
        outlooks.push(after.outlook);
        if is_suspect(*before, played, -after.outlook)
            && let Some(mistake) = scrutinise(analyst, from, ply, played)
        {
            // The chart shows the drop that the text speaks of.
            (outlooks[ply], outlooks[ply + 1]) = (mistake.kept, -mistake.left);
            mistakes.push(mistake);
        }
        *before = Assessment { outlook: outlooks[ply + 1], ..after };
        Continue(())
    }
}

fn is_suspect(before: Assessment, played: Move, left: Outlook) -> bool {
    // The engine's own choice is suspect too, once the next position shows what it overlooked.
    let threshold = if before.best == Some(played) { MISTAKE } else { SUSPECT };
    before.outlook.expectation() - left.expectation() >= threshold
}

/// Both moves are searched alike, so that seeing one move further is not taken for a loss.
fn scrutinise(
    analyst: &mut Analyst,
    position: &Position,
    ply: usize,
    played: Move,
) -> Option<Mistake> {
    let better = analyst.assess(position, SCRUTINY_NODES).best.filter(|&best| best != played)?;
    let [kept, left] = [better, played].map(|mv| analyst.after(position, mv, SCRUTINY_NODES));
    Some(Mistake { ply, played, better, left, kept }).filter(|mistake| mistake.loss() >= MISTAKE)
}

mod notation {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::morris::Move;

    pub(super) fn serialize<S: Serializer>(mv: &Move, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(mv)
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Move, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
