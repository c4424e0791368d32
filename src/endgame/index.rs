//! Where a position stands in its table.
//!
//! The board is turned so that the waiting side's pieces become the least of their 16 images, their
//! *shape*. A table has one block per shape, and in it one entry for each way to put the mover's
//! pieces on the free points. So all the positions one move before a given one share a block.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use super::material::Material;
use super::subsets::{self, Lookups, POINTS, Room, binomial};
use crate::morris::topology::{EDGES, SYMMETRIES, image};

static LOOKUPS: LazyLock<Box<Lookups>> = LazyLock::new(Lookups::new);
static SHAPES: [OnceLock<Shapes>; 10] = [const { OnceLock::new() }; _];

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

    /// Visits `bits` as it is, and under each of the other symmetries, of which most shapes have none.
    #[inline(always)]
    pub(super) fn each_image(self, bits: u32, mut visit: impl FnMut(u32)) {
        visit(bits);
        for one in subsets::singles(u32::from(self.0) & !1) {
            visit(image(bits, one.trailing_zeros()));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) pieces: u32,
    pub(super) room: Room,
    pub(super) stabiliser: Stabiliser,
}

impl Shape {
    /// The two ends of each edge, packed.
    pub(super) fn packed_edges(&self, lookups: &Lookups) -> [u32; 32] {
        EDGES.map(|ends| lookups.pack(ends, self.room))
    }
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
    pub(super) fn of(Material { mover, other, .. }: Material) -> Self {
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

    /// The blocks in runs of about a million entries, which is a good share for one thread.
    pub(super) fn blocks_per_run(&self) -> usize {
        (1_usize << 20).div_ceil(self.block)
    }

    /// The numbers of those runs.
    pub(super) fn runs(&self) -> Range<usize> {
        0..self.shapes.len().div_ceil(self.blocks_per_run())
    }

    /// The entries of the run that has this number.
    pub(super) fn run(&self, number: usize) -> Range<usize> {
        let length = self.blocks_per_run() * self.block;
        number * length..self.entries().min((number + 1) * length)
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
