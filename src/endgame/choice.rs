//! The move to play with empty hands, by the tables alone.

use std::iter;

use rand::Rng;
use rand::seq::SliceRandom;

use super::tables::Tables;
use super::value::Value;
use crate::morris::{Move, Position};

/// A legal move, where it leads, and what it is worth to the side that plays it.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    next: Position,
    value: Value,
    /// The value of `next` for the opponent, which tells captures apart.
    reply: Value,
}

impl Candidate {
    fn merit(&self) -> (u8, u8) {
        (self.value.merit(), u8::MAX - self.reply.merit())
    }
}

impl Tables {
    /// A move that keeps the position's value, and that value. `None` outside the tables, and
    /// when the game is over. Moves that are equally good are drawn at random.
    pub(crate) fn choose(
        &self,
        position: &Position,
        random: &mut impl Rng,
    ) -> Option<(Move, Value)> {
        let value = self.value(position)?;
        let mut candidates = self.candidates(position)?;
        // Only the nearest capture is sure to beat the count. When lost, every move loses.
        candidates.retain(|candidate| matches!(value, Value::Loss(_)) || candidate.value == value);
        candidates.shuffle(random);
        let length = |candidate: &Candidate| self.line(&candidate.next).len();
        let candidates = candidates.into_iter();
        let chosen = match value {
            Value::Draw => candidates.max_by_key(|candidate| self.pitfalls(&candidate.next)),
            _ if !self.is_quick(position) => candidates.max_by_key(Candidate::merit),
            Value::Win(_) => candidates.min_by_key(length),
            Value::Loss(_) => candidates.max_by_key(|it| (length(it), it.value.merit())),
        };
        Some((chosen?.mv, value))
    }

    /// Whether following a whole game from here costs no reading of compressed blocks.
    pub(crate) fn is_quick(&self, position: &Position) -> bool {
        position.on_board() <= self.quick_pieces()
    }

    /// A won or lost game to its end, with the winner hurrying to each capture and the loser
    /// putting it off. Empty for a draw.
    pub(crate) fn line(&self, position: &Position) -> Vec<Move> {
        let best = |position: &Position| {
            let best = self.candidates(position)?.into_iter().max_by_key(Candidate::merit)?;
            (best.value != Value::Draw).then_some(best)
        };
        iter::successors(best(position), |last| best(&last.next)).map(|step| step.mv).collect()
    }

    fn candidates(&self, position: &Position) -> Option<Vec<Candidate>> {
        let candidate = |mv: Move| {
            let next = position.play_unchecked(mv);
            let reply = self.value(&next)?;
            Some(Candidate { mv, next, value: reply.before(mv.take.is_some()), reply })
        };
        position.moves().into_iter().map(candidate).collect()
    }

    /// How many of the mover's moves lose; then, the fewer that do not, the better.
    fn pitfalls(&self, position: &Position) -> (usize, isize) {
        let replies = self.candidates(position).unwrap_or_default();
        let losing = replies.iter().filter(|reply| matches!(reply.value, Value::Loss(_))).count();
        (losing, -(replies.len() as isize))
    }
}
