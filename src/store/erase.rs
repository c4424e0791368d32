//! Taking a person out of the tables, and then out of the file's bytes.
//!
//! `secure_delete` zeroes a deleted row, but not the copies that SQLite left when it moved the row
//! between pages. So the few tables that name people are written afresh, and the log is emptied.
//! Progress is stored, and any step may be repeated after a crash.

use std::time::{Duration, Instant};

use rusqlite::{Connection, params};

use super::schema::vacuum_if_needed;
use super::{Result, Store, Tx};
use crate::game::{Time, UserId};

/// The only tables that may hold an id, a name or a DM's channel.
pub(super) const PERSONAL_TABLES: [&str; 4] =
    ["people", "names", "private_channels", "import_tags"];
/// A board in a DM needs its channel for one last edit, but must not hold an erasure up for long.
const PAINTING_TIME: Duration = Duration::from_secs(60);
/// Every write waits while a checkpoint waits for readers, so it tries briefly and several times.
const READER_PATIENCE: Duration = Duration::from_millis(40);
const ATTEMPTS: u32 = 5;

impl Store {
    /// Whether the file is now free of everyone erased so far. If not, call again later.
    pub(crate) async fn scrub(&self, now: Time) -> Result<bool> {
        let look = move |tx: &Tx<'_>| {
            // Erasures that come during this scrub wait for the next.
            let last: Option<i64> = tx.value("SELECT max(id) FROM erasures", [])?;
            Ok((last, tx.erasure_awaits_paint(now)?))
        };
        let (last, awaits_paint) = self.read(look).await?;
        let Some(last) = last.filter(|_| !awaits_paint) else { return Ok(last.is_none()) };
        self.write_unsynced(move |tx| tx.delete_private_channels(last)).await?;
        for table in PERSONAL_TABLES {
            let began = Instant::now();
            self.write_unsynced(move |tx| tx.rewrite(table)).await?;
            // Half of the writer's time is left to the games.
            tokio::time::sleep(began.elapsed()).await;
        }
        for _ in 0..ATTEMPTS {
            if self.on_writer(empty_log).await? {
                let sql = "DELETE FROM erasures WHERE id <= ?";
                return self.write_unsynced(move |tx| tx.run(sql, [last]).map(|()| true)).await;
            }
        }
        Ok(false)
    }
}

/// False while a reader needs the old pages.
fn empty_log(connection: &mut Connection) -> Result<bool> {
    vacuum_if_needed(connection)?;
    connection.busy_timeout(READER_PATIENCE)?;
    Ok(!connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0))?)
}

impl Tx<'_> {
    /// Deletes the person, and leaves their traces to [`Store::scrub`]. End their open games first.
    /// Their seats and what each game did to their ratings stay, under an id that names nobody.
    pub(crate) fn erase(&self, user: UserId, now: Time) -> Result<()> {
        let Some(person) = self.person_id(user)? else { return Ok(()) };
        self.hash_bans(user, person)?;
        self.anonymise_entries(user, person)?;
        self.trim_imports(user, 0)?;
        for table in [
            "names",
            "bans",
            "ratings",
            "preferences",
            "puzzle_attempts",
            "adaptive_ratings",
            "lessons",
            "mended_mistakes",
        ] {
            self.run(&format!("DELETE FROM {table} WHERE person = ?"), [person])?;
        }
        self.run("DELETE FROM people WHERE id = ?", [person])?;
        self.run("INSERT INTO erasures (person, erased_at) VALUES (?, ?)", params![person, now])
    }

    pub(crate) fn needs_scrub(&self) -> Result<bool> {
        self.exists("SELECT 1 FROM erasures", [])
    }

    fn erasure_awaits_paint(&self, now: Time) -> Result<bool> {
        let sql =
            "SELECT 1 FROM games INDEXED BY games_to_paint CROSS JOIN seats ON game = games.id
                   WHERE paint_at IS NOT NULL
                       AND +person IN (SELECT person FROM erasures WHERE erased_at > ?)";
        self.exists(sql, [now.before(PAINTING_TIME)])
    }

    /// Those of everyone in `erasures` up to the row `last`.
    pub(super) fn delete_private_channels(&self, last: i64) -> Result<()> {
        let sql = "WITH erased AS (SELECT person FROM erasures WHERE id <= ?)
                   DELETE FROM private_channels WHERE low_person IN erased OR high_person IN erased";
        self.run(sql, [last])
    }

    /// Emptying a table frees all its pages, which `secure_delete` zeroes whole.
    fn rewrite(&self, table: &str) -> Result<()> {
        Ok(self.0.execute_batch(&format!(
            "CREATE TEMP TABLE aside AS SELECT * FROM {table};
             DELETE FROM {table};
             INSERT INTO {table} SELECT * FROM aside;
             DROP TABLE aside"
        ))?)
    }
}
