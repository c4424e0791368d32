//! A table of the placing phase from those of its successors, for 32 shapes at once.
//!
//! The blocks of all shapes list the same packed sets of points, so one step from a set to the set
//! with a piece less serves a whole group, each shape in a lane of its own. Only the mills differ
//! from lane to lane.
//!
//! A placement leads into a block of the side that made it, and has to be taken back in a block of
//! the other side. That change of sides is a scattered write, so it is made only for the positions
//! whose results are not the table's usual ones.

use std::array::from_fn;

use memmap2::MmapMut;
use multiversion::multiversion;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::error::TableError;
use super::file::allocate;
use super::index::{Layout, Shape};
use super::material::Material;
use super::subsets::{POINTS, singles};
use super::tables::Tables;
use super::value::Value;
use crate::morris::topology::{MILLS, PLAIN, image};

const LANES: usize = 32;
const WORDS: usize = LANES / 8;
type Lanes = [u8; LANES];

/// Results for the side that places. The better of two is their union.
const LOST: u8 = 0;
const DRAWN: u8 = 1;
const WON: u8 = 3;
/// An arrival holds the result without a capture, and above that the result with the best one.
const CAPTURE_SHIFT: u32 = 2;
/// The usual results are those of every so many groups.
const SAMPLE_STRIDE: usize = 37;
/// Scattered writes are made this many at a time, so that the waits for memory overlap.
const BATCH: usize = 1 << 15;

/// The bytes that [`derive`] allocates, apart from each thread's buffers.
pub(super) fn memory(material: Material) -> u64 {
    (Layout::of(material).entries() + arrival_bytes(material)) as u64
}

/// The positions just after a placement, in the layout of the side that made it.
fn arrived(material: Material) -> Layout {
    Layout::of(Material { mover: material.mover + 1, ..material })
}

fn arrival_bytes(material: Material) -> usize {
    let arrived = arrived(material);
    arrived.shapes.len().next_multiple_of(LANES) * arrived.block
}

/// Every entry. `tables` holds the tables that the placements lead to.
pub(super) fn derive(material: Material, tables: &Tables) -> Result<MmapMut, TableError> {
    let (replies, arrived) = (Replies::new(material, tables), arrived(material));
    let usual = replies.usual()?;
    let unusual = Mutex::new(allocate(arrival_bytes(material), material)?);
    replies.groups().try_for_each(|(group, shapes)| {
        change_sides(
            &replies,
            shapes,
            &replies.arrivals(group, shapes)?,
            usual,
            &arrived,
            &unusual,
        );
        Ok(())
    })?;
    let unusual = unusual.into_inner();

    let (layout, packed) = (Layout::of(material), Vec::from_iter(arrived.packed_movers()));
    let mut entries = allocate(layout.entries(), material)?;
    let groups = entries.par_chunks_mut(LANES * layout.block).zip(layout.shapes.par_chunks(LANES));
    groups.zip(unusual.as_chunks::<LANES>().0.par_chunks(arrived.block)).for_each(
        |((blocks, shapes), unusual)| {
            take_back(&layout, shapes, &packed, unusual, usual, blocks);
        },
    );
    Ok(entries)
}

/// The mills that the free points beside a group of shapes can hold: packed, with the lanes that have each.
struct Mills(Vec<(u32, Lanes)>);

impl Mills {
    fn beside(shapes: &[Shape], layout: &Layout) -> Self {
        let mut mills = Vec::<(u32, Lanes)>::new();
        for (lane, shape) in shapes.iter().enumerate() {
            for mill in MILLS.into_iter().filter(|mill| mill & shape.pieces == 0) {
                let packed = layout.lookups.pack(mill, shape.room);
                match mills.iter_mut().find(|(known, _)| *known == packed) {
                    Some((_, lanes)) => lanes[lane] = u8::MAX,
                    None => {
                        mills.push((packed, from_fn(|it| if it == lane { u8::MAX } else { 0 })))
                    }
                }
            }
        }
        Self(mills)
    }

    /// Notes for each of the packed `pieces` the lanes in which it stands in a mill.
    #[inline(always)]
    fn find(&self, pieces: u32, milled: &mut [Lanes; 32]) {
        singles(pieces).for_each(|one| milled[place(one)] = [0; LANES]);
        for (mill, lanes) in self.0.iter().filter(|(mill, _)| mill & !pieces == 0) {
            singles(*mill)
                .for_each(|one| combine(&mut milled[place(one)], |lane, it| it | lanes[lane]));
        }
    }
}

#[inline(always)]
fn place(one: u32) -> usize {
    one.trailing_zeros() as usize % 32
}

/// For sums that stay in registers, which the compiler would otherwise make a byte at a time.
#[inline(always)]
fn words(lanes: &Lanes) -> [u64; WORDS] {
    from_fn(|at| u64::from_ne_bytes(lanes.as_chunks().0[at]))
}

#[inline(always)]
fn combine(lanes: &mut Lanes, change: impl Fn(usize, u8) -> u8) {
    let mut changed = *lanes;
    for (lane, it) in changed.iter_mut().enumerate() {
        *it = change(lane, *it);
    }
    *lanes = changed;
}

/// The tables that placements lead to, in which the side that has placed is the waiting one.
struct Replies<'a> {
    tables: &'a Tables,
    material: Material,
    layout: Layout,
    packed: Vec<u32>,
}

impl<'a> Replies<'a> {
    fn new(material: Material, tables: &'a Tables) -> Self {
        let layout = Layout::of(material.after(false));
        Self { tables, material, layout, packed: layout.packed_movers().collect() }
    }

    fn groups(&self) -> impl IndexedParallelIterator<Item = (usize, &'static [Shape])> {
        self.layout.shapes.par_chunks(LANES).enumerate()
    }

    /// What the entries of a group's blocks mean for the side that moved into them.
    fn results(
        &self,
        captures: bool,
        group: usize,
        shapes: usize,
    ) -> Result<Vec<Lanes>, TableError> {
        let after = self.material.after(captures);
        let (block, first) = (Layout::of(after).block, group * LANES);
        Ok(into_lanes(&self.tables.read(after, first * block..(first + shapes) * block)?, block))
    }

    fn arrivals(&self, group: usize, shapes: &[Shape]) -> Result<Vec<Lanes>, TableError> {
        let mut arrivals = self.results(false, group, shapes.len())?;
        if self.material.other == 0 {
            arrivals.as_flattened_mut().iter_mut().for_each(|it| *it |= *it << CAPTURE_SHIFT);
        } else if shapes.iter().any(|shape| PLAIN.in_mills(shape.pieces) != 0) {
            add_captures(self, shapes, &self.results(true, group, shapes.len())?, &mut arrivals);
        }
        Ok(arrivals)
    }

    fn usual(&self) -> Result<u8, TableError> {
        let count = |(group, shapes): (usize, &[Shape])| {
            let mut counts = [[0_u64; 4]; 2];
            for arrival in self.arrivals(group, shapes)?.iter().step_by(SAMPLE_STRIDE) {
                for (&it, shape) in arrival.iter().zip(shapes) {
                    counts[0][usize::from(it & WON)] += 1;
                    counts[1][usize::from(it >> CAPTURE_SHIFT)] +=
                        u64::from(PLAIN.in_mills(shape.pieces) != 0);
                }
            }
            Ok(counts)
        };
        let samples: Vec<_> =
            self.groups().step_by(SAMPLE_STRIDE).map(count).collect::<Result<_, TableError>>()?;
        let commonest = |kind: usize| {
            let total =
                |&result: &u8| samples.iter().map(|it| it[kind][usize::from(result)]).sum::<u64>();
            [LOST, DRAWN, WON].into_iter().max_by_key(total).unwrap_or(DRAWN)
        };
        Ok(commonest(0) | commonest(1) << CAPTURE_SHIFT)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn into_lanes(entries: &[u8], block: usize) -> Vec<Lanes> {
    let mut lanes = vec![[0; LANES]; block];
    // In tiles, so that the lanes being filled stay in the nearest cache.
    for (tile, rows) in lanes.chunks_mut(256).enumerate() {
        for (lane, entries) in entries.chunks(block).take(LANES).enumerate() {
            rows.iter_mut().zip(&entries[256 * tile..]).for_each(|(row, &entry)| row[lane] = entry);
        }
    }
    for entry in lanes.as_flattened_mut() {
        *entry = u8::from(*entry == Value::Draw.byte()) * DRAWN
            + u8::from(*entry >= Value::Loss(0).byte()) * WON;
    }
    lanes
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn add_captures(
    replies: &Replies<'_>,
    shapes: &[Shape],
    captured: &[Lanes],
    arrivals: &mut [Lanes],
) {
    let (mills, mut milled) = (Mills::beside(shapes, &replies.layout), [[0; LANES]; 32]);
    for (arrival, &prey) in arrivals.iter_mut().zip(&replies.packed) {
        mills.find(prey, &mut milled);
        let (mut loose, mut any, mut all_milled) = ([0; WORDS], [0; WORDS], [u64::MAX; WORDS]);
        for one in singles(prey) {
            let result = words(&captured[replies.layout.lookups.rank(prey ^ one)]);
            let milled = words(&milled[place(one)]);
            loose = from_fn(|at| loose[at] | result[at] & !milled[at]);
            any = from_fn(|at| any[at] | result[at]);
            all_milled = from_fn(|at| all_milled[at] & milled[at]);
        }
        for (at, quiet) in arrival.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let best = loose[at] | any[at] & all_milled[at];
            *quiet = (u64::from_ne_bytes(*quiet) | best << CAPTURE_SHIFT).to_ne_bytes();
        }
    }
}

/// Writes how each arrival differs from the usual, if it does, to its place in the `arrived` layout.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn change_sides(
    replies: &Replies<'_>,
    shapes: &[Shape],
    arrivals: &[Lanes],
    usual: u8,
    arrived: &Layout,
    unusual: &Mutex<MmapMut>,
) {
    let (mut listed, mut writes) =
        (vec![0_u32; arrivals.len() + 1], Vec::<(u32, u8)>::with_capacity(BATCH));
    let flush = |writes: &mut Vec<(u32, u8)>| {
        let unusual: &mut [u8] = &mut unusual.lock();
        writes.drain(..).for_each(|(index, difference)| unusual[index as usize] = difference);
    };
    for (lane, shape) in shapes.iter().enumerate().take(LANES) {
        let (telling, mut count) =
            (if PLAIN.in_mills(shape.pieces) == 0 { WON } else { u8::MAX }, 0);
        for (arrival, &prey) in arrivals.iter().zip(&replies.packed) {
            let difference = (arrival[lane] ^ usual) & telling;
            listed[count] = u32::from(difference) << POINTS | prey;
            count += usize::from(difference != 0);
        }
        let images: [u32; 16] = from_fn(|symmetry| image(shape.pieces, symmetry as u32));
        for batch in listed[..count].chunks(256) {
            let mut routes = [(0, 0); 256];
            for (route, &listed) in routes.iter_mut().zip(batch) {
                *route = arrived.route(arrived.lookups.unpack(listed % (1 << POINTS), shape.room));
            }
            for (&(number, symmetry), &listed) in routes.iter().zip(batch) {
                let target = &arrived.shapes[number];
                // A symmetric shape has several entries for one position, and all must hear of it.
                target.stabiliser.each_image(images[symmetry as usize], |pieces| {
                    let row = number / LANES * arrived.block + arrived.offset(target, pieces);
                    writes.push(((row * LANES + number % LANES) as u32, (listed >> POINTS) as u8));
                });
            }
            if writes.len() >= BATCH {
                flush(&mut writes);
            }
        }
    }
    flush(&mut writes);
}

/// Gives each entry of a group's `blocks` the best result of its placements.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn take_back(
    layout: &Layout,
    shapes: &[Shape],
    packed: &[u32],
    unusual: &[Lanes],
    usual: u8,
    blocks: &mut [u8],
) {
    let (mills, mut milled) = (Mills::beside(shapes, layout), [[0; LANES]; 32]);
    let mut best = vec![[LOST; LANES]; layout.block];
    for (difference, &pieces) in unusual.iter().zip(packed) {
        mills.find(pieces, &mut milled);
        let (mut quiet, mut capturing) = (*difference, *difference);
        combine(&mut quiet, |_, it| (it ^ usual) & WON);
        combine(&mut capturing, |_, it| (it ^ usual) >> CAPTURE_SHIFT);
        for one in singles(pieces) {
            let (best, closes) =
                (&mut best[layout.lookups.rank(pieces ^ one)], &milled[place(one)]);
            combine(best, |lane, it| {
                it | quiet[lane] & !closes[lane] | capturing[lane] & closes[lane]
            });
        }
    }
    // Placing ends by itself, so no distance is needed, and none is paid for.
    for result in best.as_flattened_mut() {
        *result = u8::from(*result == WON) * Value::Win(1).byte()
            + u8::from(*result == LOST) * Value::Loss(1).byte();
    }
    for (tile, rows) in best.chunks(256).enumerate() {
        for (lane, block) in blocks.chunks_mut(layout.block).take(LANES).enumerate() {
            block[256 * tile..].iter_mut().zip(rows).for_each(|(entry, row)| *entry = row[lane]);
        }
    }
}
