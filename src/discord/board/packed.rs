//! A start and its moves in a few letters, so that a board without a stored game lives in its buttons.
//!
//! Ten letters hold the start as one number. Each move is its place among the legal moves, which is a
//! letter, after a `~` for every 64 that it lies beyond them.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::discord::interaction::UnknownButton;
use crate::morris::{ByColor, Color, Line, Move, Point, Points, Position, Variant};

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BEYOND: char = '~';
const VARIANT_SHIFT: u32 = 58;
const START_LETTERS: usize = 10;
/// What an id of 100 characters leaves beside its verb, a game, a ply and the longest key.
const LONGEST: usize = 48;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packed(Line);

impl Packed {
    /// As many of the last moves as fit. They must not run past the 50-move draw.
    pub(crate) fn new(line: &Line) -> Self {
        let positions = line.positions();
        let (mut first, mut length) = (line.len(), START_LETTERS);
        for (position, &mv) in positions.iter().zip(line.moves()).rev() {
            length += place_of(mv, position) / LETTERS.len() + 1;
            if length > LONGEST || position.ending().is_some() {
                break;
            }
            first -= 1;
        }
        Self(Line::of(positions[first], &line.moves()[first..]).unwrap_or_default())
    }

    pub(crate) fn at(start: Position) -> Self {
        Self(Line::new(start))
    }

    pub(crate) fn line(&self) -> &Line {
        &self.0
    }

    /// `None` if the move is illegal.
    pub(crate) fn after(&self, mv: Move) -> Option<Self> {
        let mut line = self.0.clone();
        line.play(mv).ok().map(|()| Self::new(&line))
    }

    /// `None` at the start.
    pub(crate) fn before_last(&self) -> Option<Self> {
        let mut line = self.0.clone();
        line.truncate(line.len().checked_sub(1)?);
        Some(Self(line))
    }
}

fn place_of(mv: Move, position: &Position) -> usize {
    position.moves().iter().take_while(|&&other| other != mv).count()
}

/// The digits are the variant, the points in base 3, then the turn, the hands and the count.
fn number_of(position: &Position) -> u64 {
    let digit = |point: Point| position.owner(point).map_or(0, |side| 1 + side as u64);
    let board = Point::all().fold(0, |number, point| 3 * number + digit(point));
    let [white, black] = Color::BOTH.map(|side| u64::from(position.hand(side)));
    (position.variant() as u64) << VARIANT_SHIFT
        | board << 15
        | (position.turn() as u64) << 14
        | white << 10
        | black << 6
        | u64::from(position.count())
}

fn position_of(number: u64) -> Option<Position> {
    let field = |shift: u32, bits: u32| (number >> shift & ((1 << bits) - 1)) as u8;
    let variant = *Variant::ALL.get(usize::from(field(VARIANT_SHIFT, 2)))?;
    let board = (number % (1 << VARIANT_SHIFT)) >> 15;
    let pieces = |side: Color| -> Points {
        let digits = Point::all().zip((0..24).rev().map(|power| board / 3_u64.pow(power) % 3));
        digits.filter(|&(_, digit)| digit == 1 + side as u64).map(|(point, _)| point).collect()
    };
    let (hands, turn) =
        (ByColor::new(field(10, 4), field(6, 4)), Color::BOTH[usize::from(field(14, 1))]);
    let position =
        Position::new(variant, ByColor::from_fn(pieces), hands, turn, field(0, 6)).ok()?;
    (number_of(&position) == number).then_some(position)
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |digit: usize| char::from(LETTERS[digit % 64]);
        let start = number_of(self.0.start());
        for at in (0..START_LETTERS).rev() {
            f.write_char(letter((start >> (6 * at) & 63) as usize))?;
        }
        for (position, &mv) in self.0.positions().iter().zip(self.0.moves()) {
            let place = place_of(mv, position);
            (0..place / LETTERS.len()).try_for_each(|_| f.write_char(BEYOND))?;
            f.write_char(letter(place))?;
        }
        Ok(())
    }
}

impl FromStr for Packed {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text).map(Self).ok_or(UnknownButton)
    }
}

fn read(text: &str) -> Option<Line> {
    let digit = |letter: char| LETTERS.iter().position(|&it| char::from(it) == letter);
    let (start, moves) = text.split_at_checked(START_LETTERS).filter(|_| text.len() <= LONGEST)?;
    let start =
        start.chars().try_fold(0, |number, letter| Some(number << 6 | digit(letter)? as u64))?;
    let mut line = Line::new(position_of(start)?);
    for spelling in moves.split_inclusive(|letter| letter != BEYOND) {
        let place = LETTERS.len() * (spelling.len() - 1) + digit(spelling.chars().last()?)?;
        line.play(*line.position().moves().get(place)?).ok()?;
    }
    Some(line)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::{any_game, position_of_any_variant, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_line_keeps_its_end_and_as_many_moves_as_fit(moves in any_game()) {
            let line = Line::of(Position::START, &moves).unwrap();
            let packed = Packed::new(&line);

            prop_assert_eq!(packed.line().position(), line.position());
            prop_assert!(moves.ends_with(packed.line().moves()));
            prop_assert!(packed.line().len() >= moves.len().min(30));
            prop_assert!(packed.to_string().len() <= LONGEST);
            prop_assert_eq!(packed.to_string().parse(), Ok(packed));
        }

        #[test]
        fn every_move_from_any_start_is_read_back(start in position_of_any_variant(), noise in "[ -~é]{0,14}") {
            for packed in start.moves().into_iter().map(|mv| Packed::at(start).after(mv).unwrap()) {
                prop_assert_eq!(packed.to_string().parse(), Ok(packed));
            }
            let _ = noise.parse::<Packed>();
        }
    }
}
