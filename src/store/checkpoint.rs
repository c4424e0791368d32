//! Checkpoints, which copy the write-ahead log into the file and then clean the pages that it held.
//!
//! So the file keeps no stale copy of a row, and an erasure need not search for any. SQLite starts
//! the log afresh only at the first write after a whole checkpoint, so the list survives a crash.
//! Where it is lost all the same, `host.unclean_from` leads one pass over the whole file.

use std::cell::Cell;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};

use super::pages::Pages;
use super::{Result, Store, Tx};

/// In pages, about 20 MB. Moves wait for a checkpoint, so these are rarer than SQLite's own.
const LONG_LOG: u32 = 5000;
const LOOK_EVERY: Duration = Duration::from_millis(100);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// Every write waits while a checkpoint waits for readers, so it tries briefly and several times.
const READER_PATIENCE: Duration = Duration::from_millis(40);
const ATTEMPTS: u32 = 5;
/// A slice of the pass ends after this long, or with this many pages to clean.
const SLICE_TIME: Duration = Duration::from_millis(5);
const SLICE_PAGES: usize = 512;

thread_local! {
    /// A checkpoint failed half-way, and the file has not taken the note of that yet.
    static HAS_LOST_TRACK: Cell<bool> = const { Cell::new(false) };
}

/// The log's length, and how much of it is in the file.
struct Frames {
    logged: u32,
    copied: u32,
    is_blocked: bool,
}

impl Store {
    /// Takes the pass over the whole file one slice further. False while a reader is in the way.
    pub(super) async fn clean_slice(&self) -> Result<bool> {
        self.attempt(clean_slice).await
    }

    /// Leaves nothing deleted in the file or the log. False while a reader needs the old pages.
    pub(super) async fn empty_log(&self) -> Result<bool> {
        self.attempt(|connection| {
            if !checkpoint(connection, "FULL", &[])? || unclean_from(connection)?.is_some() {
                return Ok(false);
            }
            // The cached pages still have their stale copies, and would write them back.
            connection.execute_batch("PRAGMA shrink_memory")?;
            Ok(!run_checkpoint(connection, "TRUNCATE")?.is_blocked)
        })
        .await
    }

    async fn attempt(&self, work: fn(&mut Connection) -> Result<bool>) -> Result<bool> {
        for _ in 0..ATTEMPTS {
            if self.on_writer(work).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Tx<'_> {
    pub(super) fn has_unclean_pages(&self) -> Result<bool> {
        Ok(unclean_from(&self.0)?.is_some())
    }
}

/// Makes a checkpoint if the log is long, and says how soon to look again.
pub(super) fn keep_log_short(connection: &mut Connection) -> Duration {
    let outcome =
        run_checkpoint(connection, "NOOP").and_then(|Frames { logged, copied, .. }| {
            Ok(logged >= LONG_LOG && copied < logged && checkpoint(connection, "PASSIVE", &[])?)
        });
    if let Err(error) = outcome {
        tracing::warn!(%error, "cannot copy the log into the database yet");
        return PAUSE_AFTER_FAILURE;
    }
    LOOK_EVERY
}

/// Without one, the last checkpoint may have been SQLite's own on closing, or another program's.
pub(super) fn has_log(connection: &Connection) -> Result<bool> {
    Ok(run_checkpoint(connection, "NOOP")?.logged > 0)
}

pub(super) fn begin_pass(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("UPDATE host SET unclean_from = 1")?)
}

fn unclean_from(connection: &Connection) -> Result<Option<u32>> {
    Ok(connection.query_row("SELECT unclean_from FROM host", [], |row| row.get(0))?)
}

fn clean_slice(connection: &mut Connection) -> Result<bool> {
    note_lost_track(connection)?;
    let Some(mut next) = unclean_from(connection)? else { return Ok(true) };
    let (pages, began, mut unclean) = (Pages::of(connection)?, Instant::now(), Vec::new());
    let last = pages.count()?;
    while next <= last && unclean.len() < SLICE_PAGES && began.elapsed() < SLICE_TIME {
        unclean.extend(pages.unclean_gap(next)?.map(|_| next));
        next += 1;
    }
    if !unclean.is_empty() && !checkpoint(connection, "FULL", &unclean)? {
        return Ok(false);
    }
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.execute("UPDATE host SET unclean_from = ?", [(next <= last).then_some(next)])?;
    Ok(true)
}

/// Whether the whole log is now in the file, with its pages and those in `also` cleaned.
fn checkpoint(connection: &mut Connection, mode: &str, also: &[u32]) -> Result<bool> {
    connection.busy_timeout(READER_PATIENCE)?;
    // A full disk refuses the note, and must not refuse the checkpoint that makes room.
    let noted = note_lost_track(connection);
    let cleaned = copy_and_clean(connection, mode, also);
    if cleaned.is_err() {
        HAS_LOST_TRACK.set(true);
        note_lost_track(connection)?;
    }
    noted.and(cleaned)
}

fn note_lost_track(connection: &Connection) -> Result<()> {
    if HAS_LOST_TRACK.get() {
        begin_pass(connection)?;
        HAS_LOST_TRACK.set(false);
    }
    Ok(())
}

fn copy_and_clean(connection: &mut Connection, mode: &str, also: &[u32]) -> Result<bool> {
    let version = |connection: &Connection| {
        connection.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0))
    };
    let before = version(connection)?;
    let Frames { logged, copied, is_blocked } = run_checkpoint(connection, mode)?;
    if copied < logged || (is_blocked && logged == 0) {
        return Ok(false);
    }
    // With nothing left to copy and nobody else able to write, no program changes the file.
    let lock = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if version(&lock)? != before {
        return Err(super::StoreError::Locked);
    }
    let pages = Pages::of(&lock)?;
    let mut numbers = pages.logged(logged)?;
    numbers.extend(also);
    pages.clean(&numbers)?;
    Ok(true)
}

fn run_checkpoint(connection: &Connection, mode: &str) -> Result<Frames> {
    let read = |row: &rusqlite::Row<'_>| {
        // The counts are -1 if the checkpoint could not begin.
        let count = |column| row.get(column).map(|count: i64| u32::try_from(count).unwrap_or(0));
        Ok(Frames { is_blocked: row.get(0)?, logged: count(1)?, copied: count(2)? })
    };
    Ok(connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], read)?)
}
