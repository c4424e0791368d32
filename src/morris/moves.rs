//! A move, its notation, and the reasons why one can be illegal.

use std::fmt;
use std::str::FromStr;

use super::{Point, Variant};

/// One side's whole turn, capture included.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    /// `None` for a placement.
    pub(crate) from: Option<Point>,
    pub(crate) to: Point,
    pub(crate) take: Option<Point>,
}

impl Move {
    /// Whether it goes to a neighbour, as neither a placement nor a long flight does.
    pub(crate) fn is_slide(self, variant: Variant) -> bool {
        self.from.is_some_and(|from| from.neighbours(variant).contains(self.to))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        write!(f, "{}", self.to)?;
        self.take.map_or(Ok(()), |take| write!(f, "x{take}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move such as d6, d6-d5 or d6-d5xb4")]
pub(crate) struct ParseMoveError;

/// The exact notation. [`super::read_move`] takes what people type.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let point = |name: &str| name.parse::<Point>().map_err(|_| ParseMoveError);
        let (step, take) = match text.split_once('x') {
            Some((step, take)) => (step, Some(point(take)?)),
            None => (text, None),
        };
        let (from, to) = match step.split_once('-') {
            Some((from, to)) => (Some(point(from)?), point(to)?),
            None => (None, point(step)?),
        };
        Ok(Self { from, to, take })
    }
}

/// Why a move breaks the rules. `Display` serves logs and the engine protocol; players get the
/// catalogue's wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("pieces in hand must be placed first")]
    MustPlace,
    #[error("no piece is left in hand")]
    HandEmpty,
    #[error("{0} is taken")]
    Occupied(Point),
    #[error("the mover has no piece on {0}")]
    NotOwnPiece(Point),
    #[error("{to} is not next to {from}")]
    NotAdjacent { from: Point, to: Point },
    #[error("{to} is not next to {from}, and this variant has no flying")]
    NoFlying { from: Point, to: Point },
    #[error("{0} closes no mill")]
    NoMill(Point),
    #[error("{0} closes a mill, so a piece must be taken")]
    MustTake(Point),
    #[error("no enemy piece stands on {0}")]
    NotEnemyPiece(Point),
    #[error("{0} is in a mill, and other pieces are not")]
    Protected(Point),
}
