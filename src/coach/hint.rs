//! A suggested move with one reason that is true of it.

use super::analyst::{Analyst, Outlook};
use crate::morris::{Move, Point, Position};

const NODES: u64 = 150_000;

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
}

/// What anyone can see that `mv` does.
pub(super) fn on_the_board(position: &Position, mv: Move) -> Option<Reason> {
    if position.moves().len() == 1 {
        return Some(Reason::OnlyMove);
    } else if let Some(take) = mv.take {
        return Some(Reason::ClosesMill { take });
    }
    let mover = position.turn();
    let (before, after) = (position.threats(mover), position.play_unchecked(mv).threats(mover));
    let made = after.in_reading_order().find(|&point| !before.contains(point));
    let other = after.in_reading_order().find(|&point| Some(point) != made);
    match (made, other) {
        (Some(made), Some(other)) => Some(Reason::DoubleThreat(made, other)),
        _ if position.threats(!mover).contains(mv.to) => Some(Reason::Blocks(mv.to)),
        _ => made.map(Reason::Threatens),
    }
}
