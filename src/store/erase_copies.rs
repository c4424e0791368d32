//! Erasing a person from the copies of the database that nobody asked for.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};

use super::connection::fold_log;
use super::copies::{delete_abandoned_drafts, is_from_upgrade};
use super::files::Files;
use super::inspect::Inspection;
use super::{Result, Store, StoreError, Tx, open};
use crate::game::UserId;

/// Whether any schema's column for a Discord id has this one.
fn has_row_for(copy: &Files, user: UserId) -> Result<bool> {
    let inspection = Inspection::of(copy)?;
    let tx = Tx(inspection.connection.unchecked_transaction()?);
    let sql = "SELECT format('SELECT 1 FROM \"%w\" WHERE %s = ?', t.name, c.name)
               FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name IN ('user', 'discord_id')";
    let queries: Vec<String> = tx.column(sql, [])?;
    queries.iter().try_fold(false, |found, query| Ok(found || tx.exists(query, [user])?))
}

/// For deleted rows and damaged copies. Outside a row's key, SQLite stores an id big-endian.
fn has_bytes_of(copy: &Files, user: UserId) -> io::Result<bool> {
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
    if !has_bytes_of(&copy, user)? && !has_row_for(&copy, user).unwrap_or(false) {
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
