//! Taking a person out of every table. `scrub` then takes them out of the file's bytes.

use rusqlite::{Connection, params};

use super::{StoreError, Tx};
use crate::game::{GameId, Time, UserId};

/// By convention a person's id is in a column named `user`, so a new table is erased unasked.
pub(super) fn tables_of_people(connection: &Connection) -> Result<Vec<String>, StoreError> {
    let sql = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'user'";
    Ok(connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

impl Tx<'_> {
    /// The person's games stay, with a former player in their seat. End the open ones first.
    pub(crate) fn erase(&self, user: UserId, now: Time) -> Result<(), StoreError> {
        let sql = "INSERT INTO erasures (game, erased_at) SELECT game, ? FROM seats WHERE user = ?";
        self.0.execute(sql, params![now, user])?;
        let sql = "DELETE FROM posts WHERE role = 'copy' AND subject = ?1
                       AND game IN (SELECT game FROM seats WHERE user = ?1)";
        self.0.execute(sql, [user])?;
        let sql = "UPDATE seats SET user = NULL, name = NULL, former = 1 WHERE user = ?";
        self.0.execute(sql, [user])?;
        self.seal_bans(user)?;
        self.trim_imports(user, 0)?;
        for table in tables_of_people(&self.0)? {
            self.0.execute(&format!("DELETE FROM \"{table}\" WHERE user = ?"), [user])?;
        }
        self.0.execute("INSERT INTO erasures (erased_at) VALUES (?)", [now])?;
        Ok(())
    }

    pub(super) fn is_seated(&self, game: GameId, user: UserId) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM seats WHERE game = ? AND user = ?";
        Ok(self.0.prepare_cached(sql)?.exists(params![game, user])?)
    }
}
