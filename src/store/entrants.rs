//! Who takes part in a tournament, and how they have done.

use rusqlite::{Row, params};

use super::people::person;
use super::{PersonId, Result, Tx};
use crate::game::{GuildId, TournamentId, UserId};
use crate::tournament::{Entrant, Tournament};

/// In place of someone who was erased. Their row stays, so that a removal still places them last.
const NOBODY: PersonId = PersonId(0);

/// How a person has done in finished tournaments.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Honours {
    pub(crate) played: u32,
    pub(crate) won: u32,
    /// Wins included.
    pub(crate) podiums: u32,
}

impl Tx<'_> {
    /// Fills in each seed that has a row.
    pub(super) fn load_entrants(&self, tournament: &mut Tournament) -> Result<()> {
        let sql = "SELECT * FROM entrants LEFT JOIN people ON id = entrants.person
            LEFT JOIN names ON names.person = id AND server = ? WHERE tournament = ?";
        for (seed, entrant) in self.rows(sql, params![tournament.guild, tournament.id], entrant)? {
            if let Some(place) = tournament.entrants.get_mut(seed) {
                *place = entrant;
            }
        }
        Ok(())
    }

    pub(super) fn save_entrants(&self, before: &Tournament, after: &Tournament) -> Result<()> {
        let sql = "DELETE FROM entrants WHERE tournament = ? AND seed >= ?";
        self.run(sql, params![after.id, after.entrants.len() as i64])?;
        let sql = "INSERT OR REPLACE INTO entrants
                (tournament, seed, person, rating, presence, late, absences)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        let is_changed =
            |&(seed, it): &(i64, &Entrant)| before.entrants.get(seed as usize) != Some(it);
        for (seed, entrant) in (0..).zip(&after.entrants).filter(is_changed) {
            let Entrant { person, rating, presence, is_late, absences } = entrant;
            let register = |person| self.register_in(Some(after.guild), person);
            let person = person.as_ref().map_or(Ok(NOBODY), register)?;
            self.run(sql, params![after.id, seed, person, rating, presence, is_late, absences])?;
        }
        Ok(())
    }

    /// Stores the final places, so that statistics read no pairings.
    pub(super) fn close_entries(&self, over: &Tournament) -> Result<()> {
        self.run("DELETE FROM hashed_removals WHERE tournament = ?", [over.id])?;
        self.run("UPDATE entrants SET rank = NULL WHERE tournament = ?", [over.id])?;
        let sql = "UPDATE entrants SET rank = ? WHERE tournament = ? AND seed = ?";
        for place in over.final_places() {
            self.run(sql, params![place.rank as i64, over.id, place.seed as i64])?;
        }
        Ok(())
    }

    /// Takes a person off their entries. A removal from an open tournament is kept as a keyed hash.
    pub(super) fn anonymise_entries(&self, user: UserId, person: PersonId) -> Result<()> {
        let sql = "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament
            WHERE person = ? AND presence = 'removed' AND stage != 'over'";
        for id in self.column::<TournamentId>(sql, [person])? {
            let hash = self.keyed_hash(&[id.0.cast_unsigned(), user.0])?;
            self.run("INSERT OR IGNORE INTO hashed_removals VALUES (?, ?)", params![id, hash])?;
        }
        self.run("UPDATE entrants SET person = ?, rating = 0 WHERE person = ?", [NOBODY, person])
    }

    /// Whether the person was removed from the tournament before they were erased.
    pub(crate) fn has_hashed_removal(&self, id: TournamentId, user: UserId) -> Result<bool> {
        let hash = self.keyed_hash(&[id.0.cast_unsigned(), user.0])?;
        let sql = "SELECT 1 FROM hashed_removals WHERE tournament = ? AND hash = ?";
        self.exists(sql, params![id, hash])
    }

    /// In one server, or else in all.
    pub(crate) fn open_tournaments_of(
        &self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament
            WHERE person = ?1 AND stage != 'over' AND guild = ifnull(?2, guild)";
        self.column(sql, params![self.person_id(user)?, guild])
    }

    /// In one server, or else in all.
    pub(crate) fn honours(&self, user: UserId, guild: Option<GuildId>) -> Result<Option<Honours>> {
        let sql = "SELECT count(*), sum(rank = 1), sum(rank <= 3)
            FROM entrants CROSS JOIN tournaments ON id = tournament
            WHERE person = ?1 AND rank IS NOT NULL AND guild = ifnull(?2, guild) GROUP BY person";
        let read = |row: &Row<'_>| {
            Ok(Honours { played: row.get(0)?, won: row.get(1)?, podiums: row.get(2)? })
        };
        self.row(sql, params![self.person_id(user)?, guild], read)
    }
}

fn entrant(row: &Row<'_>) -> rusqlite::Result<(usize, Entrant)> {
    let entrant = Entrant {
        person: row.get::<_, Option<UserId>>("discord_id")?.map(|_| person(row)).transpose()?,
        rating: row.get("rating")?,
        presence: row.get("presence")?,
        is_late: row.get("late")?,
        absences: row.get("absences")?,
    };
    Ok((row.get::<_, u32>("seed")? as usize, entrant))
}
