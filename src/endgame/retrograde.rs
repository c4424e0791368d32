//! Retrograde analysis of the tables that moves without a capture connect.
//!
//! Every position begins with the number of its moves. Round `d` takes back each move into a position
//! at distance `d`: before a loss stands a win, and a position whose last move turns out to lose is
//! lost. Captures are taken back first, at distance 0. What is still open after 50 moves is a draw.

use std::array::from_fn;
use std::hint::black_box;
use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use multiversion::multiversion;
use rayon::prelude::*;

use super::captures::Captures;
use super::error::{Problem, TableError};
use super::file::allocate;
use super::index::{Layout, Shape};
use super::material::Material;
use super::subsets::singles;
use super::tables::Tables;
use super::value::{DISTANCE, Value};
use crate::morris::DRAW_COUNT;
use crate::morris::topology::{ALL, PLAIN, edges_between, image};

/// An undecided entry is this plus its moves not yet known to lose.
const OPEN: u8 = 128;
/// The frontier marks the positions whose moves a round takes back, in the layout of the side that
/// made them. It has two bits for each entry: the opponent has won there, or lost.
const MARKS_PER_WORD: usize = 32;
/// Scattered marks are made this many at a time, so that the waits for memory overlap.
const BATCH: usize = 256;

/// The bytes that [`solve`] allocates.
pub(super) fn memory(pair: &[Material]) -> u64 {
    let layouts = || pair.iter().copied().map(Layout::of);
    let frontier = layouts().map(|layout| frontier_words(&layout)).max().unwrap_or(0);
    (layouts().map(|layout| layout.entries()).sum::<usize>() + 8 * frontier) as u64
}

/// The entries of each table of `pair`. `smaller` holds the tables that captures lead to.
/// `advance` hears of the work done, in amounts that add up to the number of entries.
pub(super) fn solve(
    pair: &[Material],
    smaller: &Tables,
    advance: &(impl Fn(u64) + Sync),
) -> Result<Vec<MmapMut>, TableError> {
    let mut drafts: Vec<Draft> = pair.iter().copied().map(Draft::new).collect::<Result<_, _>>()?;
    let words = drafts.iter().map(|draft| frontier_words(&draft.layout)).max().unwrap_or(0);
    let mut frontier: Vec<AtomicU64> = Vec::new();
    let refusal = |error| Problem::OutOfMemory(format!("{error}")).of(pair[0].to_string());
    frontier.try_reserve_exact(words).map_err(refusal)?;
    frontier.resize_with(words, AtomicU64::default);

    let mut unreported: u64 = drafts.iter().map(|draft| draft.entries.len() as u64).sum();
    let mut report = |share: u64| {
        advance(unreported / share);
        unreported -= unreported / share;
    };
    for draft in &mut drafts {
        draft.mark_captures(smaller, &frontier)?;
        draft.take_back(Round { distance: 0, captures: true }, &mut frontier);
        report(6);
    }
    for distance in 0..DRAW_COUNT {
        let mut any = false;
        for (after, before) in (0..drafts.len()).zip((0..drafts.len()).rev()) {
            if drafts[after].mark(distance, &drafts[before].layout, &frontier) {
                drafts[before].take_back(Round { distance, captures: false }, &mut frontier);
                any = true;
            }
        }
        // Captures leave entries at distance 1 even where nobody is blocked.
        if !any && distance > 0 {
            break;
        }
        report(8);
    }
    report(1);
    Ok(drafts.into_iter().map(Draft::finish).collect())
}

fn frontier_words(layout: &Layout) -> usize {
    layout.shapes.len() * layout.block.div_ceil(MARKS_PER_WORD)
}

#[derive(Clone, Copy)]
struct Round {
    distance: u8,
    captures: bool,
}

struct Draft {
    material: Material,
    layout: Layout,
    packed_movers: Vec<u32>,
    entries: MmapMut,
}

impl Draft {
    fn new(material: Material) -> Result<Self, TableError> {
        let layout = Layout::of(material);
        let packed_movers: Vec<u32> = layout.packed_movers().collect();
        let mut entries = allocate(layout.entries(), material)?;
        let blocks = entries.par_chunks_mut(layout.block).zip(layout.shapes);
        blocks.for_each(|(block, shape)| {
            count_moves(&layout, material.flies(), shape, &packed_movers, block)
        });
        Ok(Self { material, layout, packed_movers, entries })
    }

    /// Marks the positions in which this table's mover has closed a mill, unless that only draws.
    fn mark_captures(&self, smaller: &Tables, frontier: &[AtomicU64]) -> Result<(), TableError> {
        let (captures, after) =
            (Captures::new(self.material, smaller), Layout::of(self.material.after(false)));
        let packed_prey: Vec<u32> = after.packed_movers().collect();
        after.runs().into_par_iter().try_for_each(|run| {
            let mut due = vec![0; after.block + 1];
            captures.each_in_run(run, |_, shape, merits| {
                let mut count = 0;
                for (&merit, &prey) in merits.iter().zip(&packed_prey) {
                    due[count] = prey << 1 | u32::from(merit > Value::Draw.merit());
                    count += usize::from(merit != Value::Draw.merit());
                }
                mark_all(shape, &due[..count], &self.layout, frontier);
            })
        })
    }

    /// Marks the positions at `distance`. Returns whether there are any.
    fn mark(&self, distance: u8, before: &Layout, frontier: &[AtomicU64]) -> bool {
        let mark_block = |due: &mut Vec<u32>, (block, shape): (&[u8], &Shape)| {
            find_due(block, &self.packed_movers, distance, due);
            mark_all(shape, due, before, frontier);
            !due.is_empty()
        };
        let blocks = self.entries.par_chunks(self.layout.block).zip(self.layout.shapes);
        blocks.map_init(Vec::new, mark_block).reduce(|| false, |a, b| a | b)
    }

    /// Takes back every move into the frontier, and clears it. Each block has one writer.
    fn take_back(&mut self, round: Round, frontier: &mut [AtomicU64]) {
        let Self { material, layout, packed_movers, entries } = self;
        let [win, loss] = [Value::Win, Value::Loss].map(|result| result(round.distance + 1).byte());
        let after_loss = from_fn(|entry| match entry as u8 {
            entry if entry == OPEN + 1 => loss,
            entry => entry - u8::from(entry > OPEN),
        });
        let after_win = from_fn(|entry| if entry as u8 > OPEN { win } else { entry as u8 });
        let (flies, changes) = (material.flies(), [after_loss, after_win]);
        let work = TakingBack { layout, packed_movers, flies, captures: round.captures, changes };
        let marks = frontier.par_chunks_mut(layout.block.div_ceil(MARKS_PER_WORD));
        let blocks = entries.par_chunks_mut(layout.block).zip(layout.shapes).zip(marks);
        blocks.for_each_init(Vec::new, |origins, ((block, shape), marks)| {
            take_back_block(&work, shape, marks, block, origins);
        });
    }

    fn finish(mut self) -> MmapMut {
        let close =
            |entry: &mut u8| *entry = if *entry > OPEN { Value::Draw.byte() } else { *entry };
        self.entries.par_chunks_mut(1 << 20).for_each(|run| run.iter_mut().for_each(close));
        self.entries
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn count_moves(
    layout: &Layout,
    flies: bool,
    shape: &Shape,
    packed_movers: &[u32],
    block: &mut [u8],
) {
    for (entry, &packed) in block.iter_mut().zip(packed_movers) {
        let mover = layout.lookups.unpack(packed, shape.room);
        let empty = ALL & !(mover | shape.pieces);
        let moves =
            if flies { 3 * empty.count_ones() } else { edges_between(mover, empty).count_ones() };
        *entry = if moves == 0 { Value::Loss(0).byte() } else { OPEN + moves as u8 };
    }
}

/// Lists the movers at `distance`, each packed and followed by a bit that says whether it has lost.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn find_due(block: &[u8], packed_movers: &[u32], distance: u8, due: &mut Vec<u32>) {
    let is_due = |entry: u8| entry & (OPEN | DISTANCE) == distance;
    let listed = |at: usize| packed_movers[at] << 1 | u32::from(block[at] > DISTANCE);
    let in_each_byte = |byte: u8| u64::from_le_bytes([byte; 8]);
    // `is_due` for eight entries, in the lowest bit of each byte. Compilers make slow work of the plain form.
    let are_due = |entries: [u8; 8]| {
        let differences =
            u64::from_le_bytes(entries) & in_each_byte(OPEN | DISTANCE) ^ in_each_byte(distance);
        let carried = (differences & in_each_byte(DISTANCE)) + in_each_byte(OPEN - 1);
        !(carried | differences) >> 7 & in_each_byte(1)
    };
    let (runs, rest) = block.as_chunks::<64>();
    due.clear();
    for (number, run) in runs.iter().enumerate() {
        let words = run.as_chunks::<8>().0;
        let mut found = (0..8).fold(0, |found, word| found | are_due(words[word]) << word);
        while found != 0 {
            let bit = found.trailing_zeros() as usize;
            due.push(listed(64 * number + bit % 8 * 8 + bit / 8));
            found &= found - 1;
        }
    }
    due.extend((block.len() - rest.len()..block.len()).filter(|&at| is_due(block[at])).map(listed));
}

/// Marks the positions that [`find_due`] lists beside `shape`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn mark_all(shape: &Shape, due: &[u32], before: &Layout, frontier: &[AtomicU64]) {
    if due.is_empty() {
        return;
    }
    let images: [u32; 16] = from_fn(|symmetry| image(shape.pieces, symmetry as u32));
    let marks_per_block = before.block.next_multiple_of(MARKS_PER_WORD);
    let (mut routes, mut bits) = ([(0, 0); BATCH], Vec::with_capacity(2 * BATCH));
    for batch in due.chunks(BATCH) {
        for (route, &listed) in routes.iter_mut().zip(batch) {
            *route = before.route(before.lookups.unpack(listed >> 1, shape.room));
        }
        bits.clear();
        for (&(number, symmetry), &listed) in routes.iter().zip(batch) {
            let target = &before.shapes[number];
            // A symmetric shape has several entries for one position, and all must hear of it.
            target.stabiliser.each_image(images[symmetry as usize], |arrived| {
                let entry = number * marks_per_block + before.offset(target, arrived);
                bits.push(2 * entry + listed as usize % 2);
            });
        }
        // An atomic change waits for its memory alone, so plain reads fetch it all first.
        black_box(bits.iter().fold(0, |all, bit| all ^ frontier[bit / 64].load(Relaxed)));
        for bit in &bits {
            frontier[bit / 64].fetch_or(1 << (bit % 64), Relaxed);
        }
    }
}

struct TakingBack<'a> {
    layout: &'a Layout,
    packed_movers: &'a [u32],
    flies: bool,
    captures: bool,
    /// What an entry becomes for a move that loses, and for one that wins.
    changes: [[u8; 256]; 2],
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn take_back_block(
    work: &TakingBack<'_>,
    shape: &Shape,
    marks: &mut [AtomicU64],
    block: &mut [u8],
    listed: &mut Vec<u32>,
) {
    listed.clear();
    for (word, movers) in marks.iter_mut().zip(work.packed_movers.chunks(MARKS_PER_WORD)) {
        let mut rest = *word.get_mut();
        if rest != 0 {
            mem::take(word.get_mut());
        }
        while rest != 0 {
            listed.push(
                (movers[rest.trailing_zeros() as usize / 2] << 1) | (rest.trailing_zeros() % 2),
            );
            rest &= rest - 1;
        }
    }
    let lookups = work.layout.lookups;
    let packed_edges = shape.packed_edges(lookups);
    for &mark in &*listed {
        let (packed, change) = (mark >> 1, &work.changes[mark as usize % 2]);
        let mut visit = |origin: u32| {
            let entry = &mut block[lookups.rank(origin)];
            *entry = change[usize::from(*entry)];
        };
        let arrived = lookups.unpack(packed, shape.room);
        let empty = ALL & !(arrived | shape.pieces);
        // A piece that landed in a mill has captured, and no other has.
        let moved = PLAIN.in_mills(arrived) ^ if work.captures { 0 } else { arrived };
        if work.flies {
            for to in singles(lookups.pack(moved, shape.room)) {
                singles(lookups.pack(empty, shape.room)).for_each(|from| visit(packed ^ to ^ from));
            }
        } else {
            for edge in singles(edges_between(moved, empty)) {
                visit(packed ^ packed_edges[edge.trailing_zeros() as usize % 32]);
            }
        }
    }
}
