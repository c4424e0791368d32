//! Why a table cannot be used.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// `Display` serves logs and the command line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} {problem}", path.display())]
pub(crate) struct TableError {
    pub(crate) path: PathBuf,
    pub(crate) problem: Problem,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("is missing")]
    Missing,
    #[error("is damaged: {0}")]
    Damaged(&'static str),
    #[error("is damaged: its block {0} fails its checksum")]
    DamagedBlock(usize),
    #[error("has format version {0}, which this version of the program does not know")]
    OtherVersion(u16),
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("cannot be written: {0}")]
    Unwritable(String),
    #[error("needs more memory than the system gives: {0}")]
    OutOfMemory(String),
    #[error("is damaged, and cannot be rebuilt here. {0} Copy it from a larger machine")]
    NoRoomToMend(String),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::UnexpectedEof => Self::Damaged("it is cut short"),
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl Problem {
    pub(super) fn of(self, path: impl Into<PathBuf>) -> TableError {
        TableError { path: path.into(), problem: self }
    }
}

impl TableError {
    pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Problem::Unwritable(error.to_string()).of(path)
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(self.problem, Problem::Missing)
    }
}
