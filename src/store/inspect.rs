//! Judging a file without writing to it: whose it is, how new, and whether it is whole.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::connection::connect;
use super::files::Files;
use super::schema::{NEWEST_SCHEMA, schema_version};
use super::{Result, StoreError};

const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
/// The header's byte that is 1 in a file without a write-ahead log, and 2 in a file with one.
const WRITE_VERSION_BYTE: usize = 18;
const SMALLEST_PAGE: u64 = 512;

/// A file that is empty, or ours and not too new.
pub(crate) struct Inspection {
    pub(super) connection: Connection,
    /// How many migrations it has had.
    pub(crate) schema: usize,
}

impl Inspection {
    pub(crate) fn of(files: &Files) -> Result<Self> {
        if !files.main().try_exists()? {
            return Err(StoreError::Missing);
        }
        check_safe_to_open(files)?;
        // On closing, a writable connection would fold an existing log into the file, and a
        // read-only one would leave a new log lying about.
        let mode = if files.beside("-wal").exists() {
            OpenFlags::SQLITE_OPEN_READ_ONLY
        } else {
            OpenFlags::SQLITE_OPEN_READ_WRITE
        };
        let connection = connect(files.main(), mode)?;
        Ok(Self { schema: schema_version(&connection)?, connection })
    }

    /// Whether there is no database yet: no file, or one without any table.
    pub(crate) fn is_blank(files: &Files) -> bool {
        matches!(Self::of(files), Err(StoreError::Missing) | Ok(Self { schema: 0, .. }))
    }

    pub(crate) fn needs_migration(&self) -> bool {
        (1..NEWEST_SCHEMA).contains(&self.schema)
    }

    /// Reads every page, and compares every index with its table.
    pub(crate) fn check_fully(&self) -> Result<()> {
        verdict(&self.connection, "PRAGMA integrity_check(1)")
    }
}

/// Reads every page.
pub(super) fn check_pages(connection: &Connection) -> Result<()> {
    verdict(connection, "PRAGMA quick_check(1)")
}

fn verdict(connection: &Connection, check: &str) -> Result<()> {
    // A bad value in one game is no reason to refuse the others.
    connection.pragma_update(None, "ignore_check_constraints", true)?;
    let verdict: String = connection.query_row(check, [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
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
