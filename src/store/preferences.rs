//! What follows a person to every server: preferences, and Adaptive's rating.

use rusqlite::{OptionalExtension, Row, params};
use strum::{Display, EnumString, IntoStaticStr};

use super::{Result, Tx};
use crate::game::{AdaptiveRating, GameId, Theme, UserId};

/// Where a person is told that it is their turn. The names are stored, and travel in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reminders {
    #[default]
    Channel,
    Dm,
    Off,
}

/// The buttons on which a person moves. The names are stored, and travel in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layout {
    #[default]
    Keypad,
    /// Only what can be played now, which still makes sense where rows wrap.
    Compact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) reminders: Reminders,
    pub(crate) refuses_challenges: bool,
    pub(crate) confirms_moves: bool,
    pub(crate) layout: Layout,
    pub(crate) theme: Theme,
}

impl Tx<'_> {
    pub(crate) fn preferences(&self, user: UserId) -> Result<Preferences> {
        let read = |row: &Row<'_>| {
            Ok(Preferences {
                reminders: row.get("reminders")?,
                refuses_challenges: row.get("refuses_challenges")?,
                confirms_moves: row.get("confirms_moves")?,
                layout: row.get("layout")?,
                theme: row.get("theme")?,
            })
        };
        let sql = "SELECT * FROM preferences WHERE person = ?";
        Ok(self.row(sql, [self.person_id(user)?], read)?.unwrap_or_default())
    }

    pub(crate) fn save_preferences(&self, user: UserId, chosen: Preferences) -> Result<()> {
        let Preferences { reminders, refuses_challenges, confirms_moves, layout, theme } = chosen;
        let sql = "INSERT OR REPLACE INTO preferences
                       (person, reminders, refuses_challenges, confirms_moves, layout, theme)
            VALUES (?, ?, ?, ?, ?, ?)";
        let person = self.register(user)?;
        self.run(sql, params![person, reminders, refuses_challenges, confirms_moves, layout, theme])
    }

    pub(crate) fn adaptive_rating(&self, user: UserId) -> Result<AdaptiveRating> {
        let sql = "SELECT * FROM adaptive_ratings WHERE person = ? ORDER BY id DESC LIMIT 1";
        Ok(self.row(sql, [self.person_id(user)?], adaptive_rating)?.unwrap_or_default())
    }

    /// After each game that counted, oldest first.
    pub(crate) fn adaptive_ratings(&self, user: UserId) -> Result<Vec<AdaptiveRating>> {
        let sql = "SELECT * FROM adaptive_ratings WHERE person = ? ORDER BY id";
        self.rows(sql, [self.person_id(user)?], adaptive_rating)
    }

    pub(super) fn adaptive_rating_after(
        &self,
        game: GameId,
    ) -> rusqlite::Result<Option<AdaptiveRating>> {
        let mut select = self.0.prepare_cached("SELECT * FROM adaptive_ratings WHERE game = ?")?;
        select.query_row([game], adaptive_rating).optional()
    }

    pub(crate) fn save_adaptive_rating(
        &self,
        game: GameId,
        user: UserId,
        after: AdaptiveRating,
    ) -> Result<()> {
        let sql = "INSERT INTO adaptive_ratings (game, person, rating, stride) VALUES (?, ?, ?, ?)";
        self.run(sql, params![game, self.register(user)?, after.rating, after.stride])
    }
}

fn adaptive_rating(row: &Row<'_>) -> rusqlite::Result<AdaptiveRating> {
    Ok(AdaptiveRating { rating: row.get("rating")?, stride: row.get("stride")? })
}
