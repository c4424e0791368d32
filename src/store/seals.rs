//! The bans of people who were forgotten. A keyed hash stands for the id, so the ban still holds.

use ring::hmac;
use rusqlite::params;

use super::{StoreError, Tx};
use crate::game::{GuildId, UserId};

impl Tx<'_> {
    pub(super) fn keyed_hash(&self, numbers: &[u64]) -> Result<hmac::Tag, StoreError> {
        let mut select = self.0.prepare_cached("SELECT seal_key FROM host")?;
        let key: Vec<u8> = select.query_row([], |row| row.get(0))?;
        let subject = Vec::from_iter(numbers.iter().flat_map(|number| number.to_be_bytes()));
        Ok(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), &subject))
    }

    /// Differs from server to server, so that one person's bans cannot be linked.
    fn seal(&self, guild: GuildId, user: UserId) -> Result<hmac::Tag, StoreError> {
        self.keyed_hash(&[guild.0, user.0])
    }

    pub(super) fn seal_bans(&self, user: UserId) -> Result<(), StoreError> {
        let mut select = self.0.prepare("SELECT guild FROM bans WHERE user = ?")?;
        for guild in select.query_map([user], |row| row.get(0))? {
            let guild = guild?;
            let sql = "INSERT OR IGNORE INTO sealed_bans (guild, seal) VALUES (?, ?)";
            self.0.execute(sql, params![guild, self.seal(guild, user)?.as_ref()])?;
        }
        Ok(())
    }

    pub(super) fn has_sealed_ban(&self, guild: GuildId, user: UserId) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM sealed_bans WHERE guild = ? AND seal = ?";
        Ok(self.0.prepare_cached(sql)?.exists(params![guild, self.seal(guild, user)?.as_ref()])?)
    }

    pub(super) fn lift_sealed_ban(&self, guild: GuildId, user: UserId) -> Result<(), StoreError> {
        let sql = "DELETE FROM sealed_bans WHERE guild = ? AND seal = ?";
        self.0.execute(sql, params![guild, self.seal(guild, user)?.as_ref()])?;
        Ok(())
    }
}
