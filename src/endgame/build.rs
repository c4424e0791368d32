//! Building the tables that a folder lacks. Finished files stay, so an interrupted build resumes.

use std::fs::{self, File, TryLockError};

use super::error::{Problem, TableError};
use super::file::{self, Table, header_in_blocks, plain_header};
use super::folder::{Folder, Goal};
use super::material::Material;
use super::needs::{Group, PLAIN_PIECES, RETROGRADE_COST};
use super::tables::Tables;
use super::{blocks, placing, retrograde};

const COMPRESSION: i32 = 7;

/// What a build tells its caller.
#[derive(Debug)]
pub(crate) enum Event<'a> {
    /// A file that is there but cannot be trusted; it is about to be rebuilt.
    Rejected(&'a TableError),
    /// Another process is building these tables.
    Waiting(&'a str),
    Building(&'a str),
    /// Work done. With that of [`Self::Kept`], it adds up to the work in [`super::needs::Needs`].
    Advanced(u64),
    Built(&'a str),
    /// This much work was found done.
    Kept(u64),
}

impl Folder {
    /// Like [`Self::open`], but builds each table that is missing or damaged, on the current rayon pool.
    pub(crate) fn build(
        &self,
        tables: &mut Tables,
        goal: Goal,
        tell: &(impl Fn(Event) + Sync),
    ) -> Result<(), TableError> {
        for group in self.groups(tables.next_pieces(), goal) {
            let opened = self.open_or_build(&group, tables, tell)?;
            opened.into_iter().for_each(|table| tables.insert(table));
        }
        tables.is_whole |= goal == Goal::Solution;
        Ok(())
    }

    fn open_or_build(
        &self,
        group: &Group,
        solved: &Tables,
        tell: &(impl Fn(Event) + Sync),
    ) -> Result<Vec<Table>, TableError> {
        let keep = || -> Result<Vec<Table>, TableError> {
            let tables = self.open_all(&group.materials)?;
            tables.iter().try_for_each(Table::check)?;
            tell(Event::Kept(group.work));
            Ok(tables)
        };
        // Sound files need no lock, so a read-only folder serves too.
        match keep() {
            Ok(tables) => return Ok(tables),
            Err(error) if error.is_missing() => {}
            Err(error) => match self.shortfall(group.needs_to_mend()) {
                Some(lack) => return Err(Problem::NoRoomToMend(lack).of(error.path)),
                None => tell(Event::Rejected(&error)),
            },
        }
        let _lock = self.lock(group, tell)?;
        if let Ok(tables) = keep() {
            return Ok(tables);
        }
        tell(Event::Building(&group.name));
        match group.materials[0].in_hand {
            0 => self.build_pair(&group.materials, solved, tell)?,
            in_hand => self.build_stage(in_hand, solved, tell)?,
        }
        tell(Event::Built(&group.name));
        self.open_all(&group.materials)
    }

    fn build_pair(
        &self,
        pair: &[Material],
        smaller: &Tables,
        tell: &(impl Fn(Event) + Sync),
    ) -> Result<(), TableError> {
        let advance = |entries: u64| tell(Event::Advanced(entries * RETROGRADE_COST));
        for (&material, entries) in pair.iter().zip(retrograde::solve(pair, smaller, &advance)?) {
            let path = self.file(material);
            if material.mover + material.other <= PLAIN_PIECES {
                file::write(&path, &[&plain_header(material, &entries), &entries])?;
            } else {
                let header = header_in_blocks(material);
                let bytes = blocks::compress(header, COMPRESSION, |run| Ok(entries[run].to_vec()))?;
                file::write(&path, &[&bytes])?;
            }
        }
        Ok(())
    }

    fn build_stage(
        &self,
        in_hand: u8,
        solved: &Tables,
        tell: &(impl Fn(Event) + Sync),
    ) -> Result<(), TableError> {
        let advance = |entries: u64| tell(Event::Advanced(entries));
        let next = placing::bridge(self.each, in_hand, solved, &advance)?;
        self.stage(in_hand).into_iter().try_for_each(|material| {
            let bytes = placing::derive(material, &next, COMPRESSION, &advance)?;
            file::write(&self.file(material), &[&bytes])
        })
    }

    /// One lock for each group, so that a long build of large tables holds up nobody's small ones.
    /// The system releases it when its process ends, however that happens.
    fn lock(&self, group: &Group, tell: &impl Fn(Event)) -> Result<File, TableError> {
        let take = || {
            fs::create_dir_all(self.path())?;
            let path = self.path().join(format!(".{}.lock", group.materials[0]));
            let lock = File::options().create(true).truncate(false).write(true).open(path)?;
            match lock.try_lock() {
                Ok(()) => {}
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) => {
                    tell(Event::Waiting(&group.name));
                    lock.lock()?;
                }
            }
            Ok(lock)
        };
        take().map_err(TableError::unwritable(self.path()))
    }
}
