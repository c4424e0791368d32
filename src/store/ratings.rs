//! Writing ratings: a result changes them once, and a voided result is taken back.

use rusqlite::{Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::{Pool, Result, Tx};
use crate::game::{Game, GameId, Person, Player, Rating, RatingChange, Time, UserId};
use crate::morris::{ByColor, Color};

/// One player's part in a rated game: all that goes into their new rating, except the old one.
struct Entry {
    id: i64,
    game: GameId,
    color: Color,
    pool: Pool,
    user: UserId,
    at: Time,
    winner: Option<Color>,
    opponent: Rating,
}

impl Tx<'_> {
    /// Brings the ratings in line with a game that is being saved. Doing so again changes nothing.
    pub(super) fn save_ratings(&self, game: &Game) -> Result<()> {
        if !game.terms.rated || game.rating_waived {
            return Ok(());
        }
        if game.line.is_empty() {
            let sql = "UPDATE games SET rated_in = guild WHERE id = ? AND rated_in IS NULL";
            self.run(sql, [game.id])?;
        }
        let Some(outcome) = game.outcome() else { return Ok(()) };
        let stored = self.rows("SELECT * FROM rating_changes WHERE game = ?", [game.id], entry)?;
        match (outcome.has_result(), stored.is_empty()) {
            (true, true) => self.rate(game, outcome.winner)?,
            (false, false) => self.take_back(&stored)?,
            _ => {}
        }
        Ok(())
    }

    /// What the game did to each side's rating. A forgotten player has no change.
    pub(super) fn rating_changes(
        &self,
        game: GameId,
    ) -> rusqlite::Result<ByColor<Option<RatingChange>>> {
        let mut changes = ByColor::default();
        let mut select = self.0.prepare_cached("SELECT * FROM rating_changes WHERE game = ?")?;
        let mut rows = select.query([game])?;
        while let Some(row) = rows.next()? {
            let after = rating(row)?;
            changes[row.get::<_, Color>("color")?] = Some(RatingChange {
                before: row.get::<_, f64>("rating_before")?.round() as i32,
                after: after.points(),
                is_provisional: after.is_provisional(),
            });
        }
        Ok(changes)
    }

    fn rate(&self, game: &Game, winner: Option<Color>) -> Result<()> {
        let guild = self.value("SELECT rated_in FROM games WHERE id = ?", [game.id])?;
        let players = Color::BOTH.map(|color| game.player(color));
        let (Some(guild), [Player::Person(white), Player::Person(black)]) = (guild, players) else {
            return Ok(());
        };
        let pool = self.current_pool(guild, game.variant())?;
        let newest: i64 = self.value("SELECT ifnull(max(id), 0) FROM rating_changes", [])?;
        let (game, at, opponent) = (game.id, game.active_at, Rating::default());
        let entry = |id, color, user| Entry { id, game, color, pool, user, at, winner, opponent };
        self.write_changes(&[
            entry(newest + 1, Color::White, white.id),
            entry(newest + 2, Color::Black, black.id),
        ])?;
        for person in [white, black] {
            self.enrol(pool, person)?;
            self.refresh_standing(pool, person.id)?;
        }
        Ok(())
    }

    /// Removes a game's changes, and rates its players' later games again without it. Their other
    /// opponents keep what they won or lost, so the work is bounded by two people's games.
    fn take_back(&self, voided: &[Entry]) -> Result<()> {
        let mut later = Vec::new();
        for Entry { id, pool, user, .. } in voided {
            self.run("DELETE FROM rating_changes WHERE id = ?", [id])?;
            let sql = "SELECT * FROM rating_changes 
                WHERE user = ? AND guild = ? AND season = ? AND variant = ? AND id > ?";
            later.extend(self.rows(
                sql,
                params![user, pool.guild, pool.season, pool.variant, id],
                entry,
            )?);
        }
        later.sort_by_key(|entry| entry.id);
        for of_one_game in later.chunk_by(|a, b| a.game == b.game) {
            self.write_changes(of_one_game)?;
        }
        voided.iter().try_for_each(|entry| self.refresh_standing(entry.pool, entry.user))
    }

    /// Rates one game for both its players, or for one of them against the entry's `opponent`.
    fn write_changes(&self, entries: &[Entry]) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO rating_changes (id, game, color, guild, season, variant, user, rated_at, winner, opponent_rating, opponent_deviation, rating_before, rating,
                deviation, volatility)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        for own in entries {
            let before = self.rating_before(own)?;
            let opponent = match entries.iter().find(|other| other.color != own.color) {
                Some(other) => self.rating_before(other)?,
                None => own.opponent,
            };
            let Rating(after) = before.after(own.color, opponent, own.winner);
            let Entry { id, game, color, pool, user, at, winner, .. } = own;
            let played =
                params![id, game, color, pool.guild, pool.season, pool.variant, user, at, winner];
            let earlier = params![opponent.0.rating, opponent.0.deviation, before.0.rating];
            let rated = params![after.rating, after.deviation, after.volatility];
            self.run(sql, &*[played, earlier, rated].concat())?;
        }
        Ok(())
    }

    fn rating_before(&self, entry: &Entry) -> Result<Rating> {
        let sql = "SELECT * FROM rating_changes
            WHERE user = ? AND guild = ? AND season = ? AND variant = ? AND id < ? ORDER BY id DESC LIMIT 1";
        let values =
            params![entry.user, entry.pool.guild, entry.pool.season, entry.pool.variant, entry.id];
        Ok(self.row(sql, values, |row| rating_at(row, entry.at))?.unwrap_or_default())
    }

    /// Makes sure of a row for [`Self::refresh_standing`] to fill in, under the newest name.
    fn enrol(&self, pool: Pool, person: &Person) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, 0, 0, 0, 0, 0)";
        self.run(sql, params![pool.guild, pool.season, pool.variant, person.id, person.name])
    }

    /// Copies a player's newest change to the leaderboard, or takes them off it if they have none.
    fn refresh_standing(&self, pool: Pool, user: UserId) -> Result<()> {
        const THEIRS: &str = "guild = ?1 AND season = ?2 AND variant = ?3 AND user = ?4";
        let values = params![pool.guild, pool.season, pool.variant, user];
        if !self.exists(&format!("SELECT 1 FROM rating_changes WHERE {THEIRS}"), values)? {
            return self.run(&format!("DELETE FROM ratings WHERE {THEIRS}"), values);
        }
        let sql = format!(
            "UPDATE ratings SET games = (SELECT count(*) FROM rating_changes WHERE {THEIRS}),
                (rating, deviation, volatility, rated_at) = (
                    SELECT rating, deviation, volatility, rated_at FROM rating_changes
                    WHERE {THEIRS} ORDER BY id DESC LIMIT 1)
            WHERE {THEIRS}"
        );
        self.run(&sql, values)
    }
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        game: row.get("game")?,
        color: row.get("color")?,
        pool: Pool {
            guild: row.get("guild")?,
            season: row.get("season")?,
            variant: row.get("variant")?,
        },
        user: row.get("user")?,
        at: row.get("rated_at")?,
        winner: row.get("winner")?,
        // An opponent's volatility plays no part in one's own new rating.
        opponent: Rating(Glicko2Rating {
            rating: row.get("opponent_rating")?,
            deviation: row.get("opponent_deviation")?,
            ..Glicko2Rating::new()
        }),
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
