//! What the monitor asks of the database.

use super::{StoreError, Tx};

/// `INDEXED BY` makes it an error for SQLite to read finished games instead.
const COUNT_OPEN_GAMES: &str = "
    SELECT count(*) FILTER (WHERE status = 'live'), count(*) FILTER (WHERE status = 'challenge')
    FROM games INDEXED BY games_open_by_channel WHERE status != 'over'";

pub(crate) struct OpenGames {
    pub(crate) live: i64,
    pub(crate) challenges: i64,
}

impl Tx<'_> {
    pub(crate) fn count_open_games(&self) -> Result<OpenGames, StoreError> {
        let mut select = self.0.prepare_cached(COUNT_OPEN_GAMES)?;
        Ok(select
            .query_row([], |row| Ok(OpenGames { live: row.get(0)?, challenges: row.get(1)? }))?)
    }

    /// Writes the header back unchanged, to learn whether the file takes writes.
    pub(crate) fn touch(&self) -> Result<(), StoreError> {
        let id: i32 = self.0.pragma_query_value(None, "application_id", |row| row.get(0))?;
        Ok(self.0.pragma_update(None, "application_id", id)?)
    }
}
