//! The copies of the database that nobody asked for: their names, and deleting them at an erasure.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempDir};

use super::files::{Files, open_or_create};
use super::{Result, Store, StoreError};

const BACKUP_DRAFT: &str = ".morris-backup-";
const DRAFT_LOCK: &str = "lock";

/// `NAME.schema-N.backup`, numbered if that exists.
pub(super) fn name_before_upgrade(files: &Files, schema: usize) -> PathBuf {
    first_unused(files, |number| match number {
        1 => format!(".schema-{schema}.backup"),
        _ => format!(".schema-{schema}.{number}.backup"),
    })
}

/// `NAME.replaced-N`, for the database that a restore replaces.
pub(super) fn name_for_replaced(files: &Files) -> PathBuf {
    first_unused(files, |number| format!(".replaced-{number}"))
}

fn first_unused(files: &Files, suffix: impl Fn(u64) -> String) -> PathBuf {
    let is_used = |number: u64| {
        ["", "-wal"]
            .iter()
            .any(|side| files.beside(&(suffix(number) + side)).symlink_metadata().is_ok())
    };
    files.beside(&suffix((1..).find(|&number| !is_used(number)).unwrap_or_default()))
}

/// Whether the database's name followed by `suffix` is one of the names above, or its side file.
fn is_copy(suffix: &str) -> bool {
    let sides = ["-wal", "-shm", "-journal"];
    let suffix = sides.iter().find_map(|side| suffix.strip_suffix(side)).unwrap_or(suffix);
    let numbers = suffix.strip_prefix(".schema-").and_then(|rest| rest.strip_suffix(".backup"));
    let numbers = numbers.or_else(|| suffix.strip_prefix(".replaced-"));
    numbers
        .is_some_and(|numbers| numbers.splitn(2, '.').all(|number| number.parse::<u32>().is_ok()))
}

/// Where `backup` writes. Dropping it deletes it, and its lock tells it from one that a kill left.
pub(super) struct DraftFolder {
    _lock: File,
    folder: TempDir,
}

impl DraftFolder {
    pub(super) fn for_backup(parent: &Path) -> Result<Self> {
        // Someone else's leftovers must not prevent a backup.
        let _ = delete_abandoned_drafts(parent);
        Self::lock(Builder::new().prefix(BACKUP_DRAFT).tempdir_in(parent)?)
    }

    /// For an upgrade or a restore, which hold the bot's lock.
    pub(super) fn beside(files: &Files) -> Result<Self> {
        let path = files.draft();
        let name = path.file_name().unwrap_or_default();
        Self::lock(Builder::new().prefix(name).rand_bytes(0).tempdir_in(files.folder())?)
    }

    fn lock(folder: TempDir) -> Result<Self> {
        let lock = open_or_create(&folder.path().join(DRAFT_LOCK))?;
        // Some network disks have no locks, and are fine places for a backup.
        let _ = lock.try_lock();
        Ok(Self { _lock: lock, folder })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn delete_abandoned_drafts(parent: &Path) -> io::Result<()> {
    delete_each(parent, |name, path| {
        name.starts_with(BACKUP_DRAFT)
            && match File::open(path.join(DRAFT_LOCK)) {
                Ok(lock) => lock.try_lock_shared().is_ok(),
                Err(error) => error.kind() == io::ErrorKind::NotFound,
            }
    })
}

/// Goes on after a failure, and returns the last one.
fn delete_each(folder: &Path, is_unwanted: impl Fn(&str, &Path) -> bool) -> io::Result<()> {
    let mut outcome = Ok(());
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if is_unwanted(&entry.file_name().to_string_lossy(), &path) {
            let is_folder = entry.file_type()?.is_dir();
            match if is_folder { fs::remove_dir_all(&path) } else { fs::remove_file(&path) } {
                Ok(()) => tracing::info!(path = %path.display(), "copy of the database deleted"),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => outcome = Err(error),
            }
        }
    }
    outcome
}

fn delete_copies(files: &Files) -> Result<()> {
    let database = files.main().file_name().unwrap_or_default().to_string_lossy();
    let copies =
        delete_each(files.folder(), |name, _| name.strip_prefix(&*database).is_some_and(is_copy));
    copies.and(delete_abandoned_drafts(files.folder()))?;
    files.sync_folder()
}

impl Store {
    /// Deletes every copy that an upgrade, a restore or a killed backup left beside the database.
    pub(crate) async fn delete_copies(&self) -> Result<()> {
        let files = Files::of(self.path())?;
        let task = tokio::task::spawn_blocking(move || delete_copies(&files));
        task.await.map_err(|_| StoreError::Interrupted)?
    }
}
