//! The folder of tables: opening what is there, and building what is not.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::file::{self, HEADER, Table, TableError};
use super::index::{FEWEST_PIECES, Layout, MOST_PIECES, Material};
use super::retrograde;
use super::tables::Tables;

#[derive(Clone, Debug)]
pub(crate) struct Folder(PathBuf);

/// What a build tells its caller.
#[derive(Debug)]
pub(crate) enum Event<'a> {
    /// A file that is there but cannot be trusted; it is about to be rebuilt.
    Rejected(&'a TableError),
    /// Another process is building these tables.
    Waiting(&'a [Material]),
    Building(&'a [Material]),
    /// Work done, in amounts that add up to the entries built.
    Advanced(u64),
    Built(&'a [Material]),
    /// So many entries were sound on disk already.
    Kept(u64),
}

/// What all the tables up to some number of pieces take.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub(crate) entries: u64,
    pub(crate) disk: u64,
    /// The part of `disk` for which there is no file yet.
    pub(crate) disk_to_write: u64,
    /// The most that is in use at once: a pair in the making, and the tables its captures lead to.
    /// Pages of other mapped files may stay resident, but the system can drop them.
    pub(crate) memory: u64,
}

impl Folder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn file(&self, material: Material) -> PathBuf {
        self.0.join(format!("{material}.table"))
    }

    /// The most pieces in any table that has a file, sound or not.
    pub(crate) fn largest(&self) -> Option<u8> {
        (FEWEST_PIECES..=MOST_PIECES)
            .rfind(|&pieces| Material::with(pieces).any(|material| self.file(material).exists()))
    }

    pub(crate) fn needs(&self, pieces: u8) -> Needs {
        let entries = |material: Material| Layout::of(material).entries() as u64;
        let mut needs = Needs::default();
        for pair in (FEWEST_PIECES..=pieces).flat_map(Material::pairs) {
            let mut memory = retrograde::memory(&pair);
            for &material in &pair {
                let size = HEADER as u64 + entries(material);
                needs.entries += entries(material);
                needs.disk += size;
                needs.disk_to_write += if self.file(material).exists() { 0 } else { size };
                if material.other > 3 {
                    memory +=
                        entries(Material { mover: material.other - 1, other: material.mover });
                }
            }
            needs.memory = needs.memory.max(memory);
        }
        needs
    }

    /// Adds the tables of up to `pieces` to `tables`, smallest first, until one cannot be used.
    pub(crate) fn open(&self, tables: &mut Tables, pieces: u8) -> Result<(), TableError> {
        for pieces in tables.next_pieces()..=pieces.min(MOST_PIECES) {
            tables.extend(self.open_all(&Material::with(pieces).collect::<Vec<_>>())?);
        }
        Ok(())
    }

    /// Like [`Self::open`], but builds each table that is missing or damaged, on the current rayon
    /// pool. Finished files stay, so an interrupted build resumes with the pair it was working on.
    pub(crate) fn build(
        &self,
        tables: &mut Tables,
        pieces: u8,
        tell: &(impl Fn(Event) + Sync),
    ) -> Result<(), TableError> {
        for pieces in tables.next_pieces()..=pieces.min(MOST_PIECES) {
            let mut opened = Vec::new();
            for pair in Material::pairs(pieces) {
                opened.extend(self.open_or_build(&pair, tables, tell)?);
            }
            tables.extend(opened);
        }
        Ok(())
    }

    fn open_all(&self, materials: &[Material]) -> Result<Vec<Table>, TableError> {
        materials.iter().map(|&material| Table::open(&self.file(material), material)).collect()
    }

    fn open_or_build(
        &self,
        pair: &[Material],
        smaller: &Tables,
        tell: &(impl Fn(Event) + Sync),
    ) -> Result<Vec<Table>, TableError> {
        let keep = |tables: &Vec<Table>| {
            tell(Event::Kept(tables.iter().map(|table| table.entries().len() as u64).sum()));
        };
        // Sound files need no lock, so a read-only folder serves too.
        match self.open_all(pair).inspect(keep) {
            Ok(tables) => return Ok(tables),
            Err(error) if error.is_missing() => {}
            Err(error) => tell(Event::Rejected(&error)),
        }
        let _lock = self.lock(pair, tell)?;
        if let Ok(tables) = self.open_all(pair).inspect(keep) {
            return Ok(tables);
        }
        tell(Event::Building(pair));
        let solved = retrograde::solve(pair, smaller, &|work| tell(Event::Advanced(work)));
        for (&material, entries) in pair.iter().zip(solved) {
            file::write(&self.file(material), material, &entries)?;
        }
        tell(Event::Built(pair));
        self.open_all(pair)
    }

    /// One lock for each pair, so that a long build of large tables holds up nobody's small ones.
    /// The system releases it when its process ends, however that happens.
    fn lock(&self, pair: &[Material], tell: &impl Fn(Event)) -> Result<File, TableError> {
        let take = || {
            fs::create_dir_all(&self.0)?;
            let path = self.0.join(format!(".{}.lock", pair[0]));
            let lock = File::options().create(true).truncate(false).write(true).open(path)?;
            match lock.try_lock() {
                Ok(()) => {}
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) => {
                    tell(Event::Waiting(pair));
                    lock.lock()?;
                }
            }
            Ok(lock)
        };
        take().map_err(TableError::unwritable(&self.0))
    }
}
