//! The opened tables: a position's value, and the move to play in it.

use std::iter;
use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

use super::file::Table;
use super::index::{FEWEST_PIECES, Material};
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

/// An immutable set of opened files whose checksums held. A clone shares them.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// By the mover's pieces, then the other side's.
    tables: [[Option<Arc<Table>>; 10]; 10],
    most_pieces: u8,
}

impl Tables {
    /// Every table with up to this many pieces on the board is here; 0 if none is.
    pub(crate) fn most_pieces(&self) -> u8 {
        self.most_pieces
    }

    /// The value for the mover, with both hands empty and the 50-move count at `count`. `None` if
    /// no table has that material, which includes a side with fewer than three pieces.
    #[inline]
    pub(crate) fn probe(&self, mover: u32, other: u32, count: u8) -> Option<Value> {
        let table = self.table(Material::of(mover, other))?;
        Some(table.value(mover, other).at_count(count))
    }

    /// The value for the side to move. `None` outside the tables.
    pub(crate) fn value(&self, position: &Position) -> Option<Value> {
        let [mover, other] = [position.turn(), !position.turn()].map(|side| position.pieces(side));
        if !position.hands_are_empty() {
            None
        } else if mover.len() < 3 && other.len() >= 3 {
            Some(Value::Loss(0))
        } else {
            self.probe(mover.bits(), other.bits(), position.count())
        }
    }

    #[inline]
    pub(super) fn table(&self, Material { mover, other }: Material) -> Option<&Table> {
        self.tables.get(usize::from(mover))?.get(usize::from(other))?.as_deref()
    }

    /// The pieces on the board in the first tables that are not here.
    pub(super) fn next_pieces(&self) -> u8 {
        (self.most_pieces + 1).max(FEWEST_PIECES)
    }

    /// Adds all the tables with [`Self::next_pieces`].
    pub(super) fn extend(&mut self, tables: Vec<Table>) {
        self.most_pieces = self.next_pieces();
        for table in tables {
            let Material { mover, other } = table.material;
            self.tables[usize::from(mover)][usize::from(other)] = Some(Arc::new(table));
        }
    }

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
            Value::Win(_) => candidates.min_by_key(length),
            Value::Draw => candidates.max_by_key(|candidate| self.pitfalls(&candidate.next)),
            Value::Loss(_) => candidates.max_by_key(|it| (length(it), it.value.merit())),
        };
        Some((chosen?.mv, value))
    }

    /// A won or lost game to its end, with the winner hurrying to each capture and the loser
    /// putting it off. Empty for a draw.
    pub(crate) fn line(&self, position: &Position) -> Vec<Move> {
        let best = |position: &Position| {
            let candidates = self.candidates(position)?.into_iter();
            let best = candidates.max_by_key(|it| (it.value.merit(), -it.reply.merit()))?;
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
