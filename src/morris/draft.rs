//! A half-made move, and what may complete it: on the keypad, in a list, or typed.

use super::{Move, Point, Points, Position, Reading};

/// As much of a move as has been chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Draft {
    #[default]
    Blank,
    From(Point),
    /// A target that several pieces can reach.
    To(Point),
    /// A landing that closes a mill, before the choice of capture.
    Capturing(Move),
}

/// What one more choice makes of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tap {
    Play(Move),
    Draft(Draft),
}

impl Draft {
    /// The point that leads from here towards `mv`, and what choosing it does.
    pub(crate) fn towards(self, mv: Move) -> Option<(Point, Tap)> {
        let (Move { from, to, take }, landing) = (mv, Move { take: None, ..mv });
        let tap = if take.is_some() { Tap::Draft(Self::Capturing(landing)) } else { Tap::Play(mv) };
        match self {
            Self::Blank => {
                Some(from.map_or((to, tap), |from| (from, Tap::Draft(Self::From(from)))))
            }
            Self::From(chosen) if from == Some(chosen) => Some((to, tap)),
            Self::To(chosen) if to == chosen => Some((from?, tap)),
            Self::Capturing(chosen) if landing == chosen => Some((take?, Tap::Play(mv))),
            _ => None,
        }
    }

    /// What choosing each point does. A target alone is enough where only one piece can get there,
    /// and where one could be placed there, that is what it means.
    pub(crate) fn taps(self, position: &Position) -> Vec<(Point, Tap)> {
        let moves = position.moves();
        let mut taps = Vec::from_iter(moves.iter().filter_map(|&mv| self.towards(mv)));
        if self == Self::Blank && position.hand(position.turn()) == 0 {
            taps.extend(moves.iter().filter_map(|&mv| match position.sources(mv.to).len() {
                1 => Self::From(mv.from?).towards(mv),
                _ => Some((mv.to, Tap::Draft(Self::To(mv.to)))),
            }));
        }
        taps
    }

    /// Whether some legal move begins so.
    pub(crate) fn is_possible(self, position: &Position) -> bool {
        position.moves().into_iter().any(|mv| self.towards(mv).is_some())
    }

    pub(crate) fn names(self, point: Point) -> bool {
        match self {
            Self::Blank => false,
            Self::From(chosen) | Self::To(chosen) => chosen == point,
            Self::Capturing(landing) => landing.from == Some(point) || landing.to == point,
        }
    }
}

impl From<Reading> for Tap {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Move(mv) => Self::Play(mv),
            Reading::NeedsCapture { from, to } => {
                Self::Draft(Draft::Capturing(Move { from, to, take: None }))
            }
            Reading::NeedsSource { to, .. } => Self::Draft(Draft::To(to)),
            Reading::NeedsTarget { from } => Self::Draft(Draft::From(from)),
        }
    }
}

impl Position {
    /// The mover's pieces that can get to `to`.
    pub(crate) fn sources(&self, to: Point) -> Points {
        self.pieces(self.turn()).filter(|&from| self.targets(Some(from)).contains(to)).collect()
    }

    /// The legal moves without their captures, in the board's reading order.
    pub(crate) fn landings(&self) -> Vec<Move> {
        let mut landings =
            Vec::from_iter(self.moves().into_iter().map(|mv| Move { take: None, ..mv }));
        let place = |point: Point| (point.grid().1, point.grid().0);
        landings.sort_by_key(|mv| (mv.from.map(place), place(mv.to)));
        landings.dedup();
        landings
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::{position_of_any_variant, seeded};

    fn fewest_taps(position: &Position, draft: Draft, mv: Move) -> Option<usize> {
        let after = |(_, tap)| match tap {
            Tap::Play(played) => (played == mv).then_some(1),
            Tap::Draft(next) => Some(1 + fewest_taps(position, next, mv)?),
        };
        let is_named = |point: Point| [mv.from, Some(mv.to), mv.take].contains(&Some(point));
        let mut taps = draft.taps(position);
        taps.retain(|&(point, _)| is_named(point));
        taps.dedup();
        taps.into_iter().filter_map(after).min()
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn a_point_has_one_meaning_and_a_move_takes_a_tap_for_each_real_choice(position in position_of_any_variant()) {
            let taps = Draft::Blank.taps(&position);
            for (point, tap) in &taps {
                prop_assert!(taps.iter().all(|(other, its)| other != point || its == tap));
            }
            let can_place = position.hand(position.turn()) > 0;
            for mv in position.moves() {
                let names_piece = mv.from.is_some() && (can_place || position.sources(mv.to).len() > 1);
                let needed = 1 + usize::from(names_piece) + usize::from(mv.take.is_some());
                prop_assert_eq!(fewest_taps(&position, Draft::Blank, mv), Some(needed), "{}", mv);
            }
        }
    }
}
