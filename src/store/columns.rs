//! How our types are written in columns.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};

use super::{Layout, PersonId, Reminders};
use crate::game::{Alert, NoticeKind, OfferKind, Reason, Theme, TimeControl, Uptime};
use crate::game::{
    ChannelId, GameId, GuildId, InteractionId, MessageId, Time, TournamentId, UserId,
};
use crate::lessons::Lesson;
use crate::morris::{Color, Level, Move, Variant};
use crate::tournament::{Ending, Obstacle, Presence};

/// SQLite's integers are signed, so an id keeps its bits and not its value.
macro_rules! as_integer {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(i64::from_ne_bytes(self.0.to_ne_bytes()).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(value.as_i64()? as _))
            }
        }
    )*};
}

macro_rules! as_text {
    ($($name:ty: $write:expr, $read:expr;)*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok($write(*self).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                $read(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    )*};
}

fn parsed<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

as_integer!(GameId, PersonId, TournamentId, Time, Uptime);
as_integer!(UserId, GuildId, ChannelId, MessageId, InteractionId);

as_text! {
    Color: Color::key, |text: &str| Color::BOTH.into_iter().find(|color| color.key() == text);
    Level: Level::spelling, parsed;
    Reason: Reason::key, parsed;
    NoticeKind: <&str>::from, parsed;
    TimeControl: |clock: TimeControl| clock.to_string(), parsed;
    OfferKind: <&str>::from, parsed;
    Reminders: <&str>::from, parsed;
    Layout: <&str>::from, parsed;
    Theme: <&str>::from, parsed;
    Lesson: |lesson: Lesson| lesson.to_string(), parsed;
    Alert: <&str>::from, parsed;
    Ending: <&str>::from, parsed;
    Presence: <&str>::from, parsed;
    Obstacle: <&str>::from, parsed;
    Variant: Variant::key, |text: &str| if text == "nine" { Some(Variant::Standard) } else { parsed(text) };
    Move: |mv: Move| mv.to_string(), parsed;
}
