//! One bot per database. Two would answer every tap twice, and SQLite would let them.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use super::files::{Files, open_or_create};
use super::{StoreError, backup};

/// Outlasts a glance by `doctor`, and a killed bot's last moments.
const PATIENCE: Duration = Duration::from_millis(300);

/// The system releases it however the process ends, so the file that stays behind is never stale.
pub(crate) struct BotLock {
    _held: File,
    files: Files,
}

impl BotLock {
    pub(crate) fn take(database: &Path) -> Result<Self, StoreError> {
        let files = Files::of(database)?;
        let file = open_or_create(&files.beside(".lock"))?;
        let deadline = Instant::now() + PATIENCE;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file, files }),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if Instant::now() >= deadline => return Err(StoreError::InUse),
                Err(_) => std::thread::sleep(PATIENCE / 10),
            }
        }
    }

    /// Only the lock's holder migrates, so the draft is nobody else's.
    pub(crate) fn clear_migration_draft(&self) {
        let draft = backup::migration_draft(&self.files);
        if let Err(error) = fs::remove_dir_all(&draft)
            && error.kind() != std::io::ErrorKind::NotFound
        {
            tracing::warn!(%error, path = %draft.display(), "an unfinished backup could not be deleted");
        }
    }

    pub(crate) fn is_held(files: &Files) -> bool {
        File::open(files.beside(".lock"))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
