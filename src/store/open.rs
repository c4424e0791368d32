//! Opening the file: creating, checking and migrating it for the bot, or reading it beside one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::files::{Files, open_or_create};
use super::inspect::Inspection;
use super::{StoreError, Tx, backup};

/// Only ever appended to: a released migration is never edited.
pub(super) const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../../migrations/0001_games.sql")),
    M::up(include_str!("../../migrations/0002_uptime.sql")),
    M::up(include_str!("../../migrations/0003_preferences_and_rematches.sql")),
    M::up(include_str!("../../migrations/0004_clocks.sql")),
    M::up(include_str!("../../migrations/0005_ratings.sql")),
    M::up(include_str!("../../migrations/0006_moderation.sql")),
    M::up(include_str!("../../migrations/0007_erasure.sql")),
    M::up(include_str!("../../migrations/0008_server_language.sql")),
    M::up(include_str!("../../migrations/0009_imports.sql")),
    M::up(include_str!("../../migrations/0010_reviews.sql")),
    M::up(include_str!("../../migrations/0011_puzzles.sql")),
    M::up(include_str!("../../migrations/0012_manners_and_fair_play.sql")),
];
pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MRRS");

/// Well inside Discord's three seconds; SQLite's default is not.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// The bot's one writing connection, on a file that is now at the newest schema.
pub(super) fn writer(path: &Path) -> Result<Connection, StoreError> {
    let files = Files::of(path)?;
    let backup = if files.main().try_exists()? { vet(&files)? } else { None };
    let migrated = migrate(&files);
    match (backup, &migrated) {
        (Some(backup), Ok(_)) => tracing::info!(backup = %backup.display(), "database upgraded"),
        // The migration was rolled back, and a restart loop must not fill the disk with copies.
        (Some(backup), Err(_)) => drop(std::fs::remove_file(backup)),
        (None, _) => {}
    }
    migrated
}

fn migrate(files: &Files) -> Result<Connection, StoreError> {
    open_or_create(files.main())?;
    files.make_private();
    let mut connection = connect(files.main(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    if let Err(error) = super::scrub::vacuum_if_needed(&connection) {
        tracing::warn!(%error, "cannot clear out deleted rows; the next erasure tries again");
    }
    Ok(connection)
}

/// Refuses a file that the bot must not write to, and backs up one that is about to be migrated.
fn vet(files: &Files) -> Result<Option<PathBuf>, StoreError> {
    let inspection = Inspection::of(files)?;
    inspection.check_briefly()?;
    inspection.needs_migration().then(|| backup::before_migration(inspection, files)).transpose()
}

pub(super) fn reader(path: &Path) -> Result<Connection, StoreError> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub(super) fn connect(path: &Path, mode: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, mode | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.pragma_update(None, "secure_delete", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// How many migrations the file has had; 0 for an empty one. Writes nothing.
pub(super) fn schema_version(connection: &Connection) -> Result<usize, StoreError> {
    let number = |sql: &str| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let found = usize::try_from(number("PRAGMA user_version")?).map_err(|_| StoreError::NotOurs)?;
    let is_empty = found == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        Err(StoreError::NotOurs)
    } else if found > MIGRATIONS.len() {
        Err(StoreError::Newer { found, known: MIGRATIONS.len() })
    } else {
        Ok(found)
    }
}

/// Lets today's queries read an older file, which stays as it is. SQLite deletes the copy on closing.
fn upgraded_copy(older: &Connection) -> Result<Connection, StoreError> {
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
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        if !path.try_exists()? {
            return Err(StoreError::Missing);
        }
        let connection = reader(path)?;
        match schema_version(&connection)? {
            0 => Err(StoreError::NotOurs),
            found if found < MIGRATIONS.len() => upgraded_copy(&connection).map(Self),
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
