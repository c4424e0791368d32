//! The transposition table: what earlier searches found, by position. Both searches share its
//! storage, and each has its own rules for which entries it may trust.

use super::board::{Action, Board};
use super::score::{Bound, Score, Window, delayed};
use super::symmetry::Symmetry;

/// 2⁶⁴ divided by the golden ratio, which spreads any key over the high bits.
pub(super) const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
const BUCKET: usize = 4;
const BUCKET_BYTES: usize = BUCKET * size_of::<Slot>();
/// From this 50-move count on, the selective search keeps positions that differ in it apart.
const LATE_COUNT: u8 = 30;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) depth: u8,
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) best: Action,
}

impl Entry {
    /// Whether its score will do as the result of a search in `window`.
    #[inline(always)]
    pub(super) fn settles(&self, window: Window) -> bool {
        self.bound == Bound::Exact || self.bound == window.bound(self.score)
    }

    /// A forced result is stored as seen from its own position, which is `ply` moves from the root.
    #[inline(always)]
    fn pack(self, ply: u8, count: u8, generation: u8) -> u64 {
        let Self { depth, score, bound, best: Action { from, to, take } } = self;
        let [low, high] = (delayed(score, -Score::from(ply)) as i16).to_le_bytes();
        u64::from_le_bytes([depth, count, low, high, from, to, take << 2 | bound as u8, generation])
    }

    #[inline(always)]
    fn unpack(data: u64, ply: u8) -> Self {
        let [depth, _, low, high, from, to, take_and_bound, _] = data.to_le_bytes();
        let bound = match take_and_bound & 3 {
            0 => Bound::Lower,
            1 => Bound::Upper,
            _ => Bound::Exact,
        };
        let score = delayed(i16::from_le_bytes([low, high]).into(), ply.into());
        Self { depth, score, bound, best: Action { from, to, take: take_and_bound >> 2 } }
    }
}

/// A key and a packed entry. Plain integers let the system hand out zeroed pages as they are used.
/// The key 0 is an empty board with empty hands, which is never searched.
type Slot = [u64; 2];

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    buckets: usize,
    /// The first slot that starts a cache line.
    first: usize,
    /// Which search is running, counted up to `generations` and then from 0 again.
    generation: u8,
    generations: u8,
}

impl TranspositionTable {
    /// Takes no memory until the first search.
    fn new(bytes: usize, generations: u8) -> Self {
        let buckets = (bytes / BUCKET_BYTES).max(1);
        Self { slots: Vec::new(), buckets, first: 0, generation: 0, generations }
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
        self.generation = (self.generation + 1) % self.generations;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let mixed = (key ^ key >> 29).wrapping_mul(SCRAMBLE);
        let start = self.first + BUCKET * (((mixed >> 32) * self.buckets as u64) >> 32) as usize;
        start..start + BUCKET
    }

    /// Where a new entry goes: over one of its key that it `supersedes`, or else over the shallowest,
    /// those of earlier searches first.
    #[inline(always)]
    fn slot_for(&mut self, key: u64, supersedes: impl Fn(u64) -> bool) -> Option<&mut Slot> {
        let (bucket, generation) = (self.bucket(key), self.generation);
        self.slots[bucket].iter_mut().min_by_key(|&&mut [stored_key, data]| {
            if stored_key == key && supersedes(data) {
                return -1;
            }
            i32::from(data as u8) + if generation_of(data) == generation { 256 } else { 0 }
        })
    }
}

/// The part of a key that lets games of different variants share a table.
const fn variant_bits(number: usize) -> u64 {
    (number as u64) << 62
}

#[inline(always)]
fn generation_of(data: u64) -> u8 {
    (data >> 56) as u8
}

/// All that a minimax score depends on: the position, the depth and, near the draw, the 50-move count.
#[derive(Clone, Copy)]
pub(super) struct ExactKey {
    key: u64,
    symmetry: Symmetry,
    /// As in the low bytes of a packed entry.
    depth_and_count: u16,
}

impl ExactKey {
    #[inline(always)]
    pub(super) fn of<const V: usize>(board: &Board<V>, depth: u8) -> Self {
        let (key, symmetry) = Symmetry::standard_key(board);
        let depth_and_count = u16::from_le_bytes([depth, board.count_within(depth)]);
        Self { key: key | variant_bits(V), symmetry, depth_and_count }
    }
}

pub(super) enum Probe {
    /// This very search was done before.
    Searched(Entry),
    /// The best move of the deepest other search of the position, or [`Action::NONE`].
    Hint(Action),
}

/// For the sound search, a score serves only under the same [`ExactKey`]. That keeps every result
/// equal to plain minimax. Other entries of the position still lend their best move.
impl TranspositionTable {
    pub(super) fn sound(bytes: usize) -> Self {
        Self::new(bytes, 64)
    }

    #[inline]
    pub(super) fn probe_exact(&self, wanted: ExactKey, ply: u8) -> Probe {
        let (mut hint, mut deepest, back) = (Action::NONE, 0, wanted.symmetry.inverse());
        for &[key, data] in &self.slots[self.bucket(wanted.key)] {
            if key != wanted.key {
                continue;
            }
            let entry = Entry::unpack(data, ply);
            if data as u16 == wanted.depth_and_count {
                return Probe::Searched(Entry { best: back.apply(entry.best), ..entry });
            } else if entry.depth > deepest {
                (hint, deepest) = (entry.best, entry.depth);
            }
        }
        Probe::Hint(back.apply(hint))
    }

    #[inline]
    pub(super) fn store_exact(&mut self, exact: ExactKey, ply: u8, mut entry: Entry) {
        let ExactKey { key, symmetry, depth_and_count } = exact;
        entry.best = symmetry.apply(entry.best);
        let packed = entry.pack(ply, (depth_and_count >> 8) as u8, self.generation);
        if let Some(slot) = self.slot_for(key, |data| data as u16 == depth_and_count) {
            *slot = [key, packed];
        }
    }
}

/// For the selective search, a position has one entry, so that a deeper result can stand in for a
/// shallower one. The 50-move count is ignored until the draw is near.
impl TranspositionTable {
    pub(super) fn selective(bytes: usize) -> Self {
        Self::new(bytes, 128)
    }

    #[inline(always)]
    fn loose_key<const V: usize>(board: &Board<V>) -> u64 {
        board.key()
            | variant_bits(V)
            | u64::from(if board.count < LATE_COUNT { 0 } else { board.count }) << 56
    }

    #[inline(always)]
    pub(super) fn probe_loose<const V: usize>(&self, board: &Board<V>, ply: u8) -> Option<Entry> {
        let key = Self::loose_key(board);
        let &[_, data] = self.slots[self.bucket(key)].iter().find(|slot| slot[0] == key)?;
        Some(Entry::unpack(data, ply))
    }

    #[inline(always)]
    pub(super) fn store_loose<const V: usize>(
        &mut self,
        board: &Board<V>,
        ply: u8,
        mut entry: Entry,
    ) {
        let (key, generation) = (Self::loose_key(board), self.generation);
        let Some(slot) = self.slot_for(key, |_| true) else { return };
        if slot[0] == key {
            let old = Entry::unpack(slot[1], ply);
            if generation_of(slot[1]) == generation && old.depth > entry.depth + 2 {
                return;
            } else if entry.bound == Bound::Upper {
                // When no move reached the window, the best of them means little.
                entry.best = old.best;
            }
        }
        *slot = [key, entry.pack(ply, 0, generation)];
    }
}
