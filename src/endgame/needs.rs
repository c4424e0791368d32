//! What building or verifying a set of tables takes, and whether this machine has it.

use indicatif::HumanBytes;

use super::file::HEADER;
use super::folder::{Folder, Goal};
use super::index::Layout;
use super::material::{FEWEST_PIECES, Material};
use super::{forward, lanes, placing, retrograde};
use crate::machine;

/// Tables of up to this many pieces are not compressed, so that a search can probe them.
pub(super) const PLAIN_PIECES: u8 = 9;
/// An entry of the retrograde analysis takes about as long as this many that are derived forwards.
pub(super) const RETROGRADE_COST: u64 = 3;
/// Entries in a compressed byte, on average and rounded down.
const WITH_DISTANCES: u64 = 6;
const WITHOUT_DISTANCES: u64 = 9;
/// The program, the index and each thread's buffers.
const OVERHEAD: u64 = 48 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    /// In entries derived forwards, or the like.
    pub(crate) work: u64,
    /// Bytes, as are the others.
    pub(crate) disk: u64,
    /// The part of `disk` for which there is no file yet.
    pub(crate) disk_to_write: u64,
    /// The most that is in use at once.
    pub(crate) memory: u64,
}

impl Folder {
    /// Tables that have files take no memory.
    pub(crate) fn needs_to_build(&self, goal: Goal) -> Needs {
        let mut needs = Needs::default();
        let mut add = |materials: &[Material], work: u64, memory: u64| {
            needs.work += work;
            for &material in materials {
                let size = self.file(material).metadata().map(|file| file.len()).ok();
                needs.disk += size.unwrap_or(likely_size(material));
                if size.is_none() {
                    needs.disk_to_write += likely_size(material);
                    needs.memory = needs.memory.max(OVERHEAD + memory);
                }
            }
        };
        for pair in (FEWEST_PIECES..=self.pieces(goal)).flat_map(Material::pairs) {
            add(&pair, work_of_pair(&pair), memory_of_pair(&pair));
        }
        for in_hand in self.stages(goal) {
            add(
                &self.stage(in_hand),
                work_of_stage(self.each, in_hand),
                memory_of_stage(self.each, in_hand),
            );
        }
        needs
    }

    /// Damaged tables have files, so [`Self::needs_to_build`] has not counted them.
    pub(super) fn needs_to_mend(materials: &[Material], memory: u64) -> Needs {
        let disk_to_write = materials.iter().copied().map(likely_size).max().unwrap_or(0);
        Needs { disk_to_write, memory: OVERHEAD + memory, ..Needs::default() }
    }

    pub(crate) fn needs_to_verify(&self, goal: Goal) -> Needs {
        let sliding = || (FEWEST_PIECES..=self.pieces(goal)).flat_map(Material::with);
        let work = self.stages(goal).map(|in_hand| work_of_stage(self.each, in_hand));
        let memory = self.stages(goal).map(|in_hand| memory_of_stage(self.each, in_hand));
        Needs {
            work: sliding().map(entries).chain(work).sum(),
            memory: OVERHEAD + sliding().map(forward::memory).chain(memory).max().unwrap_or(0),
            ..Needs::default()
        }
    }

    /// What this machine lacks, as a sentence. What the system does not tell is taken to suffice.
    pub(crate) fn shortfall(&self, needs: Needs) -> Option<String> {
        let lack = |what: &str, needed: u64, free: Option<u64>| {
            let [needed, free] = [needed, free.filter(|&free| free < needed)?].map(HumanBytes);
            Some(format!(
                "There is too little {what}: about {needed} is needed, and {free} is free."
            ))
        };
        lack("disk space", needs.disk_to_write, machine::free_disk(self.path()))
            .or_else(|| lack("memory", needs.memory, machine::free_memory()))
    }
}

fn entries(material: Material) -> u64 {
    Layout::of(material).entries() as u64
}

pub(super) fn work_of_pair(pair: &[Material]) -> u64 {
    RETROGRADE_COST * pair.iter().copied().map(entries).sum::<u64>()
}

pub(super) fn work_of_stage(each: u8, in_hand: u8) -> u64 {
    placing::derived_in_stage(each, in_hand).map(entries).sum()
}

pub(super) fn memory_of_pair(pair: &[Material]) -> u64 {
    retrograde::memory(pair) + likely_size(pair[0])
}

/// The two moves between stages stay in memory, compressed.
pub(super) fn memory_of_stage(each: u8, in_hand: u8) -> u64 {
    let derived = || placing::derived_in_stage(each, in_hand);
    let bridge = derived().filter(|material| material.in_hand < in_hand).map(likely_size);
    bridge.sum::<u64>() + derived().map(lanes::memory).max().unwrap_or(0)
}

fn likely_size(material: Material) -> u64 {
    let per_byte = match material {
        Material { in_hand: 1.., .. } => WITHOUT_DISTANCES,
        Material { mover, other, .. } if mover + other > PLAIN_PIECES => WITH_DISTANCES,
        _ => 1,
    };
    HEADER as u64 + entries(material) / per_byte
}
