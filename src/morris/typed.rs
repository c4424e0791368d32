//! Moves as people type them: `D6`, `d6d5`, `d6 to d5`, `D5 × B4`, PlayOK's numbers, or a bare target.

use super::spelling::{Misread, Token, tokenize};
use super::{Illegal, Move, Phase, Point, Points, Position};

/// What legal input means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Move(Move),
    /// The landing closes a mill, and no piece to take was named.
    NeedsCapture {
        from: Option<Point>,
        to: Point,
    },
    /// Several pieces can reach the target.
    NeedsSource {
        to: Point,
        sources: Points,
    },
    /// Only the piece to move was named.
    NeedsTarget {
        from: Point,
    },
}

pub(crate) fn read_move(position: &Position, text: &str) -> Result<Reading, Misread> {
    use Token::{Point as At, Takes};

    let tokens = tokenize(text)?;
    let (mover, phase) = (position.turn(), position.phase(position.turn()));
    let placing = position.hand(mover) > 0;
    let (from, to, take) = match tokens[..] {
        [At(to, _)] | [At(to, _), Takes] => (None, to, None),
        [At(to, _), Takes, At(take, _)] => (None, to, Some(take)),
        [At(to, _), At(take, _)] | [At(to, _), At(take, _), Takes]
            if placing && closes_mill(position, to) =>
        {
            (None, to, Some(take))
        }
        [At(from, _), At(to, _)] | [At(from, _), At(to, _), Takes] => (Some(from), to, None),
        [At(from, _), At(to, _), At(take, _)]
        | [At(from, _), At(to, _), Takes, At(take, _)]
        | [At(from, _), At(to, _), At(take, _), Takes] => (Some(from), to, Some(take)),
        _ => return Err(Misread::NotAMove),
    };
    // Where both are allowed, an empty point places and one's own piece begins a slide.
    let picks_up = phase == Phase::PlacingOrSliding && position.owner(to) == Some(mover);
    if position.ending().is_some() {
        Err(Illegal::GameOver.into())
    } else if from.is_some() || placing && !picks_up {
        complete(position, Move { from, to, take })
    } else {
        without_source(position, to, take)
    }
}

fn closes_mill(position: &Position, to: Point) -> bool {
    position.empty().contains(to) && position.captures(None, to)
}

fn complete(position: &Position, mv: Move) -> Result<Reading, Misread> {
    match position.play(mv) {
        Ok(_) => Ok(Reading::Move(mv)),
        Err(Illegal::MustTake(to)) => Ok(Reading::NeedsCapture { from: mv.from, to }),
        Err(illegal) => Err(illegal.into()),
    }
}

fn without_source(position: &Position, to: Point, take: Option<Point>) -> Result<Reading, Misread> {
    match position.owner(to) {
        Some(owner) if owner == position.turn() && take.is_none() => {
            return if position.targets(Some(to)).is_empty() {
                Err(Misread::Stuck(to))
            } else {
                Ok(Reading::NeedsTarget { from: to })
            };
        }
        Some(_) => return Err(Illegal::Occupied(to).into()),
        None => {}
    }
    let mut sources = position.sources(to);
    if sources.is_empty() {
        return Err(Misread::Unreachable(to));
    }
    if take.is_some() {
        sources = sources.filter(|&from| position.captures(Some(from), to)).collect();
    }
    match sources.in_reading_order().next() {
        None => Err(Illegal::NoMill(to).into()),
        from if sources.len() == 1 => complete(position, Move { from, to, take }),
        _ => Ok(Reading::NeedsSource { to, sources }),
    }
}
