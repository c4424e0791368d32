//! Copying the database while it is in use. A copy appears whole, checked and private, or not at all.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::inspect::{Inspection, check_pages};
use super::{StoreError, open};

#[derive(Debug)]
pub(crate) enum BackupError {
    Source(StoreError),
    Target(StoreError),
    Exists,
    /// The target is the database, one of its side files, or another database with a live log.
    TargetInUse,
}

/// Copies one consistent moment of `database`. Returns the copy's size in bytes.
pub(crate) fn back_up(database: &Path, target: &Path, replace: bool) -> Result<u64, BackupError> {
    let files = Files::of(database).map_err(BackupError::Source)?;
    let source = Inspection::of(&files).map_err(BackupError::Source)?;
    if source.schema == 0 {
        return Err(BackupError::Source(StoreError::NotOurs));
    }
    let target = Files::of(target).map_err(BackupError::Target)?;
    if files.all().iter().any(|own| own == target.main()) || is_in_use(&target) {
        return Err(BackupError::TargetInUse);
    }
    if !replace && target.main().exists() {
        return Err(BackupError::Exists);
    }
    copy(&source, &target, replace).map_err(|error| match error {
        StoreError::Io(error) if error.kind() == ErrorKind::AlreadyExists => BackupError::Exists,
        StoreError::Damaged | StoreError::Locked => BackupError::Source(error),
        _ => BackupError::Target(error),
    })
}

/// SQLite would apply a log that lies beside the copy to the copy.
fn is_in_use(target: &Files) -> bool {
    target.beside("-wal").metadata().is_ok_and(|log| log.len() > 0)
        || super::BotLock::is_held(target)
}

/// Copies the file to `NAME.schema-N.backup`, numbered if that exists, and returns the path.
pub(super) fn before_migration(source: &Inspection, files: &Files) -> Result<PathBuf, StoreError> {
    let schema = source.schema;
    let mut path = files.beside(&format!(".schema-{schema}.backup"));
    for number in 2_u64.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = files.beside(&format!(".schema-{schema}.{number}.backup"));
    }
    match copy(source, &Files::of(&path)?, false) {
        Ok(_) => Ok(path),
        Err(StoreError::Damaged) => Err(StoreError::Damaged),
        Err(cause) => Err(StoreError::NoBackup(Box::new(cause))),
    }
}

fn copy(source: &Inspection, target: &Files, replace: bool) -> Result<u64, StoreError> {
    let draft = tempfile::Builder::new().prefix(".morris-backup-").tempfile_in(target.folder())?;
    // Unlike a copy of pages, this leaves deleted rows behind and never restarts under writes.
    let name = draft.path().as_os_str().as_encoded_bytes();
    source.connection.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    check_pages(&open::reader(draft.path())?)?;
    draft.as_file().sync_all()?;
    let placed =
        if replace { draft.persist(target.main()) } else { draft.persist_noclobber(target.main()) };
    let size = placed.map_err(|failure| failure.error)?.metadata()?.len();
    if cfg!(unix) {
        File::open(target.folder())?.sync_all()?;
    }
    Ok(size)
}
