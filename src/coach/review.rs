//! A game's evaluation move by move, and its mistakes.

use std::cmp::{Reverse, max_by_key};
use std::collections::BTreeMap;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::analyst::{Analyst, Outlook, knowledge};
use super::course::{self, IMPOSSIBLE};
use crate::endgame::Tables;
use crate::morris::{Color, Line, Move, Position};

/// For every position, and for the second look at a move that seems to give up the value.
const GLANCE_NODES: u64 = 30_000;
const SCRUTINY_NODES: u64 = 150_000;
/// At most one move in this many gets the longer look, so that a wild game's review ends in time.
const SCRUTINY_SHARE: usize = 6;
/// How unlikely any move is to give up the value, as a squared error of estimates.
const DOUBT: u64 = 2000;
/// Losses of expectation, on which a win is 100 above a draw. From the first a move gets a second
/// look, and from the second it is marked even if the next move gives the value back.
const SUSPECT: i32 = 26;
const MISTAKE: i32 = 42;
const BLUNDER: i32 = 65;
const TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// For White, at the start and after each move.
    pub(crate) outlooks: Vec<Outlook>,
    /// In the order of play.
    pub(crate) mistakes: Vec<Mistake>,
    /// Rises with the tables that it was made with.
    #[serde(default)]
    pub(super) knowledge: u8,
    /// Something was withheld.
    #[serde(skip)]
    pub(crate) has_gaps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Whether a review with these tables would know more.
    pub(crate) fn is_outdated(&self, tables: Option<&Tables>) -> bool {
        self.knowledge < knowledge(tables)
    }

    /// Leaves out the positions that are marked, in the order of `outlooks`, and the moves from and
    /// to them. The evaluation stays level across them.
    pub(crate) fn withhold(&mut self, is_withheld: &[bool]) {
        self.has_gaps = is_withheld.contains(&true);
        self.mistakes.retain(|it| !is_withheld.iter().skip(it.ply).take(2).any(|&is| is));
        let mut shown = Outlook::Estimate(0);
        for (outlook, &is_withheld) in self.outlooks.iter_mut().zip(is_withheld) {
            shown = if is_withheld { shown } else { *outlook };
            *outlook = shown;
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

/// A review in the making, which can be put aside after any search.
pub(crate) struct Reviewer {
    analyst: Analyst,
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// For the side to move, of as many positions as have been looked at.
    outlooks: Vec<Outlook>,
    /// By ply, for the moves that have had a second look: the best other move and what it keeps.
    alternatives: BTreeMap<usize, Option<(Move, Outlook)>>,
}

impl Reviewer {
    pub(crate) fn new(line: &Line, tables: Option<Arc<Tables>>) -> Self {
        let positions = line.positions_as_played();
        let (analyst, moves) = (Analyst::new(tables), line.moves().to_vec());
        Self { analyst, positions, moves, outlooks: Vec::new(), alternatives: BTreeMap::new() }
    }

    /// Looks at the next position, then again at each suspect move, and at last gives the review.
    pub(crate) fn step(&mut self) -> ControlFlow<Review> {
        if let Some(position) = self.positions.get(self.outlooks.len()) {
            self.outlooks.push(self.analyst.assess(position, GLANCE_NODES));
            return Continue(());
        }
        let course = course::likeliest(
            &self.outlooks,
            &Vec::from_iter((0..self.moves.len()).map(|ply| self.doubt(ply))),
        );
        let suspects = || {
            (0..self.moves.len())
                .filter(|&ply| -course[ply + 1] < course[ply] || self.seems_costly(ply))
        };
        if let Some(ply) = suspects().find(|ply| !self.alternatives.contains_key(ply)) {
            self.scrutinise(ply);
            return Continue(());
        }
        let for_white = |(outlook, position): (Outlook, &Position)| match position.turn() {
            Color::White => outlook,
            Color::Black => -outlook,
        };
        Break(Review {
            outlooks: self.outlooks.iter().copied().zip(&self.positions).map(for_white).collect(),
            mistakes: suspects().filter_map(|ply| self.mistake(ply)).collect(),
            knowledge: self.analyst.knowledge(),
            has_gaps: false,
        })
    }

    fn mistake(&self, ply: usize) -> Option<Mistake> {
        let (better, kept) = (*self.alternatives.get(&ply)?)?;
        Some(Mistake { ply, played: self.moves[ply], better, left: -self.outlooks[ply + 1], kept })
    }

    fn seems_costly(&self, ply: usize) -> bool {
        match self.alternatives.contains_key(&ply) {
            true => self.mistake(ply).is_some_and(|mistake| mistake.loss() >= MISTAKE),
            false => {
                self.outlooks[ply].expectation() + self.outlooks[ply + 1].expectation() >= SUSPECT
            }
        }
    }

    /// How unlikely it is that this move gave up the value.
    fn doubt(&self, ply: usize) -> u64 {
        match self.mistake(ply) {
            Some(mistake) => {
                DOUBT + 4 * u64::from((MISTAKE - mistake.loss()).max(0).unsigned_abs()).pow(2)
            }
            None if self.alternatives.contains_key(&ply) => IMPOSSIBLE,
            None => DOUBT,
        }
    }

    /// The move played and the best other one are searched alike, so that they can be compared.
    fn scrutinise(&mut self, ply: usize) {
        let has_time = self.alternatives.len() < 4 + self.moves.len() / SCRUTINY_SHARE;
        let nodes = if has_time { SCRUTINY_NODES } else { GLANCE_NODES };
        let alternative = self.analyst.best(&self.positions[ply], &[self.moves[ply]], nodes);
        self.alternatives.insert(ply, alternative);
        if !self.outlooks[ply + 1].is_proven() && !self.alternatives.contains_key(&(ply + 1)) {
            self.outlooks[ply + 1] = self.analyst.assess(&self.positions[ply + 1], nodes);
        }
        let left = -self.outlooks[ply + 1];
        let best =
            alternative.map_or(left, |(_, kept)| max_by_key(left, kept, |it| it.expectation()));
        let before = &mut self.outlooks[ply];
        // Short of a win, a proof about one move says nothing of the others.
        *before = match best {
            _ if before.is_proven() => *before,
            Outlook::Won => best,
            _ => Outlook::Estimate(best.expectation().clamp(-98, 98) as i8),
        };
    }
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
