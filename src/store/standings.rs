//! Reading how people have done: a server's leaderboard, and one person's history and results.

use rusqlite::{Row, params};

use super::people::person;
use super::ratings::{Pool, rating, rating_at};
use super::{Result, Tx};
use crate::game::{GuildId, Outcome, Person, Rating, Time, UserId};
use crate::morris::{Color, Level, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) person: Person,
    pub(crate) rating: Rating,
    pub(crate) games: u32,
}

/// A number of one person's games that went alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Results {
    pub(crate) side: Color,
    /// The opponent's, if that was the computer.
    pub(crate) level: Option<Level>,
    pub(crate) against_asker: bool,
    /// The winner had a hint or an undo.
    pub(crate) assisted: bool,
    pub(crate) outcome: Outcome,
    pub(crate) games: u32,
}

impl Tx<'_> {
    pub(crate) fn current_season(&self, guild: GuildId) -> Result<u32> {
        self.value("SELECT count(*) + 1 FROM seasons WHERE guild = ?", [guild])
    }

    pub(crate) fn current_pool(&self, guild: GuildId, variant: Variant) -> Result<Pool> {
        Ok(Pool { guild, season: self.current_season(guild)?, variant })
    }

    pub(crate) fn season_ended_at(&self, guild: GuildId, season: u32) -> Result<Option<Time>> {
        let sql = "SELECT ended_at FROM seasons WHERE guild = ? AND season = ?";
        self.row(sql, params![guild, season], |row| row.get(0))
    }

    /// Only the current season can end, so asking twice ends one.
    pub(crate) fn end_season(&self, guild: GuildId, season: u32, now: Time) -> Result<()> {
        let sql = "INSERT INTO seasons SELECT ?1, ?2, ?3
            WHERE ?2 = (SELECT count(*) + 1 FROM seasons WHERE guild = ?1)";
        self.run(sql, params![guild, season, now])
    }

    pub(crate) fn rating_of(&self, pool: Pool, user: UserId) -> Result<Rating> {
        let sql =
            "SELECT * FROM ratings WHERE guild = ? AND season = ? AND variant = ? AND person = ?";
        let values = params![pool.guild, pool.season, pool.variant, self.person_id(user)?];
        Ok(self.row(sql, values, rating)?.unwrap_or_default())
    }

    pub(crate) fn has_ratings(&self, pool: Pool) -> Result<bool> {
        let sql = "SELECT 1 FROM ratings WHERE guild = ? AND season = ? AND variant = ?";
        self.exists(sql, params![pool.guild, pool.season, pool.variant])
    }

    /// Best first, with provisional ratings after settled ones, so that one lucky win tops nothing.
    /// Which those are depends on `now`, so no index can hold the order.
    pub(crate) fn standings(&self, pool: Pool, now: Time) -> Result<Vec<Standing>> {
        let read = |row: &Row<'_>| {
            let person = person(row)?;
            Ok(Standing { person, rating: rating_at(row, now)?, games: row.get("games")? })
        };
        let sql = "SELECT * FROM ratings CROSS JOIN people ON id = ratings.person
            LEFT JOIN names ON names.person = id AND server = guild
            WHERE guild = ? AND season = ? AND variant = ?
            ORDER BY rating DESC, games DESC, discord_id";
        let mut standings = self.rows(sql, params![pool.guild, pool.season, pool.variant], read)?;
        standings.sort_by_key(|standing| standing.rating.is_provisional());
        Ok(standings)
    }

    /// A newcomer's points, and then the person's after each of their rated games.
    pub(crate) fn rating_history(&self, pool: Pool, user: UserId) -> Result<Vec<i32>> {
        let sql = "SELECT rating, deviation, volatility FROM rating_changes
                   INDEXED BY rating_changes_by_person
                   WHERE person = ? AND guild = ? AND season = ? AND variant = ? ORDER BY id";
        let values = params![self.person_id(user)?, pool.guild, pool.season, pool.variant];
        let ratings = self.rows(sql, values, rating)?;
        Ok([Rating::default()].into_iter().chain(ratings).map(Rating::points).collect())
    }

    /// The games of `user` that have a result, as far as `asker` may know of them: all of one's own,
    /// and of someone else's those in this server or, outside a server, those against the asker.
    pub(crate) fn results(
        &self,
        user: UserId,
        asker: UserId,
        guild: Option<GuildId>,
    ) -> Result<Vec<Results>> {
        let sql = "SELECT own.color, other.level, ifnull(other.person = ?2, 0), winner, reason,
                          iif(winner = own.color, own.assisted, other.assisted), count(*)
                   FROM seats AS own CROSS JOIN games ON id = own.game
                   CROSS JOIN seats AS other ON other.game = id AND other.color != own.color
                   WHERE own.person = ?1 AND own.open = 0
                       AND (?1 = ?2 OR guild = ?3 OR (?3 IS NULL AND other.person = ?2))
                   GROUP BY 1, 2, 3, 4, 5, 6";
        let read = |row: &Row<'_>| {
            Ok(Results {
                side: row.get(0)?,
                level: row.get(1)?,
                against_asker: row.get(2)?,
                outcome: Outcome { winner: row.get(3)?, reason: row.get(4)? },
                assisted: row.get(5)?,
                games: row.get(6)?,
            })
        };
        let mut results =
            self.rows(sql, params![self.person_id(user)?, self.person_id(asker)?, guild], read)?;
        results.retain(|results| results.outcome.has_result());
        Ok(results)
    }
}
