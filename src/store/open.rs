//! Opening the file: creating, checking and migrating it for the bot, or reading it beside one.

use std::fs::OpenOptions;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{StoreError, Tx};

/// Only ever appended to: a released migration is never edited.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../../migrations/0001_games.sql")),
    M::up(include_str!("../../migrations/0002_uptime.sql")),
];
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"MRRS") as i64;

/// Well inside Discord's three seconds; SQLite's default is not.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// The bot's one writing connection, on a file that is now at the newest schema.
pub(super) fn writer(path: &Path) -> Result<Connection, StoreError> {
    create_privately(path)?;
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    schema_version(&connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    Ok(connection)
}

pub(super) fn reader(path: &Path) -> Result<Connection, StoreError> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

fn connect(path: &Path, mode: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, mode | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// The file holds names and interaction tokens. SQLite gives its side files the same mode.
fn create_privately(path: &Path) -> std::io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

/// How many migrations the file has had; 0 for an empty one. Writes nothing.
fn schema_version(connection: &Connection) -> Result<usize, StoreError> {
    let number = |sql: &str| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let found = usize::try_from(number("PRAGMA user_version")?).map_err(|_| StoreError::NotOurs)?;
    let is_empty = found == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != APPLICATION_ID {
        Err(StoreError::NotOurs)
    } else if found > MIGRATIONS.len() {
        Err(StoreError::Newer { found, known: MIGRATIONS.len() })
    } else {
        Ok(found)
    }
}

/// A database opened only to be read, which is safe beside a running bot.
pub(crate) struct Archive(Connection);

impl Archive {
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        if !path.try_exists()? {
            return Err(StoreError::Missing);
        }
        let connection = reader(path)?;
        match schema_version(&connection)? {
            0 => Err(StoreError::NotOurs),
            _ => Ok(Self(connection)),
        }
    }

    pub(crate) fn read<T>(
        &self,
        query: impl FnOnce(&Tx<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        query(&Tx(self.0.unchecked_transaction()?))
    }
}
