//! Connecting to the file safely, and ending its write-ahead log.
//!
//! A database at rest is one complete file. Like every backup, it says in its header that it has no
//! log. That is how a log which a killed bot left is told from the file that someone then copied
//! over its database.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::files::Files;
use super::{Result, StoreError};

/// Well inside the three seconds that Discord waits for an answer; SQLite's default is not.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// Short, since a stop has five seconds in all.
const READER_PATIENCE: Duration = Duration::from_millis(500);
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
/// The header's byte that is 1 in a file without a write-ahead log, and 2 in a file with one.
const WRITE_VERSION_BYTE: usize = 18;
const SMALLEST_PAGE: u64 = 512;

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

/// Refuses a file that would lose data by merely being opened: SQLite writes over a file of one byte, pads
/// a cut page with zeros, deletes the log of an emptied file, and applies another file's log.
pub(super) fn check_safe_to_open(files: &Files) -> Result<()> {
    let size = |path: &Path| fs::metadata(path).map_or(0, |found| found.len());
    let (length, has_log) = (size(files.main()), size(&files.beside("-wal")) > 0);
    let mut header = Vec::new();
    File::open(files.main())?.take(100).read_to_end(&mut header)?;
    if length == 0 {
        if has_log { Err(StoreError::Damaged) } else { Ok(()) }
    } else if !header.starts_with(SQLITE_MAGIC) {
        Err(StoreError::NotOurs)
    } else if has_log && header.get(WRITE_VERSION_BYTE) == Some(&1) {
        Err(StoreError::ForeignLog)
    } else if !has_log && !length.is_multiple_of(SMALLEST_PAGE) {
        // With a log, this is a checkpoint that a full disk cut short, and the log mends it.
        Err(StoreError::Damaged)
    } else {
        Ok(())
    }
}

/// Moves the whole log into the file. `Locked` if another program's transaction keeps some back.
pub(super) fn fold_log(files: &Files) -> Result<()> {
    check_safe_to_open(files)?;
    let connection = connect(files.main(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(READER_PATIENCE)?;
    if connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        return Err(StoreError::Locked);
    }
    // Another program that has the file open prevents this. The log then stays, and is empty.
    let _ = connection.pragma_update(None, "journal_mode", "DELETE");
    Ok(())
}
