//! Which tables exist, one for each pair of piece counts, and where a position stands in its table.
//!
//! The board is turned so that the waiting side's pieces become the least of their 16 images, their
//! *shape*. A table has one block per shape, and in it one entry for each way to put the mover's
//! pieces on the free points. So all the positions one move before a given one share a block.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use super::subsets::{self, Lookups, POINTS, Room, binomial};
use crate::morris::topology::{SYMMETRIES, image};

pub(crate) const FEWEST_PIECES: u8 = 6;
pub(crate) const MOST_PIECES: u8 = 18;

static LOOKUPS: LazyLock<Box<Lookups>> = LazyLock::new(Lookups::new);
static SHAPES: [OnceLock<Shapes>; 10] = [const { OnceLock::new() }; _];

/// The pieces on the board. It prints as `4v3`, the side to move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Material {
    pub(crate) mover: u8,
    pub(crate) other: u8,
}

impl Material {
    #[inline]
    pub(super) const fn of(mover: u32, other: u32) -> Self {
        Self { mover: mover.count_ones() as u8, other: other.count_ones() as u8 }
    }

    /// Every table with exactly so many pieces.
    pub(crate) fn with(pieces: u8) -> impl Iterator<Item = Self> {
        Self::pairs(pieces).flatten()
    }

    /// The same, in the groups that are solved together: a move without a capture leads from 4v3
    /// to 3v4 and back, and from 4v4 to itself.
    pub(super) fn pairs(pieces: u8) -> impl Iterator<Item = Vec<Self>> {
        (3..=9).filter_map(move |mover| {
            let other = pieces.checked_sub(mover).filter(|other| (3..=mover).contains(other))?;
            let mut pair = vec![Self { mover, other }, Self { mover: other, other: mover }];
            pair.dedup();
            Some(pair)
        })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}v{}", self.mover, self.other))
    }
}

/// The symmetries that leave an arrangement as it is, one bit for each.
#[derive(Clone, Copy)]
pub(super) struct Stabiliser(u16);

impl Stabiliser {
    pub(super) fn of(bits: u32) -> Self {
        let keeping = (0..SYMMETRIES).filter(|&symmetry| image(bits, symmetry) == bits);
        Self(keeping.map(|symmetry| 1 << symmetry).sum())
    }

    /// How many different arrangements the symmetries make of that one.
    pub(super) fn orbit(self) -> u32 {
        SYMMETRIES / self.0.count_ones()
    }

    #[inline]
    pub(super) fn images(self, bits: u32) -> impl Iterator<Item = u32> {
        subsets::singles(self.0.into()).map(move |one| image(bits, one.trailing_zeros()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) pieces: u32,
    pub(super) room: Room,
    pub(super) stabiliser: Stabiliser,
}

/// The shapes of one number of pieces.
struct Shapes {
    list: Vec<Shape>,
    /// By the rank of an arrangement: 16 times its shape's number, plus the symmetry that leads there.
    routes: Vec<u32>,
}

impl Shapes {
    fn new(size: u8) -> Self {
        let (mut list, mut routes) = (Vec::new(), Vec::<u32>::new());
        for pieces in subsets::in_order(size) {
            let images = (0..SYMMETRIES).map(|symmetry| (image(pieces, symmetry), symmetry));
            let (least, symmetry) = images.fold((pieces, 0), Ord::min);
            if least == pieces {
                routes.push(list.len() as u32 * SYMMETRIES);
                let (room, stabiliser) = (Room::beside(pieces), Stabiliser::of(pieces));
                list.push(Shape { pieces, room, stabiliser });
            } else {
                routes.push(routes[LOOKUPS.rank(least)] + symmetry);
            }
        }
        Self { list, routes }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) lookups: &'static Lookups,
    pub(super) shapes: &'static [Shape],
    routes: &'static [u32],
    /// The entries in each block.
    pub(super) block: usize,
    movers: u8,
}

impl Layout {
    pub(super) fn of(Material { mover, other }: Material) -> Self {
        let shapes = SHAPES[usize::from(other)].get_or_init(|| Shapes::new(other));
        Self {
            lookups: &LOOKUPS,
            shapes: &shapes.list,
            routes: &shapes.routes,
            block: binomial((POINTS - other).into(), mover.into()),
            movers: mover,
        }
    }

    pub(super) fn entries(&self) -> usize {
        self.shapes.len() * self.block
    }

    /// The number of the waiting side's shape, and the symmetry that turns its pieces into it.
    #[inline(always)]
    pub(super) fn route(&self, other: u32) -> (usize, u32) {
        let route = self.routes[self.lookups.rank(other)];
        ((route / SYMMETRIES) as usize, route % SYMMETRIES)
    }

    /// The place in a block of the mover's pieces, already turned.
    #[inline(always)]
    pub(super) fn offset(&self, shape: &Shape, mover: u32) -> usize {
        self.lookups.rank(self.lookups.pack(mover, shape.room))
    }

    #[inline(always)]
    pub(super) fn index(&self, mover: u32, other: u32) -> usize {
        let (number, symmetry) = self.route(other);
        number * self.block + self.offset(&self.shapes[number], image(mover, symmetry))
    }

    /// The mover's pieces, packed, for each entry of any block.
    pub(super) fn packed_movers(&self) -> impl Iterator<Item = u32> + use<> {
        subsets::in_order(self.movers).take(self.block)
    }

    /// The mover's pieces for each entry of one block.
    pub(super) fn movers(&self, shape: &Shape) -> impl Iterator<Item = u32> + use<> {
        let (lookups, room) = (self.lookups, shape.room);
        self.packed_movers().map(move |packed| lookups.unpack(packed, room))
    }
}
