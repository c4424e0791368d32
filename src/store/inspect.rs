//! Judging a file without writing to it: whose it is, how new, and whether it is whole.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::connection::{APPLICATION_ID, MIGRATIONS, connect, schema_version};
use super::files::Files;
use super::{Result, StoreError};

const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
const APPLICATION_ID_BYTES: std::ops::Range<usize> = 68..72;
/// The header's byte that is 1 in a file without a write-ahead log, and 2 in a file with one.
const WRITE_VERSION_BYTE: usize = 18;
const SMALLEST_PAGE: u64 = 512;
const NEW_FILE_BYTES: u64 = 4096;
/// Up to this many pages (2 MiB), a start reads them all.
const SMALL_FILE_PAGES: i64 = 512;
const SAMPLE_PAGES: u32 = 16;
const SAMPLE_ROWS: u32 = 200;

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
        check_outline(files)?;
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
        (1..MIGRATIONS.len()).contains(&self.schema)
    }

    /// Reads every page, and compares every index with its table.
    pub(crate) fn check_fully(&self) -> Result<()> {
        verdict(&self.connection, "PRAGMA integrity_check(1)")
    }

    /// Costs the same however many games there are: of a large file it reads the top and first
    /// pages of every table and index, and the last rows of every table.
    pub(super) fn check_briefly(&self) -> Result<()> {
        let pages: i64 = self.connection.query_row("PRAGMA page_count", [], |row| row.get(0))?;
        if pages <= SMALL_FILE_PAGES {
            return check_pages(&self.connection);
        }
        let mut trees =
            self.connection.prepare("SELECT name, type FROM sqlite_schema WHERE rootpage > 0")?;
        for tree in trees.query_map([], |row| <(String, String)>::try_from(row))? {
            let (name, kind) = tree?;
            self.read_first_pages(&name)?;
            if kind == "table" {
                self.read_last_rows(&name)?;
            }
        }
        Ok(())
    }

    fn read_first_pages(&self, tree: &str) -> Result<()> {
        let sql = "SELECT 1 FROM (SELECT pagetype FROM dbstat WHERE name = ? LIMIT ?) WHERE pagetype = 'corrupted'";
        let damaged = self.connection.prepare_cached(sql)?.exists((tree, SAMPLE_PAGES))?;
        if damaged { Err(StoreError::Damaged) } else { Ok(()) }
    }

    fn read_last_rows(&self, table: &str) -> Result<()> {
        let quoted = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
        let sql = "SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk";
        let mut key = self.connection.prepare_cached(sql)?;
        let key = key.query_map([table], |row| Ok(quoted(&row.get::<_, String>(0)?) + " DESC"))?;
        let key = key.collect::<Result<Vec<_>, _>>()?;
        let order = if key.is_empty() { "rowid DESC".to_owned() } else { key.join(", ") };
        let sql = format!("SELECT * FROM {} ORDER BY {order} LIMIT {SAMPLE_ROWS}", quoted(table));
        let mut select = self.connection.prepare(&sql)?;
        Ok(select.query_map([], |_| Ok(()))?.collect::<Result<(), _>>()?)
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

/// Catches what SQLite would pass or write over: it takes one byte for an empty file, pads a cut
/// page with zeros, deletes the log of an emptied file, and applies anyone's log or journal.
pub(super) fn check_outline(files: &Files) -> Result<()> {
    let size = |path: &Path| fs::metadata(path).map_or(0, |found| found.len());
    let (length, has_log) = (size(files.main()), size(&files.beside("-wal")) > 0);
    let mut header = Vec::new();
    File::open(files.main())?.take(100).read_to_end(&mut header)?;
    let is_marked = header.get(APPLICATION_ID_BYTES) == Some(&APPLICATION_ID.to_be_bytes());
    if length == 0 {
        if has_log { Err(StoreError::Damaged) } else { Ok(()) }
    } else if !header.starts_with(SQLITE_MAGIC) {
        Err(if is_marked { StoreError::Damaged } else { StoreError::NotOurs })
    } else if has_log && header.get(WRITE_VERSION_BYTE) == Some(&1) {
        Err(StoreError::ForeignLog)
    } else if !is_marked && length > NEW_FILE_BYTES && files.beside("-journal").exists() {
        Err(StoreError::NotOurs)
    } else if !has_log && !length.is_multiple_of(SMALLEST_PAGE) {
        // With a log, this is a checkpoint that a full disk cut short, and the log mends it.
        Err(StoreError::Damaged)
    } else {
        Ok(())
    }
}
