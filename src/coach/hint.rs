//! A suggested move with one reason that is true of it, and the best few moves with their values.

use super::analyst::{Analyst, Outlook};
use crate::morris::{Color, Move, Point, Points, Position};

const NODES: u64 = 150_000;
const LISTED_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) mv: Move,
    pub(crate) reason: Reason,
}

/// In order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The winner's moves, this one included.
    WinsIn(i32),
    /// The tables count to the next capture, so they prove no distance to the end.
    TableWin,
    OnlyMove,
    ClosesMill {
        take: Point,
    },
    DoubleThreat(Point, Point),
    Blocks(Point),
    Threatens(Point),
    HoldsDraw,
    AllLose,
    Best,
}

impl Analyst {
    /// `None` when the game is over.
    pub(crate) fn hint(&mut self, position: &Position) -> Option<Hint> {
        if let Some((mv, moves)) = self.forced_win(position, NODES) {
            return Some(Hint { mv, reason: Reason::WinsIn(moves) });
        }
        let (mv, outlook) = self.best(position, &[], NODES)?;
        let reason = match outlook {
            Outlook::Won => Reason::TableWin,
            Outlook::Lost => on_the_board(position, mv).unwrap_or(Reason::AllLose),
            Outlook::Drawn => on_the_board(position, mv).unwrap_or(Reason::HoldsDraw),
            _ => on_the_board(position, mv).unwrap_or(Reason::Best),
        };
        Some(Hint { mv, reason })
    }

    /// Best first, each with what it keeps for its side.
    pub(crate) fn best_moves(&mut self, position: &Position) -> Vec<(Move, Outlook)> {
        let mut best = Vec::<(Move, Outlook)>::new();
        for _ in 0..LISTED_MOVES {
            let listed = Vec::from_iter(best.iter().map(|&(mv, _)| mv));
            best.extend(self.best(position, &listed, NODES / LISTED_MOVES as u64));
        }
        best.sort_by_key(|(mv, outlook)| {
            (-outlook.expectation(), !outlook.is_proven(), mv.take.is_none())
        });
        best
    }
}

/// What anyone can see that `mv` does.
pub(super) fn on_the_board(position: &Position, mv: Move) -> Option<Reason> {
    if position.moves().len() == 1 {
        return Some(Reason::OnlyMove);
    } else if let Some(take) = mv.take {
        return Some(Reason::ClosesMill { take });
    }
    let mover = position.turn();
    let (before, after) = (threats(position, mover), threats(&position.play_unchecked(mv), mover));
    let made = after.in_reading_order().find(|&point| !before.contains(point));
    let other = after.in_reading_order().find(|&point| Some(point) != made);
    match (made, other) {
        (Some(made), Some(other)) => Some(Reason::DoubleThreat(made, other)),
        _ if threats(position, !mover).contains(mv.to) => Some(Reason::Blocks(mv.to)),
        _ => made.map(Reason::Threatens),
    }
}

/// Where `color` could close a mill if it were to move.
pub(super) fn threats(position: &Position, color: Color) -> Points {
    let moves = position.with_turn(color).moves();
    moves.into_iter().filter(|mv| mv.take.is_some()).map(|mv| mv.to).collect()
}
