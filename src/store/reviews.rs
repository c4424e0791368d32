//! Reviews, kept so that each is computed once.

use rusqlite::{OptionalExtension, params};

use super::{StoreError, Tx};
use crate::game::GameId;

impl Tx<'_> {
    pub(crate) fn review(&self, game: GameId) -> Result<Option<String>, StoreError> {
        let sql = "SELECT findings FROM reviews WHERE game = ?";
        Ok(self.0.prepare_cached(sql)?.query_row([game], |row| row.get(0)).optional()?)
    }

    pub(crate) fn save_review(&self, game: GameId, findings: &str) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO reviews (game, findings) VALUES (?, ?)";
        self.0.prepare_cached(sql)?.execute(params![game, findings])?;
        Ok(())
    }
}
