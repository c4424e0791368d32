//! Why the database did not do what it was asked.

use rusqlite::ErrorCode;

use crate::game::GameId;

/// `Display` completes a sentence about the database, for its host.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("it is locked by another program")]
    Locked,
    #[error("the disk is full")]
    DiskFull,
    #[error("it, or its folder, is not writable")]
    NotWritable,
    #[error("there is no such file")]
    Missing,
    #[error("the file is damaged")]
    Damaged,
    #[error("the file is not a morris-bot database")]
    NotOurs,
    #[error("it was written by a newer morris-bot (schema {found}; this one knows {known})")]
    Newer { found: usize, known: usize },
    #[error("game #{0} is unreadable: {1}")]
    Unreadable(GameId, String),
    #[error("the task that served the request ended early")]
    Interrupted,
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        crate::metrics::count(crate::metrics::Trouble::Database);
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::NotWritable,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::NotADatabase) => Self::NotOurs,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Other(other.to_string()),
        }
    }
}
