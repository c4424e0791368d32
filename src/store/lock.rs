//! One bot per database. Two would answer every tap twice, and SQLite would let them.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use super::StoreError;
use super::files::{Files, open_or_create};

/// Outlasts a glance by `doctor`, and a killed bot's last moments.
const PATIENCE: Duration = Duration::from_millis(300);

/// The system releases it however the process ends, so the file that stays behind is never stale.
pub(crate) struct BotLock {
    _held: File,
}

impl BotLock {
    pub(crate) fn take(database: &Path) -> Result<Self, StoreError> {
        let file = open_or_create(&Files::of(database)?.beside(".lock"))?;
        let deadline = Instant::now() + PATIENCE;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file }),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if Instant::now() >= deadline => return Err(StoreError::InUse),
                Err(_) => std::thread::sleep(PATIENCE / 10),
            }
        }
    }

    pub(crate) fn is_held(files: &Files) -> bool {
        File::open(files.beside(".lock"))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
