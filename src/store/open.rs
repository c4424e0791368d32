//! Opening the file: creating and migrating it for the bot, or reading it beside one.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use super::connection::{BUSY_TIMEOUT, check_safe_to_open, connect, reader};
use super::files::{Files, open_or_create};
use super::inspect::Inspection;
use super::schema::{NEWEST_SCHEMA, migrate, schema_version, vacuum_if_needed};
use super::{Result, StoreError, Tx, backup};

/// Turning the write-ahead log on has to wait for every reader, such as a backup.
const READER_PATIENCE: Duration = Duration::from_secs(10);

/// The bot's one writing connection. A file of an older schema is backed up and migrated.
pub(super) fn writer(path: &Path) -> Result<Connection> {
    let files = Files::of(path)?;
    let found = files.main().try_exists()?.then(|| Inspection::of(&files)).transpose()?;
    let older = found.filter(Inspection::needs_migration);
    let Some(older) = older else { return migrated(&files) };
    let backup = backup::before_migration(older, &files)?;
    let connection = migrated(&files);
    let is_unwanted = match &connection {
        // The backup would keep what was left of a person whose erasure was under way.
        Ok(connection) => Tx(connection.unchecked_transaction()?).needs_scrub()?,
        // The migration was rolled back, and a restart loop must not fill the disk with copies.
        Err(_) => Inspection::of(&files).is_ok_and(|it| it.needs_migration()),
    };
    if is_unwanted {
        tracing::info!("the copy made before the upgrade is not kept");
        drop(std::fs::remove_file(backup));
    } else {
        tracing::info!(backup = %backup.display(), "database upgraded");
    }
    connection
}

pub(super) fn migrated(files: &Files) -> Result<Connection> {
    open_or_create(files.main())?;
    files.make_private();
    let mut connection = connect(files.main(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(READER_PATIENCE)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    migrate(&mut connection)?;
    if let Err(error) = vacuum_if_needed(&connection) {
        tracing::warn!(%error, "cannot clear out deleted rows; the next erasure tries again");
    }
    // The tables that an erasure sets aside name people, and so stay off the disk.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    // In KiB. Writing one of them afresh takes a third longer if its pages do not fit.
    connection.pragma_update(None, "cache_size", -16_000)?;
    Ok(connection)
}

/// Lets today's queries read an older file, which stays as it is. SQLite deletes the copy on closing.
fn upgraded_copy(older: &Connection) -> Result<Connection> {
    const ALL_PAGES: i32 = -1;
    let mut copy = Connection::open("")?;
    if Backup::new(older, &mut copy)?.step(ALL_PAGES)? != StepResult::Done {
        return Err(StoreError::Locked);
    }
    migrate(&mut copy)?;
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
        if let Err(error @ StoreError::ForeignLog) = check_safe_to_open(&Files::of(path)?) {
            return Err(error);
        }
        let connection = reader(path)?;
        match schema_version(&connection)? {
            0 => Err(StoreError::NotOurs),
            found if found < NEWEST_SCHEMA => upgraded_copy(&connection).map(Self),
            _ => Ok(Self(connection)),
        }
    }

    pub(crate) fn read<T>(&self, query: impl FnOnce(&Tx<'_>) -> Result<T>) -> Result<T> {
        query(&Tx(self.0.unchecked_transaction()?))
    }
}
