//! All SQL. One thread writes, in whole transactions; readers run beside it.

mod backup;
mod columns;
mod connection;
mod copies;
mod entrants;
mod erase;
mod erase_copies;
mod error;
mod files;
mod games;
mod host;
mod imports;
mod inspect;
mod learning;
mod open;
mod pairings;
mod people;
mod pool;
mod post;
mod posts;
mod preferences;
mod queries;
mod ratings;
mod restore;
mod schema;
mod servers;
mod standings;
mod throttles;
mod tournaments;
mod tx;
mod writer;

#[cfg(test)]
mod erase_tests;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use backup::{BackupError, prepare_backup};
pub(crate) use entrants::Honours;
use error::Result;
pub(crate) use error::StoreError;
pub(crate) use files::{BotLock, Files, is_exposed};
pub(crate) use inspect::Inspection;
pub(crate) use open::Archive;
pub(crate) use people::PersonId;
pub(crate) use pool::{Lease, Store};
pub(crate) use post::{Access, Post, PostState, Posts, Role, Token, Topic};
pub(crate) use preferences::{Layout, Preferences, Reminders};
pub(crate) use ratings::{Pool, RatingEntry};
pub(crate) use restore::{RestoreError, prepare_restore};
pub(crate) use servers::{Bans, DailyPuzzle, ServerSettings};
pub(crate) use standings::{Results, Standing};
pub(crate) use throttles::Throttle;
pub(crate) use tournaments::Listing;
pub(crate) use tx::Tx;
