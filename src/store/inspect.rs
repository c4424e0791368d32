//! Judging a file without writing to it: whose it is, how new, and whether it is whole.

use rusqlite::{Connection, OpenFlags};

use super::connection::{check_safe_to_open, connect};
use super::files::Files;
use super::schema::{NEWEST_SCHEMA, schema_version};
use super::{Result, StoreError};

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

    /// Like [`Self::of`], but an empty file will not do.
    pub(super) fn of_database(files: &Files) -> Result<Self> {
        Some(Self::of(files)?).filter(|found| found.schema > 0).ok_or(StoreError::NotOurs)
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
