//! Retrograde analysis of the tables that moves without a capture connect.
//!
//! A first look settles what captures and blocks decide, and counts every other position's quiet
//! moves. Round `d` then takes back each quiet move into a position at distance `d`: before a loss
//! stands a win, and a position whose last move turns out to lose is lost. What is still open after
//! 50 moves is a draw.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::index::{Layout, Material, Shape};
use super::subsets::singles;
use super::tables::Tables;
use super::value::{DISTANCE, Value};
use crate::morris::DRAW_COUNT;
use crate::morris::topology::{ALL, closers, image, in_mills, neighbours, takeable};

/// An undecided entry is this plus its quiet moves not yet known to lose. One that a capture saves
/// from losing is stored as a draw from the start; either may still become a win.
const OPEN: u8 = 128;
const DRAW: u8 = Value::Draw.byte();
/// The frontier marks the positions whose moves a round takes back. It has two bits for each entry:
/// the opponent has won there, or lost.
const MARKS_PER_WORD: usize = 32;
/// Most runs of this many entries hold nothing for a round, which a few vector instructions show.
const RUN: usize = 32;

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
) -> Vec<Vec<u8>> {
    let mut drafts: Vec<Draft> =
        pair.iter().map(|&material| Draft::new(material, smaller, advance)).collect();
    let mut unreported: usize = drafts.iter().map(Draft::work_after_first_look).sum();
    let words = drafts.iter().map(|draft| frontier_words(&draft.layout)).max().unwrap_or(0);
    let mut frontier: Vec<AtomicU64> = (0..words).map(|_| AtomicU64::new(0)).collect();
    for distance in 0..DRAW_COUNT {
        let mut any = false;
        for (after, before) in (0..drafts.len()).zip((0..drafts.len()).rev()) {
            if drafts[after].mark(distance, &drafts[before], &frontier) {
                drafts[before].take_back(distance, &mut frontier);
                any = true;
            }
        }
        // The first look leaves entries at distance 1 even where nobody is blocked.
        if !any && distance > 0 {
            break;
        }
        advance((unreported / 8) as u64);
        unreported -= unreported / 8;
    }
    advance(unreported as u64);
    drafts.into_iter().map(Draft::finish).collect()
}

fn frontier_words(layout: &Layout) -> usize {
    layout.shapes.len() * layout.block.div_ceil(MARKS_PER_WORD)
}

struct Draft {
    material: Material,
    layout: Layout,
    packed_movers: Vec<u32>,
    entries: Vec<u8>,
}

impl Draft {
    fn new(material: Material, smaller: &Tables, advance: &(impl Fn(u64) + Sync)) -> Self {
        let layout = Layout::of(material);
        let packed_movers: Vec<u32> = layout.packed_movers().collect();
        let mut entries = vec![DRAW; layout.entries()];
        let after_capture =
            smaller.table(Material { mover: material.other - 1, other: material.mover });
        entries.par_chunks_mut(layout.block).zip(layout.shapes).for_each(|(block, shape)| {
            let victims = takeable(shape.pieces);
            let capture = |moved: u32| {
                // Only a side left with two pieces has no table.
                let Some(table) = after_capture else { return Value::Win(1) };
                let replies =
                    singles(victims).map(|victim| table.value(shape.pieces ^ victim, moved));
                best_capture(replies.map(|reply| reply.before(true)))
            };
            for (entry, &packed) in block.iter_mut().zip(&packed_movers) {
                let mover = layout.lookups.unpack(packed, shape.room);
                *entry = first_look(mover, shape.pieces, material.mover == 3, capture);
            }
            advance((layout.block / 3) as u64);
        });
        Self { material, layout, packed_movers, entries }
    }

    fn work_after_first_look(&self) -> usize {
        self.entries.len() - self.layout.shapes.len() * (self.layout.block / 3)
    }

    /// Marks the positions at `distance` in the layout of `before`, as if the side that has just
    /// moved were still to move. Returns whether there are any.
    fn mark(&self, distance: u8, before: &Self, frontier: &[AtomicU64]) -> bool {
        let is_due = |entry: u8| (entry & (OPEN | DISTANCE) == distance) & (entry != DRAW);
        let words = before.layout.block.div_ceil(MARKS_PER_WORD);
        let mark_one = |entry: u8, mover: u32, other: u32| {
            let (number, symmetry) = before.layout.route(mover);
            let shape = &before.layout.shapes[number];
            let lost = usize::from(entry > DISTANCE);
            // A symmetric shape has several entries for one position, and all must hear of it.
            for arrived in shape.stabiliser.images(image(other, symmetry)) {
                let offset = before.layout.offset(shape, arrived);
                let mark = 1 << (2 * (offset % MARKS_PER_WORD) + lost);
                frontier[number * words + offset / MARKS_PER_WORD].fetch_or(mark, Relaxed);
            }
        };
        let mark_block = |(block, shape): (&[u8], &Shape)| {
            let mut any = false;
            for (run, movers) in block.chunks(RUN).zip(self.packed_movers.chunks(RUN)) {
                if run.iter().fold(false, |found, &entry| found | is_due(entry)) {
                    any = true;
                    for (&entry, &packed) in run.iter().zip(movers).filter(|(e, _)| is_due(**e)) {
                        let mover = self.layout.lookups.unpack(packed, shape.room);
                        mark_one(entry, mover, shape.pieces);
                    }
                }
            }
            any
        };
        let blocks = self.entries.par_chunks(self.layout.block).zip(self.layout.shapes);
        blocks.map(mark_block).reduce(|| false, |a, b| a | b)
    }

    /// Takes back every quiet move into the frontier, and clears it. Each block has one writer.
    fn take_back(&mut self, distance: u8, frontier: &mut [AtomicU64]) {
        let Self { material, layout, packed_movers, entries } = self;
        let [win, loss] = [Value::Win(distance + 1), Value::Loss(distance + 1)].map(Value::byte);
        let marks = frontier.par_chunks_mut(layout.block.div_ceil(MARKS_PER_WORD));
        let blocks = entries.par_chunks_mut(layout.block).zip(layout.shapes);
        blocks.zip(marks).for_each(|((block, shape), marks)| {
            for (word, movers) in marks.iter_mut().zip(packed_movers.chunks(MARKS_PER_WORD)) {
                let mut word = mem::take(word.get_mut());
                while word != 0 {
                    let mark = word.trailing_zeros() as usize;
                    word &= word - 1;
                    each_origin(layout, shape, movers[mark / 2], material.mover == 3, |offset| {
                        let entry = &mut block[offset];
                        *entry = if mark % 2 == 1 {
                            if *entry == DRAW || *entry > OPEN { win } else { *entry }
                        } else if *entry == OPEN + 1 {
                            loss
                        } else {
                            *entry - u8::from(*entry > OPEN)
                        };
                    });
                }
            }
        });
    }

    fn finish(mut self) -> Vec<u8> {
        for entry in &mut self.entries {
            *entry = if *entry > OPEN { DRAW } else { *entry };
        }
        self.entries
    }
}

/// Stops at the first win, as no capture is better than another that wins.
#[inline(always)]
fn best_capture(values: impl Iterator<Item = Value>) -> Value {
    let mut best = Value::Loss(1);
    for value in values {
        match value {
            Value::Win(_) => return value,
            Value::Draw => best = value,
            Value::Loss(_) => {}
        }
    }
    best
}

/// An entry before the rounds. `capture` values the mover's pieces once they have closed a mill.
#[inline(always)]
pub(super) fn first_look(
    mover: u32,
    other: u32,
    flies: bool,
    capture: impl Fn(u32) -> Value,
) -> u8 {
    let empty = ALL & !(mover | other);
    let may_close = closers(mover) & empty != 0;
    let (mut quiet, mut best) = (0, Value::Loss(0));
    for from in singles(mover) {
        let targets = if flies { empty } else { neighbours(from) & empty };
        let closing = if may_close { closers(mover ^ from) & targets } else { 0 };
        quiet += (targets ^ closing).count_ones() as u8;
        for to in singles(closing) {
            match capture(mover ^ from ^ to) {
                win @ Value::Win(_) => return win.byte(),
                value if best != Value::Draw => best = value,
                _ => {}
            }
        }
    }
    if quiet == 0 || best == Value::Draw { best.byte() } else { OPEN + quiet }
}

/// The offsets of the positions from which a quiet move leads to the pieces in `packed`.
#[inline(always)]
fn each_origin(
    layout: &Layout,
    shape: &Shape,
    packed: u32,
    flies: bool,
    mut visit: impl FnMut(usize),
) {
    let lookups = layout.lookups;
    let arrived = lookups.unpack(packed, shape.room);
    let empty = ALL & !(arrived | shape.pieces);
    // A piece that landed in a mill would have captured.
    let movable = arrived & !in_mills(arrived) & if flies { ALL } else { neighbours(empty) };
    for to in singles(movable) {
        let staying = packed ^ lookups.pack(to, shape.room);
        let origins = if flies { empty } else { neighbours(to) & empty };
        for from in singles(lookups.pack(origins, shape.room)) {
            visit(lookups.rank(staying | from));
        }
    }
}
