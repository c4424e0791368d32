//! The transposition table.
//!
//! A score serves only a search of the very same depth and, near the draw, the same 50-move count.
//! That keeps every result equal to plain minimax. Other entries still lend their best move.

use super::board::{Action, Board};
use super::score::Score;
use super::symmetry::Symmetry;

const BUCKET: usize = 4;
const BUCKET_BYTES: usize = BUCKET * size_of::<Slot>();
const GENERATIONS: u8 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A forced result is counted from the entry's position, not from the root.
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) best: Action,
}

pub(super) enum Probe {
    /// This very search was done before.
    Searched(Entry),
    /// The best move of the deepest other search of the position, or [`Action::NONE`].
    Hint(Action),
}

/// A key and a packed entry. Plain integers let the system hand out zeroed pages as they are used.
/// The key 0 is an empty board with empty hands, which is never searched.
type Slot = [u64; 2];

pub(super) struct Table {
    slots: Vec<Slot>,
    buckets: usize,
    /// The first slot that starts a cache line.
    first: usize,
    generation: u8,
}

impl Table {
    pub(super) fn new(megabytes: usize) -> Self {
        let buckets = ((megabytes << 20) / BUCKET_BYTES).max(1);
        Self { slots: Vec::new(), buckets, first: 0, generation: 0 }
    }

    /// Writes every page, so that the next search does not wait for the system to supply them.
    pub(super) fn clear(&mut self) {
        self.begin_search();
        self.slots.fill([0; 2]);
    }

    /// Must precede each search: it allocates, and marks what is stored as first to be replaced.
    pub(super) fn begin_search(&mut self) {
        if self.slots.is_empty() {
            self.slots = vec![[0; 2]; (self.buckets + 1) * BUCKET];
            self.first = self.slots.as_ptr().align_offset(BUCKET_BYTES).min(BUCKET);
        }
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    pub(super) fn probe(&self, board: &Board, depth: u8) -> Probe {
        let ((key, symmetry), wanted) = (Symmetry::standard_key(board), horizon(board, depth));
        let (mut hint, mut deepest) = (Action::NONE, 0);
        for &[stored_key, data] in &self.slots[self.bucket(key)] {
            if stored_key != key {
                continue;
            }
            if data as u16 == wanted {
                let entry = unpack(data);
                return Probe::Searched(Entry { best: symmetry.undo(entry.best), ..entry });
            }
            if data as u8 > deepest {
                (hint, deepest) = (unpack(data).best, data as u8);
            }
        }
        Probe::Hint(symmetry.undo(hint))
    }

    #[inline]
    pub(super) fn store(&mut self, board: &Board, depth: u8, entry: Entry) {
        let (key, symmetry) = Symmetry::standard_key(board);
        let entry = Entry { best: symmetry.apply(entry.best), ..entry };
        let (horizon, generation) = (horizon(board, depth), self.generation);
        let worth = |&&mut [stored_key, data]: &&mut Slot| {
            if stored_key == key && data as u16 == horizon {
                return -1;
            }
            let current = (data >> 58) as u8 == generation;
            i32::from(data as u8) + if current { 256 } else { 0 }
        };
        let bucket = self.bucket(key);
        if let Some(slot) = self.slots[bucket].iter_mut().min_by_key(worth) {
            *slot = [key, pack(entry, horizon, generation)];
        }
    }

    #[inline]
    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let mixed = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let start = self.first + BUCKET * (((mixed >> 32) * self.buckets as u64) >> 32) as usize;
        start..start + BUCKET
    }
}

/// What a score depends on besides the key. The depth is the low byte.
fn horizon(board: &Board, depth: u8) -> u16 {
    u16::from_le_bytes([depth, board.count_within(depth)])
}

fn pack(Entry { score, bound, best }: Entry, horizon: u16, generation: u8) -> u64 {
    let [depth, count] = horizon.to_le_bytes();
    let [low, high] = (score as i16).to_le_bytes();
    let flags = generation << 2 | bound as u8;
    u64::from_le_bytes([depth, count, low, high, best.from, best.to, best.take, flags])
}

fn unpack(data: u64) -> Entry {
    let [_, _, low, high, from, to, take, flags] = data.to_le_bytes();
    let bound = match flags & 3 {
        0 => Bound::Lower,
        1 => Bound::Upper,
        _ => Bound::Exact,
    };
    Entry { score: i16::from_le_bytes([low, high]).into(), bound, best: Action { from, to, take } }
}
