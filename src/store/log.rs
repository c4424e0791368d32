//! Ending the write-ahead log, so that a database at rest is one complete file.
//!
//! Such a file, like every backup, says in its header that it has no log. That is how a log which
//! a killed bot left is told from the file that someone then copied over its database.

use std::time::Duration;

use rusqlite::OpenFlags;

use super::connection::connect;
use super::files::Files;
use super::inspect::check_safe_to_open;
use super::{Result, StoreError};

/// Short, since a stop has five seconds in all.
const READER_PATIENCE: Duration = Duration::from_millis(500);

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
