//! The entries of a table with empty hands from those of its successors, by playing every move
//! forwards. This verifies the builder, which takes moves back instead.

use std::array::from_fn;
use std::ops::Range;

use memmap2::MmapMut;
use multiversion::multiversion;
use rayon::prelude::*;

use super::captures::Captures;
use super::error::TableError;
use super::file::allocate;
use super::index::{Layout, Shape};
use super::material::Material;
use super::subsets::{POINTS, singles};
use super::tables::Tables;
use super::value::{Value, merits};
use crate::morris::topology::{ALL, EDGES, PLAIN, edges_between, image};

/// The merit of arriving in a position: without a capture, and with the best one.
type Arrival = [u8; 2];
/// Scattered reads are made this many at a time, so that the waits for memory overlap.
const BATCH: usize = 256;

/// The bytes that [`Successors::new`] allocates.
pub(super) fn memory(material: Material) -> u64 {
    (Layout::of(material.after(false)).entries() * size_of::<Arrival>()) as u64
}

pub(super) struct Successors {
    material: Material,
    layout: Layout,
    packed_movers: Vec<u32>,
    /// That of `arrivals`, in which the side that has moved is the waiting one.
    next: Layout,
    arrivals: MmapMut,
}

impl Successors {
    /// `tables` holds the tables that the moves lead to.
    pub(super) fn new(material: Material, tables: &Tables) -> Result<Self, TableError> {
        let (layout, after) = (Layout::of(material), material.after(false));
        let (next, captures) = (Layout::of(after), Captures::new(material, tables));
        // A slide is the first move of the count.
        let merits = merits(|reply| reply.at_count(1).before(false));
        let mut arrivals = allocate(memory(material) as usize, material)?;
        let runs = arrivals.as_chunks_mut::<2>().0.par_chunks_mut(next.run(0).len());
        runs.enumerate().try_for_each(|(number, run)| {
            for (arrival, &reply) in run.iter_mut().zip(&*tables.read(after, next.run(number))?) {
                *arrival = [merits[usize::from(reply)]; 2];
            }
            captures.each_in_run(number, |place, _, best| {
                run[place * next.block..].iter_mut().zip(best).for_each(|(it, &best)| it[1] = best);
            })
        })?;
        let packed_movers = layout.packed_movers().collect();
        Ok(Self { material, layout, packed_movers, next, arrivals })
    }

    pub(super) fn derive(&self, entries: Range<usize>) -> Vec<u8> {
        let block = self.layout.block;
        let shapes = &self.layout.shapes[entries.start / block..entries.end.div_ceil(block)];
        let mut by_pieces = vec![[0; 2]; 1 << (POINTS - self.material.other)];
        let mut bytes = vec![0; shapes.len() * block];
        for (shape, block) in shapes.iter().zip(bytes.chunks_mut(block)) {
            gather(self, shape, &mut by_pieces);
            let play = if self.material.flies() { fly } else { slide };
            play(self, shape, &by_pieces, block);
        }
        bytes.truncate(entries.start % block + entries.len());
        bytes.drain(..entries.start % block);
        bytes
    }
}

/// Fetches every arrival beside `shape`, to where the mover's packed pieces index it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn gather(successors: &Successors, shape: &Shape, by_pieces: &mut [Arrival]) {
    let (next, arrivals) = (&successors.next, successors.arrivals.as_chunks::<2>().0);
    let images: [u32; 16] = from_fn(|symmetry| image(shape.pieces, symmetry as u32));
    let mut routes = [(0, 0); BATCH];
    let mut indices = [0; BATCH];
    for batch in successors.packed_movers.chunks(BATCH) {
        for (route, &packed) in routes.iter_mut().zip(batch) {
            *route = next.route(next.lookups.unpack(packed, shape.room));
        }
        for (index, &(number, symmetry)) in indices.iter_mut().zip(&routes[..batch.len()]) {
            *index =
                number * next.block + next.offset(&next.shapes[number], images[symmetry as usize]);
        }
        for (&index, &packed) in indices.iter().zip(batch) {
            by_pieces[packed as usize] = arrivals[index];
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn slide(successors: &Successors, shape: &Shape, by_pieces: &[Arrival], block: &mut [u8]) {
    let lookups = successors.layout.lookups;
    let packed_edges = shape.packed_edges(lookups);
    for (entry, &packed) in block.iter_mut().zip(&successors.packed_movers) {
        let mover = lookups.unpack(packed, shape.room);
        let empty = ALL & !(mover | shape.pieces);
        let slides = edges_between(mover, empty);
        let closes = |&edge: &u32| {
            PLAIN.in_mills(mover ^ EDGES[edge.trailing_zeros() as usize % EDGES.len()]) & !mover
                != 0
        };
        let closing: u32 =
            singles(edges_between(mover, empty & PLAIN.slide_closers(mover))).filter(closes).sum();
        let merit = |edge: u32| {
            let ends = packed_edges[edge.trailing_zeros() as usize % EDGES.len()];
            by_pieces[(packed ^ ends) as usize][usize::from(closing & edge != 0)]
        };
        let best = singles(slides).map(merit).fold(Value::Loss(0).merit(), u8::max);
        *entry = Value::from_merit(best).byte();
    }
}

fn fly(successors: &Successors, shape: &Shape, by_pieces: &[Arrival], block: &mut [u8]) {
    let free = by_pieces.len() as u32 - 1;
    for (entry, &packed) in block.iter_mut().zip(&successors.packed_movers) {
        let best_of_piece = |from: u32| {
            let lookups = successors.layout.lookups;
            let closing =
                lookups.pack(PLAIN.closers(lookups.unpack(packed ^ from, shape.room)), shape.room);
            let merit =
                |to: u32| by_pieces[(packed ^ from | to) as usize][usize::from(closing & to != 0)];
            singles(free ^ packed).map(merit).fold(0, u8::max)
        };
        *entry = Value::from_merit(singles(packed).map(best_of_piece).fold(0, u8::max)).byte();
    }
}
