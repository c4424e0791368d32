//! Who is who. Discord's id and a person's names are stored here alone.

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::game::{GuildId, Person, UserId};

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
}

/// Reads a row that was joined with `people` and `names`.
pub(super) fn person(row: &Row<'_>) -> rusqlite::Result<Person> {
    let name = row.get::<_, Option<String>>("name")?.unwrap_or_default();
    Ok(Person { id: row.get("discord_id")?, name, username: row.get("username")? })
}
