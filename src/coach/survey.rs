//! What every legal move of a position is worth, and the best line.

use std::cmp::Reverse;

use super::analyst::{Analyst, Outlook};
use crate::endgame::Truth;
use crate::morris::{Move, Position};

/// Shared among the moves.
const NODES: u64 = 300_000;
const FEWEST_NODES: u64 = 2_000;
const NODES_PER_MOVE_OF_LINE: u64 = 10_000;
const LONGEST_LINE: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Survey {
    /// Best first.
    pub(crate) moves: Vec<Rated>,
    /// It begins with the first of the moves.
    pub(crate) line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub(crate) mv: Move,
    /// For the side that plays it.
    pub(crate) outlook: Outlook,
    /// Its side's moves, this one included, if a search has seen a win to its end.
    pub(crate) wins_in: Option<i32>,
    /// For a move that draws, if the tables tell.
    pub(crate) pitfalls: Option<Pitfalls>,
}

/// How many ways the opponent has to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pitfalls {
    pub(crate) losing: usize,
    pub(crate) replies: usize,
}

impl Analyst {
    pub(crate) fn survey(&mut self, position: &Position) -> Survey {
        let legal = position.moves();
        let nodes = (NODES / legal.len().max(1) as u64).max(FEWEST_NODES);
        let mut moves = Vec::from_iter(legal.into_iter().map(|mv| self.rate(position, mv, nodes)));
        // Among moves that are proven alike, only a search knows which makes progress or holds out.
        let favourite = self.best(position, &[], NODES_PER_MOVE_OF_LINE).map(|(mv, _)| mv);
        moves.sort_by_key(|it| {
            let losing = it.pitfalls.map(|it| it.losing);
            let speed = it.wins_in.unwrap_or(i32::MAX);
            (-it.outlook.expectation(), speed, Reverse(losing), Some(it.mv) != favourite)
        });
        let mut line = Vec::from_iter(moves.first().map(|it| it.mv));
        while (1..LONGEST_LINE).contains(&line.len())
            && let Some((mv, _)) = self.best(&position.after(&line), &[], NODES_PER_MOVE_OF_LINE)
        {
            line.push(mv);
        }
        Survey { moves, line }
    }

    fn rate(&mut self, position: &Position, mv: Move, nodes: u64) -> Rated {
        let after = position.play_unchecked(mv);
        let outlook = -self.assess(&after, nodes);
        let wins_in = match outlook {
            Outlook::Won if after.ending().is_some() => Some(1),
            Outlook::Won => self.forced_loss(&after, nodes).map(|moves| moves + 1),
            _ => None,
        };
        let pitfalls = (outlook == Outlook::Drawn).then(|| self.pitfalls(&after)).flatten();
        Rated { mv, outlook, wins_in, pitfalls }
    }

    fn pitfalls(&self, position: &Position) -> Option<Pitfalls> {
        let truth = |mv: Move| self.truth(&position.play_unchecked(mv));
        let truths: Vec<Truth> = position.moves().into_iter().map(truth).collect::<Option<_>>()?;
        Some(Pitfalls {
            losing: truths.iter().filter(|&&it| it == Truth::Win).count(),
            replies: truths.len(),
        })
    }
}
