//! The 24 points and sets of them.

use std::fmt;
use std::str::FromStr;

use super::{Variant, topology};

/// A point, numbered by its bit in the layout of [`topology`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Point(u8);

const NAMES: [&str; 24] = [
    "a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4", "b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4",
    "c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4",
];
const READING_ORDER: [u8; 24] =
    [0, 1, 2, 8, 9, 10, 16, 17, 18, 7, 15, 23, 19, 11, 3, 22, 21, 20, 14, 13, 12, 6, 5, 4];

impl Point {
    /// Every point, in reading order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        READING_ORDER.into_iter().map(Self)
    }

    /// The point that PlayOK gives this number: 1 to 24, in reading order.
    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }

    pub(crate) const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Column and row on the seven by seven grid, counted from the top left.
    pub(crate) const fn grid(self) -> (u8, u8) {
        let name = self.name().as_bytes();
        (name[0] - b'a', b'7' - name[1])
    }

    pub(crate) const fn neighbours(self, variant: Variant) -> Points {
        Points::from_bits(variant.rules().topology.neighbours(self.bit()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not one of the 24 points")]
pub(crate) struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all().find(|point| point.name().eq_ignore_ascii_case(text)).ok_or(ParsePointError)
    }
}

/// A set of points. It iterates in bit order, and prints in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Points(u32);

impl Points {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits & topology::ALL)
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    pub(crate) const fn contains(self, point: Point) -> bool {
        self.0 & point.bit() != 0
    }

    pub(crate) const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn in_reading_order(self) -> impl Iterator<Item = Point> {
        Point::all().filter(move |&point| self.contains(point))
    }
}

impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        (self.0 != 0).then(|| {
            let lowest = Point(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            lowest
        })
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |bits, point| bits | point.bit()))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.in_reading_order().map(Point::name).collect();
        f.write_str(&names.join(" "))
    }
}
