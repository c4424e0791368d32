//! All SQL. One thread writes, in whole transactions; readers run beside it.

mod backup;
mod columns;
mod erase;
mod error;
mod files;
mod games;
mod host;
mod imports;
mod inspect;
mod lock;
mod open;
mod pool;
mod posts;
mod preferences;
mod puzzles;
mod queries;
mod ratings;
mod rematches;
mod reviews;
mod scrub;
mod seals;
mod servers;
mod standings;
mod throttles;
mod vitals;

#[cfg(test)]
mod erase_tests;
#[cfg(test)]
mod ratings_tests;
#[cfg(test)]
mod tests;

pub(crate) use backup::{BackupError, prepare_backup};
pub(crate) use error::StoreError;
pub(crate) use files::{Files, is_exposed};
pub(crate) use inspect::Inspection;
pub(crate) use lock::BotLock;
pub(crate) use open::Archive;
pub(crate) use pool::{Store, Tx};
pub(crate) use posts::{Access, Post, Role, Token};
pub(crate) use preferences::{Layout, Preferences, Reminders};
pub(crate) use servers::ServerSettings;
pub(crate) use standings::{Results, Standing};
pub(crate) use throttles::Throttle;
