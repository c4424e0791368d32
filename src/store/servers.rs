//! What a server's admins have decided: its settings and its bans.

use ring::hmac;
use rusqlite::{Row, params};

use super::{Result, Tx};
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
    pub(crate) fn server_settings(&self, guild: GuildId) -> Result<ServerSettings> {
        let read = |row: &Row<'_>| {
            Ok(ServerSettings {
                threads: row.get("threads")?,
                allows_rated: row.get("allows_rated")?,
                language: row.get("language")?,
            })
        };
        Ok(self.row("SELECT * FROM servers WHERE guild = ?", [guild], read)?.unwrap_or_default())
    }

    pub(crate) fn save_server_settings(
        &self,
        guild: GuildId,
        settings: &ServerSettings,
    ) -> Result<()> {
        let sql =
            "INSERT INTO servers (guild, threads, allows_rated, language) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET threads = ?2, allows_rated = ?3, language = ?4";
        let ServerSettings { threads, allows_rated, language } = settings;
        self.run(sql, params![guild, threads, allows_rated, language])
    }

    /// Nobody is banned outside a server.
    pub(crate) fn is_banned(&self, guild: Option<GuildId>, user: UserId) -> Result<bool> {
        let Some(guild) = guild else { return Ok(false) };
        let sql = "SELECT 1 FROM bans WHERE user = ? AND guild = ?";
        Ok(self.exists(sql, params![user, guild])? || self.has_sealed_ban(guild, user)?)
    }

    /// False if that was so already.
    pub(crate) fn set_banned(&self, guild: GuildId, user: UserId, banned: bool) -> Result<bool> {
        if self.has_sealed_ban(guild, user)? {
            if !banned {
                let sql = "DELETE FROM sealed_bans WHERE guild = ? AND seal = ?";
                self.run(sql, params![guild, self.seal(guild, user)?.as_ref()])?;
            }
            return Ok(!banned);
        }
        let sql = match banned {
            true => "INSERT OR IGNORE INTO bans (user, guild) VALUES (?, ?)",
            false => "DELETE FROM bans WHERE user = ? AND guild = ?",
        };
        self.changes(sql, params![user, guild])
    }

    /// Stands for the id of someone who was forgotten, so that their ban still holds. It differs from
    /// server to server, so that one person's bans cannot be linked.
    fn seal(&self, guild: GuildId, user: UserId) -> Result<hmac::Tag> {
        self.keyed_hash(&[guild.0, user.0])
    }

    pub(super) fn seal_bans(&self, user: UserId) -> Result<()> {
        for guild in self.column("SELECT guild FROM bans WHERE user = ?", [user])? {
            let sql = "INSERT OR IGNORE INTO sealed_bans (guild, seal) VALUES (?, ?)";
            self.run(sql, params![guild, self.seal(guild, user)?.as_ref()])?;
        }
        Ok(())
    }

    fn has_sealed_ban(&self, guild: GuildId, user: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM sealed_bans WHERE guild = ? AND seal = ?";
        self.exists(sql, params![guild, self.seal(guild, user)?.as_ref()])
    }

    /// The newest live games, challenges and finished games, in that order and `most` of each.
    pub(crate) fn games_in_server(&self, guild: GuildId, most: u32) -> Result<Vec<Game>> {
        let sql = "SELECT id FROM games INDEXED BY games_by_server
                   WHERE guild = ? AND status = ? ORDER BY id DESC LIMIT ?";
        let mut games = Vec::new();
        for status in ["live", "challenge", "over"] {
            games.extend(self.readable_games(sql, params![guild, status, most])?);
        }
        Ok(games)
    }
}
