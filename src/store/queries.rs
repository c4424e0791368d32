//! Finding games. Every query runs on an index, so finished games cost nothing.

use std::time::Duration;

use rusqlite::{Params, params};

use super::{Result, StoreError, Tx};
use crate::game::{Game, GameId, InteractionId, Moment, Time, Uptime, UserId, Viewpoint};

/// Discord cannot deliver an interaction again after this long.
const REDELIVERY_WINDOW: Duration = Duration::from_secs(3600);

/// Discord's three seconds for an answer, and a little for storing that it arrived.
const FIRST_MESSAGE_TIME: Duration = Duration::from_secs(4);

impl Tx<'_> {
    pub(super) fn readable_games(&self, sql: &str, values: impl Params) -> Result<Vec<Game>> {
        self.readable(self.column(sql, values)?)
    }

    /// One unreadable game must not hide the others.
    pub(crate) fn readable(&self, ids: Vec<GameId>) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for id in ids {
            match self.game(id) {
                Err(error @ StoreError::Unreadable(..)) => tracing::warn!(%error, "game left out"),
                loaded => games.extend(loaded?),
            }
        }
        Ok(games)
    }

    /// A person's live games and open challenges, oldest first.
    pub(crate) fn open_games_of(&self, user: UserId) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats WHERE person = ? AND open = 1 ORDER BY game";
        self.readable_games(sql, [self.person_id(user)?])
    }

    /// Newest first, without challenges that came to nothing.
    pub(crate) fn finished_games_of(&self, user: UserId, most: u32) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats WHERE person = ? AND open = 0 ORDER BY game DESC LIMIT ?";
        let mut games = self.readable_games(sql, params![self.person_id(user)?, most])?;
        games.retain(Game::has_begun);
        Ok(games)
    }

    /// The played games of `user` that can be seen from `viewpoint`, newest first. One's own
    /// include one's imports.
    pub(crate) fn past_games(
        &self,
        user: UserId,
        viewpoint: &Viewpoint,
        skipped: u32,
        most: u32,
    ) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats AS own CROSS JOIN games ON id = own.game
                   WHERE own.person = ?1 AND own.open = 0
                       AND reason NOT IN ('declined', 'withdrawn', 'expired', 'cancelled')
                       AND (NOT private AND channel IN (SELECT ?3 UNION ALL SELECT ?4
                                UNION ALL SELECT -id FROM private_channels WHERE discord_id = ?3)
                            OR EXISTS (SELECT 1 FROM seats WHERE game = id AND person = ?2))
            UNION ALL SELECT game FROM imports WHERE person = ?1 AND ?1 = ?2
            ORDER BY game DESC LIMIT ?5 OFFSET ?6";
        let Viewpoint { user: asker, place, parent } = viewpoint;
        let (user, asker) = (self.person_id(user)?, self.person_id(*asker)?);
        self.readable_games(sql, params![user, asker, place.channel, parent, most, skipped])
    }

    /// Whether the person has started, or moved in, any other game.
    pub(crate) fn has_played_before(&self, user: UserId, game: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM seats CROSS JOIN games ON id = game
                   WHERE person = ? AND game != ? AND (color = host OR step > 0)";
        self.exists(sql, params![self.person_id(user)?, game])
    }

    /// The unfinished games in a channel, and in its parent if it is a public thread. Newest first.
    pub(crate) fn open_games_seen_from(
        &self,
        viewpoint: &Viewpoint,
        most: u32,
    ) -> Result<Vec<Game>> {
        let sql = "SELECT id FROM games INDEXED BY games_open_by_channel
                   WHERE channel IN (SELECT ?1 UNION ALL SELECT ?2
                           UNION ALL SELECT -id FROM private_channels WHERE discord_id = ?1)
                       AND status != 'over' AND NOT private
                   ORDER BY id DESC LIMIT ?3";
        self.readable_games(sql, params![viewpoint.place.channel, viewpoint.parent, most])
    }

    pub(crate) fn live_revisions(&self) -> Result<Vec<(GameId, u32)>> {
        let sql = "SELECT id, revision FROM games INDEXED BY games_open_by_channel
                   WHERE status != 'over' AND status = 'live'";
        self.rows(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub(crate) fn is_live_at(&self, game: GameId, step: u32) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE id = ? AND step = ? AND status = 'live'";
        self.exists(sql, params![game, step])
    }

    /// The rematch of `previous` that is on offer or has begun.
    pub(crate) fn rematch_of(&self, previous: GameId) -> Result<Option<Game>> {
        // Another can be offered only when the last came to nothing, so the newest decides.
        let sql = "SELECT max(id) FROM games WHERE rematch_of = ?";
        let newest: Option<GameId> = self.value(sql, [previous])?;
        let game = newest.map(|id| self.game(id)).transpose()?.flatten();
        Ok(game.filter(|game| game.has_begun() || game.outcome().is_none()))
    }

    /// A page of all games, oldest first.
    pub(crate) fn ids_after(&self, last: GameId, most: u32) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?", params![last, most])
    }

    pub(crate) fn games_to_wake(&self, by: Uptime) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at", [by])
    }

    pub(crate) fn wake_again(&self, id: GameId, at: Option<Uptime>) -> Result<()> {
        self.run("UPDATE games SET wake_at = ? WHERE id = ?", params![at, id])
    }

    /// Whether the game's first message failed to reach chat. One still on its way counts as seen.
    pub(crate) fn is_unseen(&self, game: GameId, now: Time) -> Result<bool> {
        let sql = "SELECT 1 FROM games
                   WHERE id = ? AND NOT seen AND (paint_at IS NULL OR created_at < ?)";
        self.exists(sql, params![game, now.before(FIRST_MESSAGE_TIME)])
    }

    /// A person's open games in two lists: those that reached chat, and those that nobody saw.
    pub(crate) fn seen_and_unseen_games_of(
        &self,
        user: UserId,
        now: Time,
    ) -> Result<[Vec<Game>; 2]> {
        let mut lists = [Vec::new(), Vec::new()];
        for game in self.open_games_of(user)? {
            lists[usize::from(self.is_unseen(game.id, now)?)].push(game);
        }
        Ok(lists)
    }

    /// Keeps both sweeps away from an unreadable game for a while.
    pub(crate) fn postpone(&self, id: GameId, until: Moment) -> Result<()> {
        let sql = "UPDATE games SET wake_at = ?, paint_at = ? WHERE id = ?";
        self.run(sql, params![until.uptime, until.time, id])
    }

    /// Records that an interaction takes effect. False if it already has.
    pub(crate) fn claim(&self, interaction: InteractionId, now: Time) -> Result<bool> {
        self.run("DELETE FROM handled WHERE handled_at < ?", [now.before(REDELIVERY_WINDOW)])?;
        self.changes("INSERT OR IGNORE INTO handled VALUES (?, ?)", params![interaction, now])
    }
}
