//! The copies of the database that nobody asked for: their names, and erasing a person from them.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempDir};

use super::files::{Files, open_or_create};
use super::inspect::Inspection;
use super::log::fold_log;
use super::{Result, Store, StoreError, Tx, open};
use crate::game::UserId;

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
fn is_from_upgrade(suffix: &str) -> bool {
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

fn delete_abandoned_drafts(parent: &Path) -> io::Result<()> {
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

/// Looks at the bytes, since a copy may be damaged or of any schema. SQLite stores an id big-endian.
fn holds(copy: &Files, user: UserId) -> io::Result<bool> {
    for path in copy.all().iter().filter(|path| path.exists()) {
        let mut last_eight = 0_u64;
        for byte in BufReader::new(File::open(path)?).bytes() {
            last_eight = last_eight << 8 | u64::from(byte?);
            if last_eight == user.0 {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Upgrades the copy, has `forget` erase the person from it, and leaves no deleted row behind.
fn erase_from(copy: &Files, forget: impl Fn(&Tx<'_>) -> Result<()>) -> Result<()> {
    Inspection::of(copy)?;
    {
        let connection = open::migrated(copy)?;
        let tx = Tx(connection.unchecked_transaction()?);
        forget(&tx)?;
        tx.delete_private_channels(i64::MAX)?;
        tx.0.commit()?;
        connection.execute_batch("PRAGMA temp_store = DEFAULT; VACUUM")?;
    }
    fold_log(copy)
}

/// `suffix` follows the database's name. What a restore replaced may hold the only copy of some games,
/// so it is deleted only if it cannot be opened.
fn clear(
    files: &Files,
    suffix: &str,
    user: UserId,
    forget: impl Fn(&Tx<'_>) -> Result<()>,
) -> Result<()> {
    use StoreError::{Damaged, ForeignLog, Missing, Newer, NotOurs};
    let is_replaced = suffix.strip_prefix(".replaced-").is_some_and(|it| it.parse::<u32>().is_ok());
    if !is_replaced && !is_from_upgrade(suffix) {
        return Ok(());
    }
    let copy = Files::of(&files.beside(suffix))?;
    if !holds(&copy, user)? {
        return Ok(());
    }
    match is_replaced.then(|| erase_from(&copy, forget)) {
        None | Some(Err(Damaged | ForeignLog | Missing | Newer { .. } | NotOurs)) => {
            copy.all().iter().filter(|path| path.exists()).try_for_each(fs::remove_file)?;
            tracing::info!(path = %copy.main().display(), "copy of the database deleted");
            files.sync_folder()
        }
        Some(outcome) => outcome,
    }
}

impl Store {
    /// Takes a person out of the copies that an upgrade, a restore or a killed backup left beside
    /// the database. It goes on after a failure, and returns the first. Only one may run at a time.
    pub(crate) async fn erase_from_copies(
        &self,
        user: UserId,
        forget: impl Fn(&Tx<'_>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let files = Files::of(self.path())?;
        let task = tokio::task::spawn_blocking(move || {
            let mut outcome = delete_abandoned_drafts(files.folder()).map_err(StoreError::from);
            let database = files.main().file_name().unwrap_or_default().to_string_lossy();
            for entry in fs::read_dir(files.folder())?.flatten() {
                if let Some(suffix) = entry.file_name().to_string_lossy().strip_prefix(&*database) {
                    let suffix = suffix.strip_suffix("-wal").unwrap_or(suffix);
                    outcome = outcome.and(clear(&files, suffix, user, &forget));
                }
            }
            outcome
        });
        task.await.map_err(|_| StoreError::Interrupted)?
    }
}
