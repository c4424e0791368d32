//! Clearing what an erasure leaves in the file.
//!
//! `secure_delete` zeroes a deleted row, but not the copies that SQLite left when it moved the row
//! between pages. So the tables that held it are written afresh, and then the log is emptied.
//! Progress is stored in `erasures`, and any step may be repeated after a crash.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::erase::tables_of_people;
use super::{Store, StoreError, Tx, open};
use crate::game::Time;

/// A board in a DM needs its channel for one last edit, but must not hold an erasure up for long.
const PAINTING_TIME: Duration = Duration::from_secs(60);
/// Every write waits while the checkpoint waits for readers.
const READER_PATIENCE: Duration = Duration::from_millis(100);

impl Store {
    /// Whether the file is now free of everyone erased so far. If not, call again later.
    pub(crate) async fn scrub(&self, now: Time) -> Result<bool, StoreError> {
        let Some(backlog) = self.read(move |tx| tx.backlog(now)).await? else { return Ok(true) };
        if backlog.awaits_paint {
            return Ok(false);
        }
        let last = backlog.last;
        if !backlog.is_rewritten {
            self.write(move |tx| tx.drop_direct_channels(last)).await?;
            self.on_writer(|connection| vacuum_if_needed(connection)).await?;
            let mut tables = self.read(|tx| tables_of_people(&tx.0)).await?;
            tables.extend(["games", "posts"].map(String::from));
            // A job for each, so that moves are saved in between.
            for table in tables {
                self.on_writer(move |connection| rewrite(connection, &table)).await?;
            }
            let sql = "UPDATE erasures SET rewritten = 1 WHERE id <= ?";
            self.write_unsynced(move |tx| Ok(tx.0.execute(sql, [last])?)).await?;
        }
        if !self.on_writer(|connection| empty_log(connection)).await? {
            return Ok(false);
        }
        self.write_unsynced(move |tx| {
            Ok(tx.0.execute("DELETE FROM erasures WHERE id <= ?", [last])?)
        })
        .await?;
        Ok(true)
    }
}

struct Backlog {
    /// Its newest row. Erasures that come during a scrub get one of their own.
    last: i64,
    is_rewritten: bool,
    awaits_paint: bool,
}

impl Tx<'_> {
    pub(crate) fn has_erasures(&self) -> Result<bool, StoreError> {
        Ok(self.0.prepare_cached("SELECT 1 FROM erasures")?.exists([])?)
    }

    fn backlog(&self, now: Time) -> Result<Option<Backlog>, StoreError> {
        let sql = "SELECT max(erasures.id), min(rewritten),
                       max(paint_at IS NOT NULL AND erased_at > ?)
                   FROM erasures LEFT JOIN games ON games.id = erasures.game";
        let read = |row: &rusqlite::Row<'_>| {
            let Some(last) = row.get(0)? else { return Ok(None) };
            Ok(Some(Backlog { last, is_rewritten: row.get(1)?, awaits_paint: row.get(2)? }))
        };
        Ok(self.0.prepare_cached(sql)?.query_row([now.before(PAINTING_TIME)], read)?)
    }

    /// Discord tells whose DM a channel is, so its id is as good as the person's.
    /// Reminders go to DMs too.
    fn drop_direct_channels(&self, last: i64) -> Result<(), StoreError> {
        let erased = "(SELECT game FROM erasures WHERE id <= ?)";
        let sql = format!(
            "DELETE FROM posts WHERE game IN {erased}
                 AND (role IN ('notice', 'begun') OR (SELECT guild IS NULL FROM games WHERE id = posts.game))"
        );
        self.0.execute(&sql, [last])?;
        let sql = format!("UPDATE games SET channel = 0 WHERE guild IS NULL AND id IN {erased}");
        self.0.execute(&sql, [last])?;
        Ok(())
    }
}

/// Once for a file that was written without `secure_delete`.
pub(super) fn vacuum_if_needed(connection: &Connection) -> Result<(), StoreError> {
    if connection.query_row("SELECT needs_vacuum FROM host", [], |row| row.get(0))? {
        connection.execute_batch("VACUUM; UPDATE host SET needs_vacuum = 0")?;
        empty_log(connection)?;
    }
    Ok(())
}

/// With foreign keys off nothing cascades, and a bare `DELETE` zeroes every page of the table and
/// its indexes. Unlike `VACUUM` this spares the moves, which are most of the file.
fn rewrite(connection: &mut Connection, table: &str) -> Result<(), StoreError> {
    connection.busy_timeout(open::BUSY_TIMEOUT)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    connection.pragma_update(None, "foreign_keys", false)?;
    let rewritten =
        connection.transaction_with_behavior(TransactionBehavior::Immediate).and_then(|tx| {
            tx.execute_batch(&format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM \"{table}\";
                 DELETE FROM \"{table}\";
                 INSERT INTO \"{table}\" SELECT * FROM kept;
                 DROP TABLE kept;"
            ))?;
            tx.commit()
        });
    connection.pragma_update(None, "foreign_keys", true)?;
    // Changing this closes the temporary database, which gives its memory back.
    connection.pragma_update(None, "temp_store", "DEFAULT")?;
    Ok(rewritten?)
}

/// False while a reader still needs the old pages.
fn empty_log(connection: &Connection) -> Result<bool, StoreError> {
    connection.busy_timeout(READER_PATIENCE)?;
    let is_blocked: bool =
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    Ok(!is_blocked)
}
