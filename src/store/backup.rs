//! Copying the database while it is in use. A copy appears whole, checked and private, or not at all.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::connection::reader;
use super::copies::{DraftFolder, name_before_upgrade};
use super::files::{BotLock, Files};
use super::inspect::{Inspection, check_pages};
use super::{Result, StoreError};

#[derive(Debug)]
pub(crate) enum BackupError {
    Source(StoreError),
    Target(StoreError),
    Exists,
    /// The target is the database, one of its side files, or another database with a live log.
    TargetInUse,
}

impl From<StoreError> for BackupError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Io(error) if error.kind() == ErrorKind::AlreadyExists => Self::Exists,
            StoreError::Damaged | StoreError::Locked => Self::Source(error),
            _ => Self::Target(error),
        }
    }
}

/// The slow part of a backup, which may be abandoned: it writes only in a folder of its own.
pub(crate) struct Copying {
    pub(super) source: Inspection,
    pub(super) draft: PathBuf,
}

/// A copy without its name yet. Dropping it deletes its folder, with SQLite's side files.
pub(crate) struct PendingCopy {
    file: NamedTempFile,
    _folder: DraftFolder,
    target: Files,
    replace: bool,
}

/// To copy one consistent moment of `database`, run the `Copying` and then place the `PendingCopy`.
pub(crate) fn prepare_backup(
    database: &Path,
    target: &Path,
    replace: bool,
) -> Result<(Copying, PendingCopy), BackupError> {
    let files = Files::of(database).map_err(BackupError::Source)?;
    let source = Inspection::of_database(&files).map_err(BackupError::Source)?;
    let target = Files::of(target).map_err(BackupError::Target)?;
    if files.all().iter().any(|own| own == target.main()) || is_in_use(&target) {
        return Err(BackupError::TargetInUse);
    }
    if !replace && target.main().exists() {
        return Err(BackupError::Exists);
    }
    let folder = DraftFolder::for_backup(target.folder())?;
    Ok(prepare(source, folder, target, replace)?)
}

/// SQLite would apply a log that lies beside the copy to the copy.
fn is_in_use(target: &Files) -> bool {
    target.beside("-wal").metadata().is_ok_and(|log| log.len() > 0) || BotLock::is_held(target)
}

/// Copies the file beside itself, and returns the path.
pub(super) fn before_migration(source: Inspection, files: &Files) -> Result<PathBuf> {
    let path = name_before_upgrade(files, source.schema);
    match copy_for_migration(source, files, Files::of(&path)?) {
        Ok(_) => Ok(path),
        Err(StoreError::Damaged) => Err(StoreError::Damaged),
        Err(cause) => Err(StoreError::NoBackup(Box::new(cause))),
    }
}

fn copy_for_migration(source: Inspection, files: &Files, target: Files) -> Result<u64> {
    let (copying, draft) = prepare(source, DraftFolder::beside(files)?, target, false)?;
    copying.run()?;
    draft.place()
}

fn prepare(
    source: Inspection,
    folder: DraftFolder,
    target: Files,
    replace: bool,
) -> Result<(Copying, PendingCopy)> {
    let file = NamedTempFile::new_in(folder.path())?;
    let copying = Copying { source, draft: file.path().to_owned() };
    Ok((copying, PendingCopy { file, _folder: folder, target, replace }))
}

impl Copying {
    pub(crate) fn run(self) -> Result<()> {
        // Unlike a copy of pages, this leaves deleted rows behind and never restarts under writes.
        let name = self.draft.as_os_str().as_encoded_bytes();
        self.source.connection.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
        crate::hooks::stall_if_planted("backup");
        check_pages(&reader(&self.draft)?)?;
        Ok(File::options().write(true).open(&self.draft)?.sync_all()?)
    }
}

impl PendingCopy {
    /// Gives the copy its name, and returns its size in bytes.
    pub(crate) fn place(self) -> Result<u64> {
        let name = self.target.main();
        let placed =
            if self.replace { self.file.persist(name) } else { self.file.persist_noclobber(name) };
        let size = placed.map_err(|failure| failure.error)?.metadata()?.len();
        self.target.sync_folder()?;
        Ok(size)
    }
}
