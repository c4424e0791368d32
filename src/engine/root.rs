//! The moves at the root, and one pass over them at a given depth.
//!
//! A shuffle ranks the moves once, and that rank alone breaks ties. So the choice depends on the
//! seed and on minimax scores, never on what the table happens to hold.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use super::board::{Action, Board};
use super::score::{INFINITE, Score};
use super::search::{Search, Stopped, Window};
use crate::morris::{Move, Position};

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// Exact after [`Root::score_all`]; after [`Root::find_best`], for the first candidate only.
    pub(super) score: Score,
    rank: usize,
    child: Board,
}

pub(super) struct Root {
    /// Never empty, and the best comes first.
    candidates: Vec<Candidate>,
}

impl Root {
    /// `None` if the game is over.
    pub(super) fn shuffled(position: &Position, random: &mut impl Rng) -> Option<Self> {
        let board = Board::of(position);
        let mut moves = position.moves();
        moves.shuffle(random);
        let candidate = |(rank, mv)| Candidate {
            mv,
            score: -INFINITE,
            rank,
            child: board.play(Action::of(mv)),
        };
        let candidates: Vec<_> = moves.into_iter().enumerate().map(candidate).collect();
        (!candidates.is_empty()).then_some(Self { candidates })
    }

    pub(super) fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Sorts all moves by their exact scores, and returns the best. If stopped, it changes nothing.
    pub(super) fn score_all(&mut self, search: &mut Search, depth: u8) -> Result<Score, Stopped> {
        let scored = |candidate: &Candidate| {
            let score = search.score_move(&candidate.child, depth - 1, 1, Window::FULL)?;
            Ok(Candidate { score, ..*candidate })
        };
        self.candidates = self.candidates.iter().map(scored).collect::<Result<_, _>>()?;
        self.candidates.sort_by_key(|candidate| (Reverse(candidate.score), candidate.rank));
        Ok(self.candidates[0].score)
    }

    /// Brings the best move to the front and returns its score. If stopped, it changes nothing.
    pub(super) fn find_best(&mut self, search: &mut Search, depth: u8) -> Result<Score, Stopped> {
        let mut best = 0;
        let mut best_score =
            search.score_move(&self.candidates[0].child, depth - 1, 1, Window::FULL)?;
        for (index, candidate) in self.candidates.iter().enumerate().skip(1) {
            let wins_ties = candidate.rank < self.candidates[best].rank;
            let window = Window { alpha: best_score - Score::from(wins_ties), beta: INFINITE };
            let score = search.scout_move(&candidate.child, depth - 1, 1, window)?;
            if score > window.alpha {
                (best, best_score) = (index, score);
            }
        }
        self.candidates[best].score = best_score;
        self.candidates[..=best].rotate_right(1);
        Ok(best_score)
    }

    /// The best move at `depth`, and the best replies as far as they are known exactly.
    pub(super) fn line(&self, search: &Search, depth: u8) -> Vec<Move> {
        let Candidate { mv, child: mut board, .. } = self.candidates[0];
        let replies = (1..depth).rev().map_while(|depth| {
            let best = board.result(0).is_none().then(|| search.best_reply(&board, depth))??;
            board = board.play(best);
            best.to_move()
        });
        std::iter::once(mv).chain(replies).collect()
    }
}
