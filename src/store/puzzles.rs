//! How each person did at each puzzle, the first time.

use rusqlite::{Row, params};

use super::{StoreError, Tx};
use crate::game::UserId;
use crate::puzzle::{Attempt, Progress};

impl Tx<'_> {
    pub(crate) fn puzzle_progress(&self, user: UserId) -> Result<Progress, StoreError> {
        let sql = "SELECT puzzle, solved FROM puzzle_attempts WHERE user = ? ORDER BY id";
        let read = |row: &Row<'_>| Ok(Attempt { puzzle: row.get(0)?, solved: row.get(1)? });
        let mut select = self.0.prepare_cached(sql)?;
        Ok(Progress(select.query_map([user], read)?.collect::<Result<_, _>>()?))
    }

    /// Whether it was the first attempt. A later one changes nothing, so no old button can.
    pub(crate) fn record_attempt(
        &self,
        user: UserId,
        attempt: Attempt,
    ) -> Result<bool, StoreError> {
        let sql = "INSERT INTO puzzle_attempts (user, puzzle, solved) VALUES (?, ?, ?)
                   ON CONFLICT (user, puzzle) DO NOTHING";
        let values = params![user, attempt.puzzle, attempt.solved];
        Ok(self.0.prepare_cached(sql)?.execute(values)? > 0)
    }
}
