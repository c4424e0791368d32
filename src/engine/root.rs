//! The sound search's moves at the root, and the choice among them.
//!
//! A shuffle ranks the moves once, and that rank alone breaks ties. So the choice depends on the
//! seed and on minimax scores, never on what the table happens to hold.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Action, Board};
use super::deepening::Iteration;
use super::score::{INFINITE, Score, Window, is_decisive};
use super::search::{Search, Stopped};
use crate::morris::{Move, Position};

#[derive(Clone, Copy)]
struct Candidate<const V: usize> {
    mv: Move,
    /// Exact after [`Root::score_all`]; after [`Root::find_best`], for the first candidate only.
    score: Score,
    rank: usize,
    child: Board<V>,
}

pub(super) struct Root<const V: usize> {
    /// Never empty, and the best comes first.
    candidates: Vec<Candidate<V>>,
}

impl<const V: usize> Root<V> {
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

    /// Searches as deep as the budget allows, and picks one of the `choices` best moves at random.
    pub(super) fn choose(
        mut self,
        mut search: Search,
        choices: usize,
        random: &mut impl Rng,
        report: impl FnMut(Iteration),
    ) -> Option<Move> {
        let budget = search.budget;
        let pass = if choices > 1 { Self::score_all } else { Self::find_best };
        budget.deepen(self.candidates.len(), report, |depth| {
            // Depth 1 always finishes, so that the move is never a blind one.
            search.budget.nodes = if depth == 1 { u64::MAX } else { budget.nodes };
            let score = pass(&mut self, &mut search, depth).ok()?;
            Some((score, search.nodes(), self.line(&search, depth)))
        });
        // A decisive best score is the quickest win or the slowest loss; any other is a loss.
        let sorted = &self.candidates;
        let open = sorted.iter().take(choices).take_while(|next| !is_decisive(next.score));
        sorted[..open.count()].choose(random).or(sorted.first()).map(|candidate| candidate.mv)
    }

    /// Sorts all moves by their exact scores, and returns the best. If stopped, it changes nothing.
    fn score_all(&mut self, search: &mut Search, depth: u8) -> Result<Score, Stopped> {
        let scored = |candidate: &Candidate<V>| {
            let score = search.score_move(&candidate.child, depth - 1, 1, Window::FULL)?;
            Ok(Candidate { score, ..*candidate })
        };
        self.candidates = self.candidates.iter().map(scored).collect::<Result<_, _>>()?;
        self.candidates.sort_by_key(|candidate| (Reverse(candidate.score), candidate.rank));
        Ok(self.candidates[0].score)
    }

    /// Brings the best move to the front and returns its score. If stopped, it changes nothing.
    fn find_best(&mut self, search: &mut Search, depth: u8) -> Result<Score, Stopped> {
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
    fn line(&self, search: &Search, depth: u8) -> Vec<Move> {
        let Candidate { mv, child: mut board, .. } = self.candidates[0];
        let replies = (1..depth).rev().map_while(|depth| {
            let best = board.result(0).is_none().then(|| search.best_reply(&board, depth))??;
            board = board.play(best);
            best.to_move()
        });
        std::iter::once(mv).chain(replies).collect()
    }
}
