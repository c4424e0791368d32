//! Makes a review, one search at a time.

use std::cmp::max_by_key;
use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::analyst::{Analyst, Outlook};
use super::course::{self, IMPOSSIBLE};
use super::explanation::Fault;
use super::review::{HOPELESS, MISTAKE, Mistake, Review};
use crate::endgame::Tables;
use crate::morris::{Color, Line, Move, Position};

/// For every position, and for the second look at a move that seems to give up the value.
const GLANCE_NODES: u64 = 30_000;
const SCRUTINY_NODES: u64 = 150_000;
/// At most one move in this many gets the longer look, so that a wild game's review ends in time.
const SCRUTINY_SHARE: usize = 6;
/// How unlikely any move is to give up the value, as a squared error of estimates.
const DOUBT: u64 = 1500;
/// A move that seems to lose this much expectation gets a second look.
const SUSPECT: i32 = 20;

/// A move is the only one if every other keeps this much less. It takes a quick look and a longer one.
const ONLY_MOVE: i32 = 55;
const NODES_FOR_ONLY_MOVES: [u64; 2] = [4_000, 60_000];
const FEWEST_CHOICES: usize = 4;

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
    /// Once the mistakes are known, the review and how many of its moves have been commented on.
    draft: Option<(Review, usize)>,
}

impl Reviewer {
    pub(crate) fn new(line: &Line, tables: Option<Arc<Tables>>) -> Self {
        let positions = line.positions_as_played();
        let (analyst, moves) = (Analyst::new(tables), line.moves().to_vec());
        Self {
            analyst,
            positions,
            moves,
            outlooks: Vec::new(),
            alternatives: BTreeMap::new(),
            draft: None,
        }
    }

    /// Judges the moves, then explains or praises each, and at last gives the review.
    pub(crate) fn step(&mut self) -> ControlFlow<Review> {
        let Some((mut review, ply)) = self.draft.take() else {
            self.draft = self.judge().break_value().map(|review| (review, 0));
            return Continue(());
        };
        match review.mistakes.iter_mut().find(|mistake| mistake.ply == ply) {
            _ if ply == self.moves.len() => return Break(review),
            Some(mistake) => {
                mistake.why = self.analyst.explain(&self.positions[ply], mistake);
                if let Some(why) = mistake.why.as_ref().filter(|why| why.fault == Fault::Misses) {
                    mistake.better = why.tactic.moves[0];
                }
            }
            None if self.is_only_move(ply) => review.only_moves.push(ply),
            None => {}
        }
        self.draft = Some((review, ply + 1));
        Continue(())
    }

    /// Closing a mill, or blocking the only one that is threatened, earns no praise.
    fn is_only_move(&mut self, ply: usize) -> bool {
        let (position, mv, left) = (self.positions[ply], self.moves[ply], -self.outlooks[ply + 1]);
        let threats = position.threats(!position.turn());
        let is_obvious = mv.take.is_some() || threats.len() == 1 && threats.contains(mv.to);
        let mut is_alone = |&nodes: &u64| {
            let other = self.analyst.best(&position, &[mv], nodes);
            other.is_some_and(|(_, kept)| kept.expectation() + ONLY_MOVE <= left.expectation())
        };
        !is_obvious
            && left.expectation() > HOPELESS
            && position.moves().len() >= FEWEST_CHOICES
            && NODES_FOR_ONLY_MOVES.iter().all(&mut is_alone)
    }

    /// Looks at the next position, then again at each suspect move.
    fn judge(&mut self) -> ControlFlow<Review> {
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
            only_moves: Vec::new(),
            edition: self.analyst.knowledge(),
            has_gaps: false,
        })
    }

    fn mistake(&self, ply: usize) -> Option<Mistake> {
        let (better, kept) = (*self.alternatives.get(&ply)?)?;
        Some(Mistake {
            ply,
            played: self.moves[ply],
            better,
            left: -self.outlooks[ply + 1],
            kept,
            why: None,
        })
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
