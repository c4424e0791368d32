//! Putting a backup in the database's place. All is drafted first, so that one rename makes the change.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;

use super::backup::Copying;
use super::connection::{check_safe_to_open, connect, fold_log, reader};
use super::copies::{DraftFolder, name_for_replaced};
use super::files::{BotLock, Files, open_or_create};
use super::inspect::Inspection;
use super::{Result, StoreError};

/// The file, and the side files that hold part of its data.
const PARTS: [&str; 3] = ["", "-wal", "-journal"];

#[derive(Debug)]
pub(crate) enum RestoreError {
    Backup(StoreError),
    Database(StoreError),
    SameFile,
}

impl From<StoreError> for RestoreError {
    fn from(error: StoreError) -> Self {
        Self::Database(error)
    }
}

/// The slow part of a restore, which may be abandoned: the database keeps all that it holds.
pub(crate) struct Drafting {
    backup: Files,
    database: Files,
    restored: Files,
    replaced: Files,
}

/// A restore that has not happened yet. Dropping it deletes the drafts.
pub(crate) struct PendingRestore {
    restored: Files,
    replaced: Files,
    _folder: DraftFolder,
    lock: BotLock,
}

/// To restore `backup`, run the `Drafting` and then place the `PendingRestore`.
pub(crate) fn prepare_restore(
    database: &Path,
    backup: &Path,
) -> Result<(Drafting, PendingRestore), RestoreError> {
    let backup = Files::of(backup).map_err(RestoreError::Backup)?;
    let lock = BotLock::take(database)?;
    let database = lock.files().clone();
    if backup.main() == database.main() {
        return Err(RestoreError::SameFile);
    }
    lock.clear_draft();
    let folder = DraftFolder::beside(&database)?;
    let restored = Files::of(&folder.path().join("restored"))?;
    let replaced = Files::of(&folder.path().join("replaced"))?;
    let drafting =
        Drafting { backup, database, restored: restored.clone(), replaced: replaced.clone() };
    Ok((drafting, PendingRestore { restored, replaced, _folder: folder, lock }))
}

impl Drafting {
    /// Returns whether the database told which numbers it has used, and so none is used again.
    pub(crate) fn run(self) -> Result<bool, RestoreError> {
        let source = Inspection::of_database(&self.backup).map_err(RestoreError::Backup)?;
        source.check_fully().map_err(RestoreError::Backup)?;
        open_or_create(self.restored.main()).map_err(StoreError::from)?;
        Copying { source, draft: self.restored.main().to_owned() }.run()?;
        // Damage is no obstacle: a log that cannot be folded in is kept as it is.
        if let Err(StoreError::Locked) = fold_log(&self.database) {
            return Err(StoreError::Locked.into());
        }
        let counters = counters(&self.database).ok();
        raise_counters(&self.restored, counters.as_deref().unwrap_or_default())?;
        for part in PARTS {
            copy_if_any(&self.database.beside(part), &self.replaced.beside(part))?;
        }
        Ok(counters.is_some())
    }
}

impl PendingRestore {
    /// Returns where the replaced database now is, if there was one.
    pub(crate) fn place(self) -> Result<Option<PathBuf>> {
        let database = self.lock.files();
        let kept = Files::of(&name_for_replaced(database))?;
        for part in PARTS.into_iter().filter(|part| self.replaced.beside(part).exists()) {
            fs::rename(self.replaced.beside(part), kept.beside(part))?;
        }
        database.sync_folder()?;
        // A start would roll the journal back into the new file. It refuses the old log instead,
        // so that can stay with its own file to the last.
        remove_if_any(&database.beside("-journal"))?;
        fs::rename(self.restored.main(), database.main())?;
        remove_if_any(&database.beside("-wal"))?;
        remove_if_any(&database.beside("-shm"))?;
        database.sync_folder()?;
        Ok(PARTS.into_iter().map(|part| kept.beside(part)).find(|path| path.exists()))
    }
}

/// The last number that each table gave out, such as that of the newest game.
fn counters(database: &Files) -> Result<Vec<(String, u32)>> {
    check_safe_to_open(database)?;
    let connection = reader(database.main())?;
    let mut select = connection.prepare("SELECT name, seq FROM sqlite_sequence")?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// A counter also holds for a table that only a later upgrade creates.
fn raise_counters(restored: &Files, counters: &[(String, u32)]) -> Result<()> {
    let connection = connect(restored.main(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    for (table, last) in counters {
        let raise = "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1";
        if connection.execute(raise, (table, last))? == 0 {
            connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))?;
        }
    }
    Ok(())
}

/// Unlike `fs::copy`, it makes the copy private and syncs it.
fn copy_if_any(from: &Path, to: &Path) -> Result<()> {
    if !from.try_exists()? || from.metadata()?.len() == 0 {
        return Ok(());
    }
    let mut copy = open_or_create(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    Ok(copy.sync_all()?)
}

fn remove_if_any(path: &Path) -> io::Result<()> {
    if path.try_exists()? { fs::remove_file(path) } else { Ok(()) }
}
