//! Imported games. Each is kept as its record, and is read from that.

use rusqlite::params;

use super::{Result, StoreError, Tx};
use crate::game::{Game, GameId, Record, Time, UserId};

impl Tx<'_> {
    /// Stores a record, and gives it a game's number.
    pub(crate) fn insert_import(
        &self,
        user: UserId,
        record: &Record,
        locale: &str,
        now: Time,
    ) -> Result<GameId> {
        let sql = "INSERT INTO games (channel, locale, seed, host, by_lot, status, step, revision,
                       board_revision, created_at, active_at)
                   VALUES (0, ?1, 0, 'white', 0, 'over', 0, 0, 0, ?2, ?2)";
        let id = GameId(self.0.prepare_cached(sql)?.insert(params![locale, now])?);
        let sql = "INSERT INTO imports (game, user, record) VALUES (?, ?, ?)";
        self.run(sql, params![id, user, record.to_string()])?;
        Ok(id)
    }

    pub(super) fn imported_game(&self, id: GameId) -> Result<Option<Game>> {
        let sql = "SELECT user, record, locale, created_at FROM imports JOIN games ON id = game
                   WHERE game = ?";
        let row = self.row(sql, [id], |row| row.try_into())?;
        let Some((user, text, locale, at)): Option<(_, String, _, _)> = row else {
            return Ok(None);
        };
        let record = Record::from_stored(&text);
        let record = record.ok_or_else(|| StoreError::Unreadable(id, "a bad record".into()))?;
        Ok(Some(Game { id, ..Game::imported(record, user, locale, at) }))
    }

    /// Newest first.
    pub(crate) fn imports_of(&self, user: UserId) -> Result<Vec<Game>> {
        self.readable_games("SELECT game FROM imports WHERE user = ? ORDER BY game DESC", [user])
    }

    /// Deletes all but a person's newest imports, with whatever refers to them. Returns their numbers.
    pub(crate) fn trim_imports(&self, user: UserId, kept: u32) -> Result<Vec<GameId>> {
        let sql = "DELETE FROM games WHERE id IN
                       (SELECT game FROM imports WHERE user = ? ORDER BY game DESC LIMIT -1 OFFSET ?)
                   RETURNING id";
        self.column(sql, params![user, kept])
    }
}
