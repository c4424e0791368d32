//! What closing a mill is worth: the best of the captures that it offers.
//!
//! The side that closed it is the waiting side afterwards, so all its captures lead into one block of
//! the smaller table. That table is therefore read once, in order, and may stay compressed.

use std::borrow::Cow;

use multiversion::multiversion;

use super::error::TableError;
use super::index::{Layout, Shape};
use super::material::Material;
use super::subsets::{POINTS, singles};
use super::tables::Tables;
use super::value::{Value, merits};
use crate::morris::topology::PLAIN;

pub(super) struct Captures<'a> {
    tables: &'a Tables,
    smaller: Material,
    /// Of the positions in which the move has been made, but nothing taken yet.
    layout: Layout,
    packed_prey: Vec<u32>,
    packed_survivors: Vec<u32>,
    merits: [u8; 256],
}

impl<'a> Captures<'a> {
    /// For the moves in positions with this material.
    pub(super) fn new(material: Material, tables: &'a Tables) -> Self {
        let (layout, smaller) = (Layout::of(material.after(false)), material.after(true));
        let packed_prey = layout.packed_movers().collect();
        let packed_survivors = Layout::of(smaller).packed_movers().collect();
        let merits = merits(|reply| reply.before(true));
        Self { tables, smaller, layout, packed_prey, packed_survivors, merits }
    }

    /// Visits each shape in a run that has a mill, with its place in the run and its entries' merits.
    pub(super) fn each_in_run(
        &self,
        run: usize,
        mut visit: impl FnMut(usize, &Shape, &[u8]),
    ) -> Result<(), TableError> {
        let shapes =
            self.layout.shapes.chunks(self.layout.blocks_per_run()).nth(run).unwrap_or_default();
        let (block, first) = (self.packed_survivors.len(), run * self.layout.blocks_per_run());
        let replies: Cow<'_, [u8]> =
            self.tables.read(self.smaller, first * block..(first + shapes.len()) * block)?;
        let mut by_survivors = vec![0; 1 << (POINTS - self.smaller.other)];
        let mut best = vec![Value::Loss(0).merit(); self.layout.block];
        for (place, (shape, replies)) in shapes.iter().zip(replies.chunks(block)).enumerate() {
            if PLAIN.in_mills(shape.pieces) != 0 {
                choose_victims(self, shape, replies, &mut by_survivors, &mut best);
                visit(place, shape, &best);
            }
        }
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn choose_victims(
    captures: &Captures<'_>,
    shape: &Shape,
    replies: &[u8],
    by_survivors: &mut [u8],
    best: &mut [u8],
) {
    for (&survivors, &reply) in captures.packed_survivors.iter().zip(replies) {
        by_survivors[survivors as usize] = captures.merits[usize::from(reply)];
    }
    let lookups = captures.layout.lookups;
    for (best, &prey) in best.iter_mut().zip(&captures.packed_prey) {
        let victims = lookups.pack(PLAIN.takeable(lookups.unpack(prey, shape.room)), shape.room);
        // Going over the protected pieces too keeps the loop's length fixed, and so predictable.
        let merit = |one: u32| by_survivors[(prey ^ one) as usize] * u8::from(victims & one != 0);
        *best = singles(prey).map(merit).fold(0, u8::max);
    }
}
