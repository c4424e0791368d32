//! Expert's transposition table. Unlike the sound search's, it lets a deeper result stand in for a
//! shallower one, and ignores the 50-move count until the draw is near.

use super::PROVEN;
use crate::engine::board::{Action, Board};
use crate::engine::score::{INFINITE, Score};

/// From this count on, positions that differ in it are kept apart.
const LATE_COUNT: u8 = 30;

#[derive(Clone, Copy)]
pub(super) struct Recollection {
    pub(super) depth: i32,
    /// The score lies between these, inclusive.
    pub(super) least: Score,
    pub(super) most: Score,
    pub(super) best: Action,
}

#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    score: i16,
    best: Action,
    depth: u8,
    is_least: bool,
    /// The low bit tells whether the score is an upper bound; the others, which search stored it.
    flags: u8,
}

const EMPTY: Slot =
    Slot { key: 0, score: 0, best: Action::NONE, depth: 0, is_least: false, flags: 0 };

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(in crate::engine) struct Memory {
    buckets: Vec<Bucket>,
    size: usize,
    generation: u8,
}

impl Memory {
    /// Takes no memory until the first search.
    pub(in crate::engine) fn new(bytes: usize) -> Self {
        Self { buckets: Vec::new(), size: (bytes / size_of::<Bucket>()).max(1), generation: 0 }
    }

    /// Allocates too, so that the next search does not.
    pub(in crate::engine) fn clear(&mut self) {
        self.buckets.clear();
        self.begin_search();
        self.generation = 0;
    }

    pub(super) fn begin_search(&mut self) {
        self.buckets.resize(self.size, Bucket([EMPTY; 4]));
        self.generation = self.generation.wrapping_add(2);
    }

    #[inline(always)]
    fn locate(&self, board: &Board) -> (u64, usize) {
        let count = if board.count < LATE_COUNT { 0 } else { board.count };
        let key = board.key() | u64::from(count) << 56;
        let mixed = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (key, (((mixed >> 32) * self.size as u64) >> 32) as usize)
    }

    #[inline(always)]
    pub(super) fn recall(&self, board: &Board, ply: u8) -> Option<Recollection> {
        let (key, index) = self.locate(board);
        let slot = self.buckets[index].0.iter().find(|slot| slot.key == key)?;
        let score = shifted(slot.score.into(), -Score::from(ply));
        Some(Recollection {
            depth: slot.depth.into(),
            least: if slot.is_least { score } else { -INFINITE },
            most: if slot.flags & 1 != 0 { score } else { INFINITE },
            best: slot.best,
        })
    }

    /// One of `found.least` and `found.most` is the score, and the other that too or infinite.
    #[inline(always)]
    pub(super) fn store(&mut self, board: &Board, ply: u8, found: Recollection) {
        let ((key, index), generation) = (self.locate(board), self.generation);
        let worth = |slot: &&mut Slot| match slot.key == key {
            true => -1,
            false => i32::from(slot.depth) + if slot.flags & !1 == generation { 256 } else { 0 },
        };
        let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(worth) else { return };
        let (is_least, is_most) = (found.least > -INFINITE, found.most < INFINITE);
        let is_same = slot.key == key;
        if is_same && slot.flags & !1 == generation && i32::from(slot.depth) > found.depth + 2 {
            return;
        }
        *slot = Slot {
            key,
            score: shifted(if is_least { found.least } else { found.most }, ply.into()) as i16,
            // When no move reached the window, the best of them means little.
            best: if is_same && !is_least { slot.best } else { found.best },
            depth: found.depth as u8,
            is_least,
            flags: generation | u8::from(is_most),
        };
    }
}

/// A proven result is stored as seen from its own position, and not from the root.
#[inline(always)]
fn shifted(score: Score, plies: Score) -> Score {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}
