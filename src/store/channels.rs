//! Channels that may be someone's DM. Discord tells whose it is, so its id is as good as theirs.
//!
//! A game or a post holds minus the id of a row in `private_channels` in its place. That row belongs
//! to the game's players, and goes when either is erased.

use rusqlite::params;

use super::{Result, Tx};
use crate::game::{ChannelId, GameId};

impl Tx<'_> {
    /// What a row of `game` holds for `channel`. `None` once that was erased with one of the players.
    pub(super) fn channel_key(
        &self,
        game: GameId,
        channel: ChannelId,
        is_private: bool,
    ) -> Result<Option<i64>> {
        let bits = channel.0.cast_signed();
        if !is_private && bits >= 0 {
            return Ok(Some(bits));
        }
        let sql = "SELECT min(ifnull(person, 0)), max(ifnull(person, 0)), count(person) > count(id)
                   FROM seats LEFT JOIN people ON id = person WHERE game = ?";
        let players = self.row(sql, [game], |row| <(i64, i64, bool)>::try_from(row))?;
        let (low, high, has_former_player) = players.unwrap_or_default();
        let sql = "SELECT -id FROM private_channels
                   WHERE discord_id = ? AND low_person = ? AND high_person = ?";
        match self.row(sql, params![channel, low, high], |row| row.get(0))? {
            None if !has_former_player => {
                let sql = "INSERT INTO private_channels VALUES (NULL, ?, ?, ?) RETURNING -id";
                self.value(sql, params![channel, low, high])
            }
            known => Ok(known),
        }
    }

    pub(super) fn is_private_channel(&self, channel: ChannelId) -> Result<bool> {
        self.exists("SELECT 1 FROM private_channels WHERE discord_id = ?", [channel])
    }
}
