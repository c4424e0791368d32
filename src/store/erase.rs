//! Taking a person out of every table, and then out of the file's bytes.
//!
//! `secure_delete` zeroes a deleted row and checkpoints zero its stale copies, so only the log is
//! left to empty. Progress is stored, and any step may be repeated after a crash.

use std::time::{Duration, Instant};

use rusqlite::params;

use super::connection::vacuum_if_needed;
use super::{Result, Store, Tx};
use crate::game::{GameId, Time, UserId};

/// A board in a DM needs its channel for one last edit, but must not hold an erasure up for long.
const PAINTING_TIME: Duration = Duration::from_secs(60);
/// How many rows of each table one transaction erases, while every move waits.
const SLICE: u32 = 100;

impl Store {
    /// Whether the file is now free of everyone erased so far. If not, call again later.
    pub(crate) async fn scrub(&self, now: Time) -> Result<bool> {
        let backlog = loop {
            let look = move |tx: &Tx<'_>| {
                Ok((tx.unfinished_erasure()?, tx.has_unclean_pages()?, tx.backlog(now)?))
            };
            let began = Instant::now();
            match self.read(look).await? {
                (Some(user), _, _) => self.write_unsynced(move |tx| tx.erase(user, now)).await?,
                (None, true, _) if self.clean_slice().await? => {}
                (None, true, _) => return Ok(false),
                (None, false, backlog) => break backlog,
            }

            // Half of the writer's time is left to the games.
            tokio::time::sleep(began.elapsed()).await;
        };
        let Some(Backlog { last, awaits_paint }) = backlog else { return Ok(true) };
        if awaits_paint {
            return Ok(false);
        }
        self.write_unsynced(move |tx| {
            let sql = "SELECT game FROM erasures WHERE id <= ? AND game IS NOT NULL";
            tx.column(sql, [last])?.into_iter().try_for_each(|game| tx.drop_direct_channels(game))
        })
        .await?;
        self.on_writer(|connection| vacuum_if_needed(connection)).await?;
        if !self.empty_log().await? {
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
    awaits_paint: bool,
}

impl Tx<'_> {
    /// Erases a slice of the person's rows, and leaves any others to [`Store::scrub`].
    /// Their finished games stay, with a former player in their seat. End the open ones first.
    pub(crate) fn erase(&self, user: UserId, now: Time) -> Result<()> {
        let sql = "SELECT game FROM seats WHERE user = ? AND open = 0 ORDER BY game DESC LIMIT ?";
        let games = self.column(sql, params![user, SLICE])?;
        games.iter().try_for_each(|&game| self.unseat(game, user, now))?;
        self.seal_bans(user)?;
        self.trim_imports(user, 0)?;
        let mut has_more = games.len() == SLICE as usize;
        for (table, key) in self.tables_of_people()? {
            let sql = format!(
                "DELETE FROM \"{table}\"
                 WHERE ({key}) IN (SELECT {key} FROM \"{table}\" WHERE user = ? LIMIT {SLICE})"
            );
            has_more |= self.0.prepare_cached(&sql)?.execute([user])? == SLICE as usize;
        }
        if has_more {
            return self.run("INSERT OR IGNORE INTO unfinished_erasures VALUES (?)", [user]);
        }
        self.run("DELETE FROM unfinished_erasures WHERE user = ?", [user])?;
        self.run("INSERT INTO erasures (erased_at) VALUES (?)", [now])
    }

    /// Puts a former player in the person's seat of a finished game, if they have one.
    pub(crate) fn unseat(&self, game: GameId, user: UserId, now: Time) -> Result<()> {
        let sql =
            "UPDATE seats SET user = NULL, name = NULL, former = 1 WHERE game = ? AND user = ?";
        if !self.changes(sql, params![game, user])? {
            return Ok(());
        }
        let sql = "DELETE FROM posts WHERE game = ? AND role = 'copy' AND subject = ?";
        self.run(sql, params![game, user])?;
        if self.awaits_paint(game)? {
            self.run("INSERT INTO erasures (game, erased_at) VALUES (?, ?)", params![game, now])
        } else {
            self.drop_direct_channels(game)
        }
    }

    /// By convention a person's id is in a column named `user`, so a new table is erased unasked.
    /// Gives each table with the columns of its key.
    fn tables_of_people(&self) -> Result<Vec<(String, String)>> {
        let sql = "SELECT t.name, ifnull(group_concat(c.name) FILTER (WHERE c.pk), 'rowid')
                   FROM sqlite_schema t, pragma_table_info(t.name) c
                   WHERE t.type = 'table' AND t.name NOT IN ('seats', 'unfinished_erasures')
                   GROUP BY t.name HAVING max(c.name = 'user')";
        self.rows(sql, [], |row| row.try_into())
    }

    pub(crate) fn needs_scrub(&self) -> Result<bool> {
        Ok(self.is_erasing()? || self.has_unclean_pages()?)
    }

    pub(crate) fn is_erasing(&self) -> Result<bool> {
        Ok(self.exists("SELECT 1 FROM erasures", [])? || self.unfinished_erasure()?.is_some())
    }

    fn unfinished_erasure(&self) -> Result<Option<UserId>> {
        self.row("SELECT user FROM unfinished_erasures", [], |row| row.get(0))
    }

    fn backlog(&self, now: Time) -> Result<Option<Backlog>> {
        let sql = "SELECT max(erasures.id), max(paint_at IS NOT NULL AND erased_at > ?)
                   FROM erasures LEFT JOIN games ON games.id = erasures.game";
        let read = |row: &rusqlite::Row<'_>| {
            let Some(last) = row.get(0)? else { return Ok(None) };
            Ok(Some(Backlog { last, awaits_paint: row.get(1)? }))
        };
        Ok(self.0.prepare_cached(sql)?.query_row([now.before(PAINTING_TIME)], read)?)
    }

    /// Discord tells whose DM a channel is, so its id is as good as the person's.
    /// Reminders go to DMs too.
    fn drop_direct_channels(&self, game: GameId) -> Result<()> {
        let sql = "DELETE FROM posts WHERE game = ?1
                       AND (role IN ('notice', 'begun') OR (SELECT guild IS NULL FROM games WHERE id = ?1))";
        self.run(sql, [game])?;
        self.run("UPDATE games SET channel = 0 WHERE id = ? AND guild IS NULL", [game])
    }
}
