//! What belongs to the whole bot and not to a game.

use super::{StoreError, Tx};
use crate::game::{Timers, Uptime};

impl Tx<'_> {
    pub(crate) fn uptime(&self) -> Result<Uptime, StoreError> {
        Ok(self.0.query_row("SELECT uptime FROM host", [], |row| row.get(0))?)
    }

    /// With no timer running there is nothing to measure, and an idle bot leaves its disk alone.
    pub(crate) fn record_uptime(&self, uptime: Uptime) -> Result<(), StoreError> {
        let sql = "UPDATE host SET uptime = ?1
                   WHERE uptime < ?1 AND EXISTS (SELECT 1 FROM games WHERE wake_at IS NOT NULL)";
        self.0.prepare_cached(sql)?.execute([uptime])?;
        Ok(())
    }

    /// After an outage, the time that a clock shows may have to be put right.
    pub(crate) fn wake_clocks(&self) -> Result<(), StoreError> {
        let sql = "UPDATE games INDEXED BY games_open_by_channel SET wake_at = 0
                   WHERE status != 'over' AND clock IS NOT NULL";
        Ok(self.0.execute(sql, []).map(drop)?)
    }

    /// If the host has changed the timers, every unfinished game is looked at again.
    pub(crate) fn adopt_timers(&self, timers: &Timers) -> Result<(), StoreError> {
        if self
            .0
            .execute("UPDATE host SET timers = ?1 WHERE timers != ?1", [format!("{timers:?}")])?
            > 0
        {
            self.0.execute("UPDATE games INDEXED BY games_open_by_channel SET wake_at = 0 WHERE status != 'over'", [])?;
        }
        Ok(())
    }
}
