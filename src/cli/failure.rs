//! How a subcommand fails: a plain message and an exit code.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Bad usage, configuration or token.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    /// The reader of standard output has left, as `head` does.
    #[error("standard output is closed")]
    OutputClosed,
}

impl Failure {
    pub(crate) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub(crate) fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub(crate) fn database(path: &Path, cause: &StoreError) -> Self {
        Self::Failed(format!("Cannot use the database {}: {cause}.", path.display()))
    }

    pub(crate) fn database_with_remedy(path: &Path, cause: &StoreError) -> Self {
        let (path, remedy) = (path.display(), cause.remedy());
        Self::Failed(format!("Cannot use the database {path}: {cause}. {remedy}"))
    }

    pub(crate) fn report(self) -> ExitCode {
        let code = match self {
            Self::Usage(_) => 2,
            Self::Failed(_) => 1,
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        eprintln!("{self}");
        ExitCode::from(code)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("Input or output failed: {error}.")),
        }
    }
}
