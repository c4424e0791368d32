//! What can be seen to happen in a line. Each pattern is a fact about its moves and positions.

use serde::{Deserialize, Serialize};

use super::Idea;
use crate::morris::{Color, Ending, Move, Phase, Point, Points, Position};

/// A side with no more slides than this is shut in.
const FEW_MOVES: usize = 1;

/// The attacker begins the line, and `mv` is the move of theirs that sets the pattern up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Pattern {
    /// The first move closes a mill there.
    Mill(Point),
    /// The first move takes this piece, which may be one that the defender needed for a mill on `stops`.
    Capture {
        taken: Point,
        stops: Option<Point>,
    },
    DoubleThreat {
        mv: Move,
        first: Point,
        second: Point,
    },
    /// No piece of the defender's can get to the point.
    Unstoppable {
        mv: Move,
        point: Point,
    },
    /// Nothing is threatened, but the defender has to move, and leaves `guarded`.
    Zugzwang {
        mv: Move,
        guarded: Point,
    },
    /// A piece closes a mill on both of these neighbours, back and forth.
    RunningMill(Point, Point),
    /// The attacker lets the piece on `given` be taken before it takes any.
    Sacrifice {
        given: Point,
        gain: Point,
    },
    /// The defender's pieces, which have no move left.
    Blocked(Points),
    /// The same, with one move left.
    ShutIn(Points),
}

impl Pattern {
    pub(super) fn of(start: &Position, moves: &[Move]) -> Option<Self> {
        let (attacker, end) = (start.turn(), start.after(moves));
        let capture =
            |side: usize| (side..moves.len()).step_by(2).find(|&ply| moves[ply].take.is_some());
        let is_blocked = end.ending() == Some(Ending::Blocked { winner: attacker });
        match (capture(0), capture(1)) {
            (own, Some(theirs)) if own.map_or(is_blocked, |own| theirs < own) => {
                Some(Self::Sacrifice { given: moves[theirs].take?, gain: moves.last()?.to })
            }
            _ if is_blocked => Some(Self::Blocked(end.pieces(!attacker))),
            (None, _) => is_shut_in(&end, !attacker).then(|| Self::ShutIn(end.pieces(!attacker))),
            (Some(ply), _) => {
                running_mill(start, moves).or_else(|| first_mill(start, &moves[..=ply]))
            }
        }
    }

    /// What the first move's capture is good for: stopping a mill, or else leading to another.
    pub(super) fn of_capture(start: &Position, moves: &[Move]) -> Option<Self> {
        let first = *moves.first()?;
        let [spared, left] = [None, first.take]
            .map(|take| start.play_unchecked(Move { take, ..first }).threats(!start.turn()));
        let stops = spared.in_reading_order().find(|&point| !left.contains(point));
        let second_mill = Self::of_second_mill(start, moves).filter(|_| stops.is_none());
        second_mill.or(Some(Self::Capture { taken: first.take?, stops }))
    }

    fn of_second_mill(start: &Position, moves: &[Move]) -> Option<Self> {
        let ply = (2..moves.len()).step_by(2).find(|&ply| moves[ply].take.is_some())?;
        running_mill(start, moves).or_else(|| first_mill(start, &moves[..=ply]))
    }

    pub(crate) fn idea(self) -> Idea {
        match self {
            Self::Mill(_) => Idea::OpenMill,
            Self::Capture { .. } => Idea::RightCapture,
            Self::DoubleThreat { .. } => Idea::DoubleThreat,
            Self::Unstoppable { .. } => Idea::UnstoppableMill,

            Self::RunningMill(..) => Idea::RunningMill,
            Self::Sacrifice { .. } => Idea::Sacrifice,
            Self::Zugzwang { .. } | Self::Blocked(_) | Self::ShutIn(_) => Idea::Blockade,
        }
    }

    /// Those that its sentence names, and that a picture marks.
    pub(crate) fn points(self) -> Points {
        match self {
            Self::Mill(point)
            | Self::Unstoppable { point, .. }
            | Self::Zugzwang { guarded: point, .. } => Points::from_iter([point]),
            Self::DoubleThreat { first, second, .. }
            | Self::RunningMill(first, second)
            | Self::Sacrifice { given: first, gain: second } => Points::from_iter([first, second]),
            Self::Capture { taken, stops } => stops.into_iter().chain([taken]).collect(),
            Self::Blocked(pieces) | Self::ShutIn(pieces) => pieces,
        }
    }
}

fn is_shut_in(position: &Position, side: Color) -> bool {
    position.turn() == side
        && position.phase(side) == Phase::Sliding
        && position.threats(side).is_empty()
        && position.moves().len() == FEW_MOVES
}

/// A capture from one mill into another, which the line plays or ends by offering.
fn running_mill(start: &Position, moves: &[Move]) -> Option<Pattern> {
    let attacker = start.turn();
    let swing = |position: &Position, mv: Move| {
        let from = mv.take.and(mv.from).filter(|_| position.phase(attacker) == Phase::Sliding)?;
        let was_in_mill = position.mills(attacker).any(|mill| mill.contains(from));
        was_in_mill.then_some(Pattern::RunningMill(from, mv.to))
    };
    let played =
        (0..moves.len()).step_by(2).find_map(|ply| swing(&start.after(&moves[..ply]), moves[ply]));
    let again = start.after(moves).with_turn(attacker);
    // The defender need not have made room for it.
    let was_vacated =
        |point: Point| moves.iter().skip(1).step_by(2).any(|reply| reply.from == Some(point));
    let last_landing = moves.last().map(|mv| mv.to);
    played.or_else(|| {
        again
            .moves()
            .into_iter()
            .filter(|mv| mv.from == last_landing && !was_vacated(mv.to))
            .find_map(|mv| swing(&again, mv))
    })
}

/// Why the mill that the last of `moves` closes was not stopped.
fn first_mill(start: &Position, moves: &[Move]) -> Option<Pattern> {
    let &[.., mv, reply, Move { to: point, .. }] = moves else {
        return Some(Pattern::Mill(moves.last()?.to));
    };
    let defending = start.after(&moves[..moves.len() - 2]);
    let threats = defending.threats(start.turn());
    match threats.in_reading_order().find(|&other| other != point) {
        Some(other) if threats.contains(point) => {
            Some(Pattern::DoubleThreat { mv, first: other, second: point })
        }
        None if threats.contains(point) => {
            let is_out_of_reach = defending.moves().iter().all(|block| block.to != point);
            is_out_of_reach.then_some(Pattern::Unstoppable { mv, point })
        }
        None if reply.from == Some(point) => {
            let gives_way =
                |it: &Move| !defending.play_unchecked(*it).threats(start.turn()).is_empty();
            defending
                .moves()
                .iter()
                .all(gives_way)
                .then_some(Pattern::Zugzwang { mv, guarded: point })
        }
        _ => None,
    }
}
