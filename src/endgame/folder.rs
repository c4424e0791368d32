//! The folder of tables: what is there, and opening it.

use std::path::{Path, PathBuf};

use super::error::TableError;
use super::file::Table;
use super::material::{FEWEST_PIECES, MOST_PIECES, Material};
use super::tables::Tables;
use crate::morris::Rules;

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    /// The pieces that each side has in the game that the solution is for. Tests solve a small one.
    pub(super) each: u8,
}

/// A set of tables. It prints as the arguments of `morris-bot tables build`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Goal {
    /// Those with empty hands and up to this many pieces.
    #[strum(to_string = "--pieces {0}")]
    Pieces(u8),
    #[strum(to_string = "--all")]
    Solution,
}

impl Folder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, each: crate::hooks::solved_pieces().unwrap_or(Rules::STANDARD.pieces) }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn file(&self, material: Material) -> PathBuf {
        self.path.join(format!("{material}.table"))
    }

    /// The most pieces in the goal's tables with empty hands.
    pub(super) fn pieces(&self, goal: Goal) -> u8 {
        match goal {
            Goal::Pieces(pieces) => pieces.min(MOST_PIECES),
            Goal::Solution => 2 * self.each,
        }
    }

    pub(super) fn stages(&self, goal: Goal) -> impl Iterator<Item = u8> + use<> {
        Material::stages(self.each).filter(move |_| goal == Goal::Solution)
    }

    pub(super) fn stage(&self, in_hand: u8) -> Vec<Material> {
        Material::placing(self.each, in_hand).collect()
    }

    /// What the files here are part of, sound or not.
    pub(crate) fn contents(&self) -> Option<Goal> {
        let has = |material: Material| self.file(material).exists();
        if self.stages(Goal::Solution).flat_map(|in_hand| self.stage(in_hand)).any(has) {
            return Some(Goal::Solution);
        }
        (FEWEST_PIECES..=MOST_PIECES)
            .rfind(|&pieces| Material::with(pieces).any(has))
            .map(Goal::Pieces)
    }

    /// Whether a build of the solution has come to its last stage's end. Opening tells more.
    pub(crate) fn is_solved(&self) -> bool {
        let last = self.stages(Goal::Solution).last().map(|in_hand| self.stage(in_hand));
        last.unwrap_or_default().into_iter().all(|material| self.file(material).exists())
    }

    /// Opens all that is here. A solution that is still being built gives what it has so far.
    pub(crate) fn open_contents(&self, tables: &mut Tables) -> Result<(), (TableError, Goal)> {
        let Some(goal) = self.contents() else { return Ok(()) };
        match self.open(tables, goal) {
            Err(error) if error.is_missing() && !self.is_solved() => Ok(()),
            opened => opened.map_err(|error| (error, goal)),
        }
    }

    /// Adds the goal's tables to `tables`, smallest first, until one cannot be used.
    pub(crate) fn open(&self, tables: &mut Tables, goal: Goal) -> Result<(), TableError> {
        for pieces in tables.next_pieces()..=self.pieces(goal) {
            let opened = self.open_all(&Vec::from_iter(Material::with(pieces)))?;
            opened.into_iter().for_each(|table| tables.insert(table));
        }
        for in_hand in self.stages(goal) {
            self.open_all(&self.stage(in_hand))?.into_iter().for_each(|table| tables.insert(table));
        }
        tables.is_whole |= goal == Goal::Solution;
        Ok(())
    }

    pub(super) fn open_all(&self, materials: &[Material]) -> Result<Vec<Table>, TableError> {
        materials.iter().map(|&material| Table::open(&self.file(material), material)).collect()
    }
}
