//! Writing ratings: a result changes them once, and a voided result is taken back.

use rusqlite::{OptionalExtension, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::{StoreError, Tx};
use crate::game::{Game, GameId, GuildId, Person, Player, Rating, RatingChange, Time, UserId};
use crate::morris::{ByColor, Color};

/// One player's part in a rated game: all that goes into their new rating, except the old one.
struct Entry {
    id: i64,
    game: GameId,
    color: Color,
    guild: GuildId,
    user: UserId,
    at: Time,
    winner: Option<Color>,
    opponent: Rating,
}

impl Tx<'_> {
    /// Brings the ratings in line with a game that is being saved. Doing so again changes nothing.
    pub(super) fn save_ratings(&self, game: &Game) -> Result<(), StoreError> {
        if !game.terms.rated || game.rating_waived {
            return Ok(());
        }
        if game.line.is_empty() {
            let sql = "UPDATE games SET rated_in = guild WHERE id = ? AND rated_in IS NULL";
            self.0.prepare_cached(sql)?.execute([game.id])?;
        }
        let Some(outcome) = game.outcome() else { return Ok(()) };
        let stored = self.entries_of(game.id)?;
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

    fn rate(&self, game: &Game, winner: Option<Color>) -> rusqlite::Result<()> {
        let mut select = self.0.prepare_cached("SELECT rated_in FROM games WHERE id = ?")?;
        let (Some(guild), Player::Person(white), Player::Person(black)) = (
            select.query_row([game.id], |row| row.get(0))?,
            game.player(Color::White),
            game.player(Color::Black),
        ) else {
            return Ok(());
        };
        let mut select = self.0.prepare_cached("SELECT ifnull(max(id), 0) FROM rating_changes")?;
        let newest: i64 = select.query_row([], |row| row.get(0))?;
        let entries =
            [(1, Color::White, white), (2, Color::Black, black)].map(|(offset, color, person)| {
                Entry {
                    id: newest + offset,
                    game: game.id,
                    color,
                    guild,
                    user: person.id,
                    at: game.active_at,
                    winner,
                    opponent: Rating::default(),
                }
            });
        self.write_changes(&entries)?;
        for person in [white, black] {
            self.enrol(guild, person)?;
            self.refresh_standing(guild, person.id)?;
        }
        Ok(())
    }

    /// Removes a game's changes, and rates its players' later games again without it. Their other
    /// opponents keep what they won or lost, so the work is bounded by two people's games.
    fn take_back(&self, voided: &[Entry]) -> rusqlite::Result<()> {
        let mut later = Vec::new();
        for Entry { id, guild, user, .. } in voided {
            self.0.prepare_cached("DELETE FROM rating_changes WHERE id = ?")?.execute([id])?;
            let sql = "SELECT * FROM rating_changes WHERE user = ? AND guild = ? AND id > ?";
            for entry in self.0.prepare_cached(sql)?.query_map(params![user, guild, id], entry)? {
                later.push(entry?);
            }
        }
        later.sort_by_key(|entry| entry.id);
        for of_one_game in later.chunk_by(|a, b| a.game == b.game) {
            self.write_changes(of_one_game)?;
        }
        voided.iter().try_for_each(|entry| self.refresh_standing(entry.guild, entry.user))
    }

    fn entries_of(&self, game: GameId) -> rusqlite::Result<Vec<Entry>> {
        let mut select = self.0.prepare_cached("SELECT * FROM rating_changes WHERE game = ?")?;
        select.query_map([game], entry)?.collect()
    }

    /// Rates one game for both its players, or for one of them against the entry's `opponent`.
    fn write_changes(&self, entries: &[Entry]) -> rusqlite::Result<()> {
        let sql = "INSERT OR REPLACE INTO rating_changes (id, game, color, guild, user, rated_at,
                       winner, opponent_rating, opponent_deviation, rating_before,
                       rating, deviation, volatility)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        for own in entries {
            let before = self.rating_before(own)?;
            let opponent = match entries.iter().find(|other| other.color != own.color) {
                Some(other) => self.rating_before(other)?,
                None => own.opponent,
            };
            let Rating(after) = before.after(own.color, opponent, own.winner);
            self.0.prepare_cached(sql)?.execute(params![
                own.id,
                own.game,
                own.color,
                own.guild,
                own.user,
                own.at,
                own.winner,
                opponent.0.rating,
                opponent.0.deviation,
                before.0.rating,
                after.rating,
                after.deviation,
                after.volatility,
            ])?;
        }
        Ok(())
    }

    fn rating_before(&self, entry: &Entry) -> rusqlite::Result<Rating> {
        let sql = "SELECT * FROM rating_changes WHERE user = ? AND guild = ? AND id < ?
                   ORDER BY id DESC LIMIT 1";
        let values = params![entry.user, entry.guild, entry.id];
        let last = self.0.prepare_cached(sql)?.query_row(values, |row| rating_at(row, entry.at));
        Ok(last.optional()?.unwrap_or_default())
    }

    /// Makes sure of a row for [`Self::refresh_standing`] to fill in, under the newest name.
    fn enrol(&self, guild: GuildId, person: &Person) -> rusqlite::Result<()> {
        let sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, 0, 0, 0, 0, 0)";
        self.0.prepare_cached(sql)?.execute(params![guild, person.id, person.name]).map(drop)
    }

    /// Copies a player's newest change to the leaderboard, or takes them off it if they have none.
    fn refresh_standing(&self, guild: GuildId, user: UserId) -> rusqlite::Result<()> {
        let sql = "SELECT count(*) FROM rating_changes WHERE guild = ? AND user = ?";
        let games: u32 =
            self.0.prepare_cached(sql)?.query_row(params![guild, user], |row| row.get(0))?;
        if games == 0 {
            let sql = "DELETE FROM ratings WHERE guild = ? AND user = ?";
            return self.0.prepare_cached(sql)?.execute(params![guild, user]).map(drop);
        }
        let sql = "UPDATE ratings SET games = ?3, (rating, deviation, volatility, rated_at) = (
                       SELECT rating, deviation, volatility, rated_at FROM rating_changes
                       WHERE guild = ?1 AND user = ?2 ORDER BY id DESC LIMIT 1)
                   WHERE guild = ?1 AND user = ?2";
        self.0.prepare_cached(sql)?.execute(params![guild, user, games]).map(drop)
    }
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        game: row.get("game")?,
        color: row.get("color")?,
        guild: row.get("guild")?,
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
