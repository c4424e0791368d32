//! What every connection to the file shares: its settings, the schema, and clearing deleted rows.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::M;

use super::{Result, StoreError};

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
    M::up(include_str!("../../migrations/0013_held_clocks.sql")),
    M::up(include_str!("../../migrations/0014_erasure_in_slices.sql")),
    M::up(include_str!("../../migrations/0015_perfect.sql")),
    M::up(include_str!("../../migrations/0016_ladder_and_set_up.sql")),
    M::up(include_str!("../../migrations/0017_tournaments_and_club_life.sql")),
    M::up(include_str!("../../migrations/0018_variants.sql")),
    M::up(include_str!("../../migrations/0019_lasting_keys.sql")),
    M::up(include_str!("../../migrations/0020_thread_parents.sql")),
    M::up(include_str!("../../migrations/0021_one_table_of_posts.sql")),
];
pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MRRS");

/// Well inside the three seconds that Discord waits for an answer; SQLite's default is not.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) fn reader(path: &Path) -> Result<Connection> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub(super) fn connect(path: &Path, mode: OpenFlags) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, mode | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.pragma_update(None, "secure_delete", true)?;
    // On macOS a plain sync stops at the drive's cache. Elsewhere this changes nothing.
    connection.pragma_update(None, "fullfsync", true)?;
    // Otherwise SQLite plans some statements afresh for every new value of a parameter.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

/// How many migrations the file has had; 0 for an empty one. Writes nothing.
pub(super) fn schema_version(connection: &Connection) -> Result<usize> {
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

/// A file that was once written without `secure_delete` still holds deleted rows, until one vacuum.
pub(super) fn vacuum_if_needed(connection: &Connection) -> Result<()> {
    if connection.query_row("SELECT needs_vacuum FROM host", [], |row| row.get(0))? {
        connection.execute_batch(
            "VACUUM; UPDATE host SET needs_vacuum = 0, unclean_from = 1;
             PRAGMA wal_checkpoint(TRUNCATE)",
        )?;
    }
    Ok(())
}
