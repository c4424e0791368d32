//! What building or verifying a set of tables takes, and whether this machine has it.

use indicatif::HumanBytes;

use super::blocks::HEADER;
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

/// Tables that are built in one go.
pub(super) struct Group {
    pub(super) name: String,
    pub(super) materials: Vec<Material>,
    pub(super) work: u64,
    memory: u64,
}

impl Group {
    fn of_pair(pair: Vec<Material>) -> Self {
        Self {
            name: Vec::from_iter(pair.iter().map(Material::to_string)).join(" and "),
            work: RETROGRADE_COST * pair.iter().copied().map(entries).sum::<u64>(),
            memory: retrograde::memory(&pair) + likely_size(pair[0]),
            materials: pair,
        }
    }

    fn of_stage(each: u8, in_hand: u8) -> Self {
        let derived = || placing::derived_in_stage(each, in_hand);
        // The two moves between stages stay in memory, compressed.
        let bridge = derived().filter(|material| material.in_hand < in_hand).map(likely_size);
        Self {
            name: format!("the last {in_hand} placements"),
            work: derived().map(entries).sum(),
            memory: bridge.sum::<u64>() + derived().map(lanes::memory).max().unwrap_or(0),
            materials: Material::placing(each, in_hand).collect(),
        }
    }

    /// Damaged tables have files, so [`Folder::needs_to_build`] has not counted them.
    pub(super) fn needs_to_mend(&self) -> Needs {
        let disk_to_write = self.materials.iter().copied().map(likely_size).max().unwrap_or(0);
        Needs { disk_to_write, memory: OVERHEAD + self.memory, ..Needs::default() }
    }
}

impl Folder {
    /// In the order of solving, from the tables with `first` pieces on.
    pub(super) fn groups(&self, first: u8, goal: Goal) -> impl Iterator<Item = Group> {
        let pairs = (first..=self.pieces(goal)).flat_map(Material::pairs).map(Group::of_pair);
        pairs.chain(self.stages(goal).map(|in_hand| Group::of_stage(self.each, in_hand)))
    }

    /// Tables that have files take no memory.
    pub(crate) fn needs_to_build(&self, goal: Goal) -> Needs {
        let mut needs = Needs::default();
        for Group { materials, work, memory, .. } in self.groups(FEWEST_PIECES, goal) {
            needs.work += work;
            for material in materials {
                let size = self.file(material).metadata().map(|file| file.len()).ok();
                needs.disk += size.unwrap_or(likely_size(material));
                if size.is_none() {
                    needs.disk_to_write += likely_size(material);
                    needs.memory = needs.memory.max(OVERHEAD + memory);
                }
            }
        }
        needs
    }

    pub(crate) fn needs_to_verify(&self, goal: Goal) -> Needs {
        let sliding = || (FEWEST_PIECES..=self.pieces(goal)).flat_map(Material::with);
        let work = self.stages(goal).map(|in_hand| Group::of_stage(self.each, in_hand).work);
        let memory = self.stages(goal).map(|in_hand| Group::of_stage(self.each, in_hand).memory);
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

fn likely_size(material: Material) -> u64 {
    let per_byte = match material {
        Material { in_hand: 1.., .. } => WITHOUT_DISTANCES,
        Material { mover, other, .. } if mover + other > PLAIN_PIECES => WITH_DISTANCES,
        _ => 1,
    };
    HEADER as u64 + entries(material) / per_byte
}
