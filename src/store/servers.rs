//! What a server's admins have decided: its settings and its bans.

use rusqlite::{Row, params};

use super::{PersonId, Result, Tx};
use crate::game::{ChannelId, Game, GameId, GuildId, Person, UserId, Viewpoint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServerSettings {
    /// Each game gets a thread of its own.
    pub(crate) threads: bool,
    pub(crate) allows_rated: bool,
    /// For boards, in place of the language that Discord gives for the server.
    pub(crate) language: Option<String>,
    /// The one channel for public posts.
    pub(crate) channel: Option<ChannelId>,
    pub(crate) daily_puzzle: Option<DailyPuzzle>,
    /// The name of the zone for times that are typed without one.
    pub(crate) time_zone: Option<String>,
}

/// Where and in which language it was asked for. The server's channel and language come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DailyPuzzle {
    pub(crate) channel: ChannelId,
    pub(crate) locale: String,
}

pub(crate) struct Bans {
    /// A ban from before names were kept has none.
    pub(crate) members: Vec<(UserId, Option<String>)>,
    /// How many more are of people who asked to be forgotten.
    pub(crate) forgotten: u32,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            threads: false,
            allows_rated: true,
            language: None,
            channel: None,
            daily_puzzle: None,
            time_zone: None,
        }
    }
}

impl ServerSettings {
    /// As it is posted.
    pub(crate) fn effective_puzzle(&self) -> Option<DailyPuzzle> {
        let DailyPuzzle { channel, locale } = self.daily_puzzle.clone()?;
        let locale = self.language.clone().unwrap_or(locale);
        Some(DailyPuzzle { channel: self.channel.unwrap_or(channel), locale })
    }
}

impl Tx<'_> {
    pub(crate) fn server_settings(&self, guild: GuildId) -> Result<ServerSettings> {
        let read = |row: &Row<'_>| {
            let puzzle = Option::zip(row.get("puzzle_channel")?, row.get("puzzle_locale")?);
            Ok(ServerSettings {
                threads: row.get("threads")?,
                allows_rated: row.get("allows_rated")?,
                language: row.get("language")?,
                channel: row.get("only_channel")?,
                daily_puzzle: puzzle.map(|(channel, locale)| DailyPuzzle { channel, locale }),
                time_zone: row.get("time_zone")?,
            })
        };
        Ok(self.row("SELECT * FROM servers WHERE guild = ?", [guild], read)?.unwrap_or_default())
    }

    pub(crate) fn save_server_settings(
        &self,
        guild: GuildId,
        settings: &ServerSettings,
    ) -> Result<()> {
        let sql = "INSERT INTO servers
                (guild, threads, allows_rated, language, only_channel, puzzle_channel, puzzle_locale,
                 time_zone)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
            ON CONFLICT DO UPDATE SET threads = ?2, allows_rated = ?3, language = ?4,
                only_channel = ?5, puzzle_channel = ?6, puzzle_locale = ?7, time_zone = ?8";
        let ServerSettings { threads, allows_rated, language, channel, daily_puzzle, time_zone } =
            settings;
        let (posted_in, locale) = daily_puzzle.as_ref().map(|it| (it.channel, &it.locale)).unzip();
        let values =
            params![guild, threads, allows_rated, language, channel, posted_in, locale, time_zone];
        self.run(sql, values)
    }

    /// The server's one channel for public posts, unless `viewpoint` is in it or in one of its threads.
    pub(crate) fn channel_elsewhere(&self, viewpoint: &Viewpoint) -> Result<Option<ChannelId>> {
        let Some(guild) = viewpoint.place.guild else { return Ok(None) };
        let is_elsewhere =
            |only: &ChannelId| *only != viewpoint.place.channel && Some(*only) != viewpoint.parent;
        Ok(self.server_settings(guild)?.channel.filter(is_elsewhere))
    }

    pub(crate) fn servers_awaiting_puzzle(&self, day: u32) -> Result<Vec<GuildId>> {
        let sql = "SELECT guild FROM servers WHERE puzzle_channel IS NOT NULL AND puzzle_day < ?";
        self.column(sql, [day])
    }

    pub(crate) fn note_puzzle_day(&self, guild: GuildId, day: u32) -> Result<()> {
        self.run("UPDATE servers SET puzzle_day = ? WHERE guild = ?", params![day, guild])
    }

    pub(crate) fn bans(&self, guild: GuildId) -> Result<Bans> {
        let sql = "SELECT discord_id, name FROM bans CROSS JOIN people ON id = bans.person
                   LEFT JOIN names ON names.person = id AND server = guild
                   WHERE guild = ? ORDER BY name COLLATE NOCASE, discord_id";
        Ok(Bans {
            members: self.rows(sql, [guild], |row| row.try_into())?,
            forgotten: self.value("SELECT count(*) FROM hashed_bans WHERE guild = ?", [guild])?,
        })
    }

    /// Nobody is banned outside a server.
    pub(crate) fn is_banned(&self, guild: Option<GuildId>, user: UserId) -> Result<bool> {
        let Some(guild) = guild else { return Ok(false) };
        let sql = "SELECT 1 FROM bans WHERE guild = ?1 AND person = ?2
            UNION ALL SELECT 1 FROM hashed_bans WHERE guild = ?1 AND hash = ?3";
        self.exists(sql, params![guild, self.person_id(user)?, self.ban_hash(guild, user)?])
    }

    /// False if that was so already.
    pub(crate) fn ban(&self, guild: GuildId, member: &Person) -> Result<bool> {
        let sql = "SELECT 1 FROM hashed_bans WHERE guild = ? AND hash = ?";
        if self.exists(sql, params![guild, self.ban_hash(guild, member.id)?])? {
            return Ok(false);
        }
        self.rename(Some(guild), member)?;
        let person = self.register_in(Some(guild), member)?;
        self.changes("INSERT OR IGNORE INTO bans VALUES (?, ?)", params![person, guild])
    }

    /// False if there was no ban.
    pub(crate) fn unban(&self, guild: GuildId, user: UserId) -> Result<bool> {
        let hashed = "DELETE FROM hashed_bans WHERE guild = ? AND hash = ?";
        let named = "DELETE FROM bans WHERE guild = ? AND person = ?";
        Ok(self.changes(hashed, params![guild, self.ban_hash(guild, user)?])?
            || self.changes(named, params![guild, self.person_id(user)?])?)
    }

    /// Stands for the id of someone who was forgotten, so that their ban still holds. It differs from
    /// server to server, so that one person's bans cannot be linked.
    fn ban_hash(&self, guild: GuildId, user: UserId) -> Result<Vec<u8>> {
        self.keyed_hash(&[guild.0, user.0])
    }

    pub(super) fn hash_bans(&self, user: UserId, person: PersonId) -> Result<()> {
        for guild in self.column("SELECT guild FROM bans WHERE person = ?", [person])? {
            let sql = "INSERT OR IGNORE INTO hashed_bans (guild, hash) VALUES (?, ?)";
            self.run(sql, params![guild, self.ban_hash(guild, user)?])?;
        }
        Ok(())
    }

    /// Those that are not private, oldest first.
    pub(crate) fn public_games_in_server(
        &self,
        guild: GuildId,
        after: GameId,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY games_by_server
            WHERE guild = ? AND status IN ('live', 'over') AND id > ? AND NOT private ORDER BY id";
        self.column(sql, params![guild, after])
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
