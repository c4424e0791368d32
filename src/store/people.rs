//! Who is who. Discord's id, a person's names and their DMs' channels are stored here alone.
//!
//! Discord tells whose DM a channel is, so its id is as good as theirs. A game or a post holds minus
//! the id of a row in `private_channels` in its place. That row belongs to the game's players, and
//! goes when either is erased.

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::game::{ChannelId, GameId, GuildId, Person, UserId};

/// Stands for a person in every other table. It names nobody, and so it outlasts their erasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PersonId(pub(super) i64);

impl Tx<'_> {
    /// `None` for a stranger. As a query's parameter that is NULL, which equals nothing.
    pub(super) fn person_id(&self, user: UserId) -> Result<Option<PersonId>> {
        self.row("SELECT id FROM people WHERE discord_id = ?", [user], |row| row.get(0))
    }

    /// Gives a stranger a row.
    pub(crate) fn register(&self, user: UserId) -> Result<PersonId> {
        match self.person_id(user)? {
            Some(known) => Ok(known),
            None => self.value("INSERT INTO people (discord_id) VALUES (?) RETURNING id", [user]),
        }
    }

    /// Like [`Self::register`], and stores the person's name unless they have one in that server.
    pub(super) fn register_in(&self, guild: Option<GuildId>, person: &Person) -> Result<PersonId> {
        let id = self.register(person.id)?;
        let sql = "INSERT OR IGNORE INTO names VALUES (?, ifnull(?, 0), ?)";
        if self.changes(sql, params![id, guild, person.name])? {
            self.rename(guild, person)?;
        }
        Ok(id)
    }

    pub(crate) fn has_outdated_name(
        &self,
        guild: Option<GuildId>,
        person: &Person,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM people LEFT JOIN names ON person = id AND server = ifnull(?, 0)
                   WHERE discord_id = ? AND (name != ? OR username != ?)";
        self.exists(sql, params![guild, person.id, person.name, person.username])
    }

    /// Changes only what is stored already, so that a stranger stays one.
    pub(crate) fn rename(&self, guild: Option<GuildId>, person: &Person) -> Result<()> {
        let id = self.person_id(person.id)?;
        let sql = "UPDATE people SET username = ?2 WHERE id = ?1 AND ?2 NOT IN ('', username)";
        self.run(sql, params![id, person.username])?;
        let sql = "UPDATE names SET name = ?3 WHERE person = ?1 AND server = ifnull(?2, 0)";
        self.run(sql, params![id, guild, person.name])
    }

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

/// Reads a row that was joined with `people` and `names`.
pub(super) fn person(row: &Row<'_>) -> rusqlite::Result<Person> {
    let name = row.get::<_, Option<String>>("name")?.unwrap_or_default();
    Ok(Person { id: row.get("discord_id")?, name, username: row.get("username")? })
}
