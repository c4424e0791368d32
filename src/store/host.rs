//! What belongs to the whole bot and not to a game.

use ring::hmac;

use super::{Result, Tx};
use crate::game::{Timers, Uptime};

impl Tx<'_> {
    pub(crate) fn uptime(&self) -> Result<Uptime> {
        self.value("SELECT uptime FROM host", [])
    }

    /// With no timer running there is nothing to measure, and an idle bot leaves its disk alone.
    pub(crate) fn record_uptime(&self, uptime: Uptime) -> Result<()> {
        let sql = "UPDATE host SET uptime = ?1 WHERE uptime < ?1";
        if self.has_timers()? { self.run(sql, [uptime]) } else { Ok(()) }
    }

    /// Like [`Self::record_uptime`], but it also goes back, as time is given back after an outage.
    pub(crate) fn reset_uptime(&self, uptime: Uptime) -> Result<()> {
        self.run("UPDATE host SET uptime = ?1 WHERE uptime != ?1", [uptime])
    }

    pub(crate) fn has_timers(&self) -> Result<bool> {
        Ok(self.exists("SELECT 1 FROM games WHERE wake_at IS NOT NULL", [])?
            || self.has_running_arena()?)
    }

    fn has_running_arena(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM tournaments INDEXED BY running_arenas
                   WHERE stage = 'running' AND format = 'arena' AND closes_at IS NOT NULL";
        self.exists(sql, [])
    }

    pub(crate) fn has_short_clocks(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM games INDEXED BY games_on_short_clocks
                   WHERE status = 'live' AND instr(clock, '+')";
        Ok(self.exists(sql, [])? || self.has_running_arena()?)
    }

    /// After an outage, the time that a clock shows may have to be put right.
    pub(crate) fn wake_clocks(&self) -> Result<()> {
        let sql = "UPDATE games INDEXED BY games_open_by_channel SET wake_at = 0
                   WHERE status != 'over' AND clock IS NOT NULL";
        self.run(sql, [])?;
        let sql = "UPDATE tournaments INDEXED BY running_arenas SET wake_at = 0
                   WHERE stage = 'running' AND format = 'arena'";
        self.run(sql, [])
    }

    /// If the host has changed the timers, every unfinished game is looked at again.
    pub(crate) fn adopt_timers(&self, timers: &Timers) -> Result<()> {
        let sql = "UPDATE host SET timers = ?1 WHERE timers != ?1";
        let wake =
            "UPDATE games INDEXED BY games_open_by_channel SET wake_at = 0 WHERE status != 'over'";
        if self.changes(sql, [format!("{timers:?}")])? { self.run(wake, []) } else { Ok(()) }
    }

    /// Stands for `numbers` in a row that must name nobody.
    pub(super) fn keyed_hash(&self, numbers: &[u64]) -> Result<Vec<u8>> {
        let key: Vec<u8> = self.value("SELECT hash_key FROM host", [])?;
        let subject = Vec::from_iter(numbers.iter().flat_map(|number| number.to_be_bytes()));
        Ok(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), &subject).as_ref().to_vec())
    }

    /// By status.
    pub(crate) fn count_open_games(&self) -> Result<[(&'static str, i64); 2]> {
        // `INDEXED BY` makes it an error for SQLite to read finished games instead.
        let sql = "SELECT count(*) FROM games INDEXED BY games_open_by_channel
                   WHERE status != 'over' AND status = ?";
        Ok([("live", self.value(sql, ["live"])?), ("challenge", self.value(sql, ["challenge"])?)])
    }

    /// Writes the header back unchanged, to learn whether the file takes writes.
    pub(crate) fn touch(&self) -> Result<()> {
        let id: i32 = self.0.pragma_query_value(None, "application_id", |row| row.get(0))?;
        Ok(self.0.pragma_update(None, "application_id", id)?)
    }
}
