//! The link from a rematch to the game before it.

use rusqlite::{Row, params};

use super::{StoreError, Tx};
use crate::game::{Game, GameId, Series};
use crate::morris::{ByColor, Color};

impl Tx<'_> {
    /// The rematch of `previous` that is on offer or has begun.
    pub(crate) fn rematch_of(&self, previous: GameId) -> Result<Option<Game>, StoreError> {
        // Another can be offered only when the last came to nothing, so the newest decides.
        let sql = "SELECT max(id) FROM games WHERE rematch_of = ?";
        let newest: Option<GameId> =
            self.0.prepare_cached(sql)?.query_row([previous], |row| row.get(0))?;
        let game = newest.map(|id| self.game(id)).transpose()?.flatten();
        Ok(game.filter(|game| game.has_begun() || game.outcome().is_none()))
    }

    pub(crate) fn save_series(&self, game: &Game) -> Result<(), StoreError> {
        let Some(Series { previous, half_points }) = game.series else { return Ok(()) };
        let sql = "UPDATE games SET rematch_of = ?, white_half_points = ?, black_half_points = ?
                   WHERE id = ?";
        let [white, black] = Color::BOTH.map(|color| half_points[color]);
        self.0.prepare_cached(sql)?.execute(params![previous, white, black, game.id])?;
        Ok(())
    }
}

pub(super) fn series(row: &Row<'_>) -> rusqlite::Result<Option<Series>> {
    let Some(previous) = row.get("rematch_of")? else { return Ok(None) };
    let half_points = ByColor::new(row.get("white_half_points")?, row.get("black_half_points")?);
    Ok(Some(Series { previous, half_points }))
}
