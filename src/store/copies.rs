//! The copies of the database that nobody asked for: their names, and their drafts.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempDir};

use super::Result;
use super::files::{Files, open_or_create};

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

/// Whether `suffix` is that of a name from [`name_before_upgrade`].
pub(super) fn is_from_upgrade(suffix: &str) -> bool {
    let numbers = suffix.strip_prefix(".schema-").and_then(|rest| rest.strip_suffix(".backup"));
    numbers.is_some_and(|numbers| numbers.splitn(2, '.').all(|it| it.parse::<u32>().is_ok()))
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

pub(super) fn delete_abandoned_drafts(parent: &Path) -> io::Result<()> {
    for entry in fs::read_dir(parent)?.flatten() {
        let is_abandoned = entry.file_name().to_string_lossy().starts_with(BACKUP_DRAFT)
            && match File::open(entry.path().join(DRAFT_LOCK)) {
                Ok(lock) => lock.try_lock_shared().is_ok(),
                Err(error) => error.kind() == io::ErrorKind::NotFound,
            };
        if is_abandoned {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}
