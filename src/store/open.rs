//! Opening the file: creating, checking and migrating it for the bot, or reading it beside one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, InterruptHandle, OpenFlags};
use rusqlite_migration::Migrations;

use super::connection::{
    BUSY_TIMEOUT, MIGRATIONS, connect, reader, schema_version, vacuum_if_needed,
};
use super::files::{Files, open_or_create};
use super::inspect::{Inspection, check_outline};
use super::{Result, StoreError, Tx, backup, checkpoint};

/// A file at rest gets its log only once nobody reads it, as a backup that began meanwhile does.
const READER_PATIENCE: Duration = Duration::from_secs(10);

/// Lets another thread cut short the statement that opening the file is busy with.
#[derive(Default)]
pub(super) struct Interrupter(Mutex<Option<InterruptHandle>>);

impl Interrupter {
    fn follow(&self, connection: &Connection) {
        *self.0.lock() = Some(connection.get_interrupt_handle());
    }

    pub(super) fn interrupt(&self) {
        self.0.lock().iter().for_each(InterruptHandle::interrupt);
    }
}

/// The bot's one writing connection, on a file that is now at the newest schema.
pub(super) fn writer(path: &Path, interrupter: &Interrupter) -> Result<Connection> {
    let files = Files::of(path)?;
    let backup = if files.main().try_exists()? { vet(&files, interrupter)? } else { None };
    let migrated = migrate(&files, interrupter);
    match (backup, &migrated) {
        (Some(backup), Ok(_)) => tracing::info!(backup = %backup.display(), "database upgraded"),
        // The migration was rolled back, and a restart loop must not fill the disk with copies.
        (Some(backup), Err(_)) if Inspection::of(&files).is_ok_and(|it| it.needs_migration()) => {
            drop(std::fs::remove_file(backup))
        }
        _ => {}
    }
    migrated
}

fn migrate(files: &Files, interrupter: &Interrupter) -> Result<Connection> {
    open_or_create(files.main())?;
    files.make_private();
    let mut connection = connect(files.main(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    interrupter.follow(&connection);
    connection.busy_timeout(READER_PATIENCE)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    // SQLite's own checkpoints would not clean the pages that they copy.
    connection.pragma_update(None, "wal_autocheckpoint", 0)?;
    let had_log = checkpoint::has_log(&connection)?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    if !had_log {
        checkpoint::begin_pass(&connection)?;
    }
    if let Err(error) = vacuum_if_needed(&connection) {
        tracing::warn!(%error, "cannot clear out deleted rows; the next erasure tries again");
    }
    Ok(connection)
}

/// Refuses a file that the bot must not write to, and backs up one that is about to be migrated.
fn vet(files: &Files, interrupter: &Interrupter) -> Result<Option<PathBuf>> {
    let inspection = Inspection::of(files)?;
    interrupter.follow(&inspection.connection);
    inspection.check_briefly()?;
    inspection.needs_migration().then(|| backup::before_migration(inspection, files)).transpose()
}

/// Lets today's queries read an older file, which stays as it is. SQLite deletes the copy on closing.
fn upgraded_copy(older: &Connection) -> Result<Connection> {
    const ALL_PAGES: i32 = -1;
    let mut copy = Connection::open("")?;
    if Backup::new(older, &mut copy)?.step(ALL_PAGES)? != StepResult::Done {
        return Err(StoreError::Locked);
    }
    Migrations::from_slice(MIGRATIONS).to_latest(&mut copy)?;
    Ok(copy)
}

/// A database opened only to be read, which is safe beside a running bot.
pub(crate) struct Archive(Connection);

impl Archive {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if !path.try_exists()? {
            return Err(StoreError::Missing);
        }
        // Of a damaged file, the games that can be read are still worth having.
        if let Err(error @ StoreError::ForeignLog) = check_outline(&Files::of(path)?) {
            return Err(error);
        }
        let connection = reader(path)?;
        match schema_version(&connection)? {
            0 => Err(StoreError::NotOurs),
            found if found < MIGRATIONS.len() => upgraded_copy(&connection).map(Self),
            _ => Ok(Self(connection)),
        }
    }

    pub(crate) fn read<T>(&self, query: impl FnOnce(&Tx<'_>) -> Result<T>) -> Result<T> {
        query(&Tx(self.0.unchecked_transaction()?))
    }
}
