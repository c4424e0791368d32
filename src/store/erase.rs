//! Taking a person out of every table, and then out of the file's bytes.
//!
//! `secure_delete` zeroes a deleted row, but not the copies that SQLite left when it moved the row
//! between pages. So the tables that held it are written afresh, and then the log is emptied.
//! Progress is stored in `erasures`, and any step may be repeated after a crash.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior, params};

use super::connection::{BUSY_TIMEOUT, empty_log, vacuum_if_needed};
use super::{Result, Store, Tx};
use crate::game::{Time, UserId};

/// A board in a DM needs its channel for one last edit, but must not hold an erasure up for long.
const PAINTING_TIME: Duration = Duration::from_secs(60);

impl Store {
    /// Whether the file is now free of everyone erased so far. If not, call again later.
    pub(crate) async fn scrub(&self, now: Time) -> Result<bool> {
        let Some(backlog) = self.read(move |tx| tx.backlog(now)).await? else { return Ok(true) };
        if backlog.awaits_paint {
            return Ok(false);
        }
        let last = backlog.last;
        if !backlog.is_rewritten {
            self.write(move |tx| tx.drop_direct_channels(last)).await?;
            self.on_writer(|connection| vacuum_if_needed(connection)).await?;
            let mut tables = self.read(|tx| tx.tables_of_people()).await?;
            tables.extend(["games", "posts"].map(String::from));
            // A job for each, so that moves are saved in between.
            for table in tables {
                self.on_writer(move |connection| rewrite(connection, &table)).await?;
            }
            let sql = "UPDATE erasures SET rewritten = 1 WHERE id <= ?";
            self.write_unsynced(move |tx| tx.run(sql, [last])).await?;
        }
        if !self.on_writer(|connection| empty_log(connection)).await? {
            return Ok(false);
        }
        self.write_unsynced(move |tx| tx.run("DELETE FROM erasures WHERE id <= ?", [last])).await?;
        Ok(true)
    }
}

/// The erasures whose traces may still be in the file.
struct Backlog {
    /// Its newest row. Erasures that come during a scrub get one of their own.
    last: i64,
    is_rewritten: bool,
    awaits_paint: bool,
}

impl Tx<'_> {
    /// The person's games stay, with a former player in their seat. End the open ones first.
    pub(crate) fn erase(&self, user: UserId, now: Time) -> Result<()> {
        let sql = "INSERT INTO erasures (game, erased_at) SELECT game, ? FROM seats WHERE user = ?";
        self.run(sql, params![now, user])?;
        let sql = "DELETE FROM posts WHERE role = 'copy' AND subject = ?1
                       AND game IN (SELECT game FROM seats WHERE user = ?1)";
        self.run(sql, [user])?;
        let sql = "UPDATE seats SET user = NULL, name = NULL, former = 1 WHERE user = ?";
        self.run(sql, [user])?;
        self.seal_bans(user)?;
        self.trim_imports(user, 0)?;
        for table in self.tables_of_people()? {
            self.run(&format!("DELETE FROM \"{table}\" WHERE user = ?"), [user])?;
        }
        self.run("INSERT INTO erasures (erased_at) VALUES (?)", [now])
    }

    /// By convention a person's id is in a column named `user`, so a new table is erased unasked.
    fn tables_of_people(&self) -> Result<Vec<String>> {
        let sql = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
                   WHERE t.type = 'table' AND c.name = 'user'";
        self.column(sql, [])
    }

    pub(crate) fn has_erasures(&self) -> Result<bool> {
        self.exists("SELECT 1 FROM erasures", [])
    }

    fn backlog(&self, now: Time) -> Result<Option<Backlog>> {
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
    fn drop_direct_channels(&self, last: i64) -> Result<()> {
        let erased = "(SELECT game FROM erasures WHERE id <= ?)";
        let sql = format!(
            "DELETE FROM posts WHERE game IN {erased}
                 AND (role IN ('notice', 'begun') OR (SELECT guild IS NULL FROM games WHERE id = posts.game))"
        );
        self.run(&sql, [last])?;
        let sql = format!("UPDATE games SET channel = 0 WHERE guild IS NULL AND id IN {erased}");
        self.run(&sql, [last])
    }
}

/// With foreign keys off nothing cascades, and a bare `DELETE` zeroes every page of the table and
/// its indexes. Unlike `VACUUM` this spares the moves, which are most of the file.
fn rewrite(connection: &mut Connection, table: &str) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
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
