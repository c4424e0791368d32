//! Why the database did not do what it was asked.

use std::io::{self, ErrorKind};

use rusqlite::ErrorCode;

use crate::game::GameId;

pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

/// `Display` completes a sentence about the database, for its host.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("it is locked by another program")]
    Locked,
    #[error("another morris-bot is already running on it")]
    InUse,
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is a link that leads to no file")]
    BrokenLink,
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it needs an upgrade, and the backup that comes first failed: {0}")]
    NoBackup(Box<StoreError>),
    #[error("the disk is full")]
    DiskFull,
    #[error("it, or its folder, is not writable")]
    NotWritable,
    #[error("there is no such file")]
    Missing,
    #[error("the file is damaged")]
    Damaged,
    #[error("the -wal file beside it belongs to an earlier database, which this file has replaced")]
    ForeignLog,
    #[error("the file has a second name (a hard link), under which a bot would damage it")]
    HardLinked,
    #[error("the file is not a morris-bot database")]
    NotOurs,
    #[error("it was written by a newer morris-bot (schema {found}; this one knows {known})")]
    Newer { found: usize, known: usize },
    #[error("game #{0} is unreadable: {1}")]
    Unreadable(GameId, String),
    #[error("the task that served the request ended early")]
    Interrupted,
    #[error("{0}")]
    Io(io::Error),
    #[error("{0}")]
    Other(String),
}

impl StoreError {
    /// What the host can do about it, as a sentence.
    pub(crate) fn remedy(&self) -> &'static str {
        match self {
            Self::Locked => "Close the program that has it open.",
            Self::InUse => "Stop that one first, or give this one its own MORRIS_DATABASE.",
            Self::DiskFull => "Free some space on that disk.",
            Self::NotWritable => {
                "Give the file and its folder to the user that runs the bot (chown, chmod u+rw)."
            }
            Self::NoFolder => "Create the folder, or correct MORRIS_DATABASE (database.path).",
            Self::Missing | Self::BrokenLink | Self::NotAFile | Self::NotOurs => {
                "Point MORRIS_DATABASE (database.path) at the bot's database, or at a new file."
            }
            Self::Damaged => {
                "Stop the bot, and put a backup in its place with `morris-bot restore FILE`."
            }
            Self::ForeignLog => {
                "Put the backup in place with `morris-bot restore FILE`, or move the -wal and -shm files away."
            }
            Self::HardLinked => {
                "Delete the other name; `morris-bot backup FILE` makes a real copy."
            }
            Self::Newer { .. } => {
                "Install the newer morris-bot again, or run `morris-bot restore` on the .backup file that its upgrade made."
            }
            Self::NoBackup(cause) => cause.remedy(),
            _ => "Check the path and the disk, and try again.",
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::NotWritable,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Io(error),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::from(&error)
    }
}

impl From<&rusqlite::Error> for StoreError {
    fn from(error: &rusqlite::Error) -> Self {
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
