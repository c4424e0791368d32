//! What each person has asked of the bot. It holds in every server.

use rusqlite::{OptionalExtension, Row, params};

use super::{StoreError, Tx};
use crate::game::UserId;

/// Where a person is told that it is their turn. The names are stored, and travel in button ids.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reminders {
    #[default]
    Channel,
    Dm,
    Off,
}

/// The buttons on which a person moves. The names are stored, and travel in button ids.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::IntoStaticStr,
    strum::EnumString,
)]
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
}

impl Tx<'_> {
    pub(crate) fn preferences(&self, user: UserId) -> Result<Preferences, StoreError> {
        let mut select = self.0.prepare_cached("SELECT * FROM preferences WHERE user = ?")?;
        let read = |row: &Row<'_>| {
            Ok(Preferences {
                reminders: row.get("reminders")?,
                refuses_challenges: row.get("refuses_challenges")?,
                confirms_moves: row.get("confirms_moves")?,
                layout: row.get("layout")?,
            })
        };
        Ok(select.query_row([user], read).optional()?.unwrap_or_default())
    }

    pub(crate) fn save_preferences(
        &self,
        user: UserId,
        Preferences { reminders, refuses_challenges, confirms_moves, layout }: Preferences,
    ) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO preferences
                       (user, reminders, refuses_challenges, confirms_moves, layout)
                   VALUES (?, ?, ?, ?, ?)";
        let values = params![user, reminders, refuses_challenges, confirms_moves, layout];
        self.0.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }
}
