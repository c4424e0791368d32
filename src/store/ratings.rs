//! What each rated game did to its players' ratings, and each player's newest rating.

use rusqlite::{Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::{PersonId, Result, Tx};
use crate::game::{Game, GameId, GuildId, Rating, RatingChange, ShownRating, Time};
use crate::morris::{ByColor, Color, Variant};

/// The games that are rated against each other: those of one variant that ended in one season of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pool {
    pub(crate) guild: GuildId,
    /// From 1.
    pub(crate) season: u32,
    pub(crate) variant: Variant,
}

/// One player's part in a rated game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatingEntry {
    /// Ids follow the order in which games were rated.
    pub(crate) id: i64,
    pub(crate) game: GameId,
    pub(crate) color: Color,
    pub(crate) pool: Pool,
    pub(crate) person: PersonId,
    pub(crate) at: Time,
    pub(crate) winner: Option<Color>,
    /// Without its volatility, which plays no part in one's own new rating.
    pub(crate) opponent: Rating,
    pub(crate) points_before: f64,
    pub(crate) after: Rating,
}

impl Tx<'_> {
    /// What the game did to each side's rating. A former player's change is not shown.
    pub(super) fn rating_changes(
        &self,
        game: GameId,
    ) -> rusqlite::Result<ByColor<Option<RatingChange>>> {
        let mut changes = ByColor::default();
        let sql =
            "SELECT * FROM rating_changes WHERE game = ? AND +person IN (SELECT id FROM people)";
        let mut select = self.0.prepare_cached(sql)?;
        for entry in select.query_map([game], entry)? {
            let RatingEntry { color, points_before, after, .. } = entry?;
            changes[color] = Some(RatingChange {
                before: points_before.round() as i32,
                after: after.points(),
                is_provisional: after.is_provisional(),
            });
        }
        Ok(changes)
    }

    /// Of a live game between people. In a casual one, someone who has no rating there gets none.
    pub(super) fn present_ratings(
        &self,
        game: &Game,
    ) -> rusqlite::Result<ByColor<Option<ShownRating>>> {
        if !game.is_live() || game.computer().is_some() || game.place.guild.is_none() {
            return Ok(ByColor::default());
        }
        let sql = "SELECT color, ratings.* FROM seats CROSS JOIN ratings USING (person)
            WHERE game = ?1 AND guild = ?2 AND variant = ?3
            AND season = (SELECT count(*) + 1 FROM seasons WHERE guild = ?2)";
        let mut present = ByColor::from_fn(|_| game.terms.rated.then(|| Rating::default().into()));
        let mut select = self.0.prepare_cached(sql)?;
        let mut rows = select.query(params![game.id, game.place.guild, game.variant()])?;
        while let Some(row) = rows.next()? {
            present[row.get::<_, Color>("color")?] =
                Some(rating_at(row, game.wait.began_at)?.into());
        }
        Ok(present)
    }

    /// The server whose ratings a game counts for, which stays the same if the game moves.
    pub(crate) fn rated_in(&self, game: GameId) -> Result<Option<GuildId>> {
        self.value("SELECT rated_in FROM games WHERE id = ?", [game])
    }

    pub(crate) fn rating_entries(&self, game: GameId) -> Result<Vec<RatingEntry>> {
        self.rows("SELECT * FROM rating_changes WHERE game = ? ORDER BY id", [game], entry)
    }

    /// From the entry with the id `first` on, in order.
    pub(crate) fn rating_entries_from(
        &self,
        pool: Pool,
        first: i64,
        most: usize,
    ) -> Result<Vec<RatingEntry>> {
        let sql = "SELECT * FROM rating_changes
                   WHERE guild = ? AND season = ? AND variant = ? AND id >= ? ORDER BY id LIMIT ?";
        self.rows(sql, params![pool.guild, pool.season, pool.variant, first, most as i64], entry)
    }

    /// The same player's entry before this one.
    pub(crate) fn earlier_rating_entry(&self, later: &RatingEntry) -> Result<Option<RatingEntry>> {
        let sql = "SELECT * FROM rating_changes INDEXED BY rating_changes_by_person
                   WHERE person = ? AND guild = ? AND season = ? AND variant = ? AND id < ?
                   ORDER BY id DESC LIMIT 1";
        let RatingEntry { person, pool, id, .. } = later;
        self.row(sql, params![person, pool.guild, pool.season, pool.variant, id], entry)
    }

    pub(crate) fn next_rating_id(&self) -> Result<i64> {
        self.value("SELECT ifnull(max(id), 0) + 1 FROM rating_changes", [])
    }

    pub(crate) fn save_rating_entry(&self, entry: &RatingEntry) -> Result<()> {
        let sql = "INSERT INTO rating_changes (id, game, color, guild, season, variant, person,
                       rated_at, winner, opponent_rating, opponent_deviation, rating_before, rating,
                       deviation, volatility)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT (id) DO UPDATE SET (opponent_rating, opponent_deviation,
                       rating_before, rating, deviation, volatility) = (?10, ?11, ?12, ?13, ?14, ?15)";
        let RatingEntry { id, game, color, pool, person, at, winner, .. } = entry;
        let (Rating(opponent), Rating(after)) = (entry.opponent, entry.after);
        let played =
            params![id, game, color, pool.guild, pool.season, pool.variant, person, at, winner];
        let before = params![opponent.rating, opponent.deviation, entry.points_before];
        let rated = params![after.rating, after.deviation, after.volatility];
        self.run(sql, &*[played, before, rated].concat())
    }

    pub(crate) fn delete_rating_entries(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM rating_changes WHERE game = ?", [game])
    }

    pub(crate) fn correct_rating_entries(&self, game: GameId, winner: Option<Color>) -> Result<()> {
        self.run("UPDATE rating_changes SET winner = ? WHERE game = ?", params![winner, game])
    }

    /// Notes that the pool's ratings are out of date from the entry `first` on.
    pub(crate) fn mark_for_rating(&self, pool: Pool, first: i64) -> Result<()> {
        let sql = "INSERT INTO pools_to_rate VALUES (?, ?, ?, ?4)
                   ON CONFLICT DO UPDATE SET first = min(first, ?4)";
        self.run(sql, params![pool.guild, pool.season, pool.variant, first])
    }

    pub(crate) fn has_pools_to_rate(&self) -> Result<bool> {
        self.exists("SELECT 1 FROM pools_to_rate", [])
    }

    /// One pool that is out of date, and from which entry on. Its mark goes.
    pub(crate) fn take_pool_to_rate(&self) -> Result<Option<(Pool, i64)>> {
        let sql = "DELETE FROM pools_to_rate WHERE (guild, season, variant)
                       = (SELECT guild, season, variant FROM pools_to_rate LIMIT 1) RETURNING *";
        self.row(sql, [], |row| Ok((pool(row)?, row.get("first")?)))
    }

    /// Copies a player's newest entry to the leaderboard. One who has none, or was erased, is left off.
    pub(crate) fn refresh_standing(&self, pool: Pool, person: PersonId) -> Result<()> {
        const THEIRS: &str = "guild = ?1 AND season = ?2 AND variant = ?3 AND person = ?4";
        let values = params![pool.guild, pool.season, pool.variant, person];
        self.run(&format!("DELETE FROM ratings WHERE {THEIRS}"), values)?;
        let sql = format!(
            "INSERT INTO ratings
             SELECT ?1, ?2, ?3, ?4, count(*) OVER (), rating, deviation, volatility, rated_at
             FROM rating_changes INDEXED BY rating_changes_by_person
             WHERE {THEIRS} AND ?4 IN (SELECT id FROM people) ORDER BY id DESC LIMIT 1"
        );
        self.run(&sql, values)
    }
}

fn pool(row: &Row<'_>) -> rusqlite::Result<Pool> {
    Ok(Pool { guild: row.get("guild")?, season: row.get("season")?, variant: row.get("variant")? })
}

fn entry(row: &Row<'_>) -> rusqlite::Result<RatingEntry> {
    Ok(RatingEntry {
        id: row.get("id")?,
        game: row.get("game")?,
        color: row.get("color")?,
        pool: pool(row)?,
        person: row.get("person")?,
        at: row.get("rated_at")?,
        winner: row.get("winner")?,
        opponent: Rating(Glicko2Rating {
            rating: row.get("opponent_rating")?,
            deviation: row.get("opponent_deviation")?,
            ..Glicko2Rating::new()
        }),
        points_before: row.get("rating_before")?,
        after: rating(row)?,
    })
}

pub(super) fn rating(row: &Row<'_>) -> rusqlite::Result<Rating> {
    Ok(Rating(Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    }))
}

/// The row's rating, with the idle time up to `now` counted in.
pub(super) fn rating_at(row: &Row<'_>, now: Time) -> rusqlite::Result<Rating> {
    Ok(rating(row)?.idle(row.get("rated_at")?, now))
}
