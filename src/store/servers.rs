//! What a server's admins have decided: its settings and its bans.

use rusqlite::{OptionalExtension, Row, params};

use super::{StoreError, Tx};
use crate::game::{Game, GuildId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServerSettings {
    /// Each game gets a thread of its own.
    pub(crate) threads: bool,
    pub(crate) allows_rated: bool,
    /// For boards, in place of the language that Discord gives for the server.
    pub(crate) language: Option<String>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self { threads: false, allows_rated: true, language: None }
    }
}

impl Tx<'_> {
    pub(crate) fn server_settings(&self, guild: GuildId) -> Result<ServerSettings, StoreError> {
        let mut select = self.0.prepare_cached("SELECT * FROM servers WHERE guild = ?")?;
        let read = |row: &Row<'_>| {
            Ok(ServerSettings {
                threads: row.get("threads")?,
                allows_rated: row.get("allows_rated")?,
                language: row.get("language")?,
            })
        };
        Ok(select.query_row([guild], read).optional()?.unwrap_or_default())
    }

    pub(crate) fn save_server_settings(
        &self,
        guild: GuildId,
        settings: &ServerSettings,
    ) -> Result<(), StoreError> {
        let sql =
            "INSERT INTO servers (guild, threads, allows_rated, language) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET threads = ?2, allows_rated = ?3, language = ?4";
        self.0.execute(
            sql,
            params![guild, settings.threads, settings.allows_rated, settings.language],
        )?;
        Ok(())
    }

    /// Nobody is banned outside a server.
    pub(crate) fn is_banned(
        &self,
        guild: Option<GuildId>,
        user: UserId,
    ) -> Result<bool, StoreError> {
        let Some(guild) = guild else { return Ok(false) };
        let mut select =
            self.0.prepare_cached("SELECT 1 FROM bans WHERE user = ? AND guild = ?")?;
        Ok(select.exists(params![user, guild])? || self.has_sealed_ban(guild, user)?)
    }

    /// False if that was so already.
    pub(crate) fn set_banned(
        &self,
        guild: GuildId,
        user: UserId,
        banned: bool,
    ) -> Result<bool, StoreError> {
        if self.has_sealed_ban(guild, user)? {
            if !banned {
                self.lift_sealed_ban(guild, user)?;
            }
            return Ok(!banned);
        }
        let sql = match banned {
            true => "INSERT OR IGNORE INTO bans (user, guild) VALUES (?, ?)",
            false => "DELETE FROM bans WHERE user = ? AND guild = ?",
        };
        Ok(self.0.execute(sql, params![user, guild])? == 1)
    }

    /// The newest live games, challenges and finished games, in that order and `most` of each.
    pub(crate) fn games_in_server(
        &self,
        guild: GuildId,
        most: u32,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = "SELECT id FROM games INDEXED BY games_by_server
                   WHERE guild = ? AND status = ? ORDER BY id DESC LIMIT ?";
        let mut games = Vec::new();
        for status in ["live", "challenge", "over"] {
            games.extend(self.readable_games(sql, params![guild, status, most])?);
        }
        Ok(games)
    }
}
