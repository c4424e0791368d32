//! `morris-bot backup`: a copy of the database, taken while the bot runs.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Failure, interrupt};
use crate::store::{BackupError, prepare_backup};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where to write the copy
    file: PathBuf,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: &Arguments, database: &Path) -> Result<(), Failure> {
    let file = arguments.file.display();
    let failure = |error| match error {
        BackupError::Source(cause) => Failure::database(database, &cause),
        BackupError::Target(cause) => Failure::Failed(format!("Cannot write {file}: {cause}.")),
        BackupError::Exists => Failure::Usage(format!(
            "{file} exists already. Choose another name, or add --force to replace it."
        )),
        BackupError::TargetInUse => Failure::Usage(format!(
            "{file} is part of a database that is in use. Choose another name."
        )),
    };
    let listener = interrupt::Listener::start()?;
    let (copying, draft) =
        prepare_backup(database, &arguments.file, arguments.force).map_err(failure)?;
    let Some(copied) = listener.race(move || copying.run()) else {
        drop(draft);
        return Ok(writeln!(std::io::stderr(), "Interrupted: no copy was made.")?);
    };
    let size = copied.and_then(|()| draft.place()).map_err(|error| failure(error.into()))?;
    let kibibytes = size.div_ceil(1024);
    Ok(writeln!(std::io::stdout(), "Copied {} to {file} ({kibibytes} KiB).", database.display())?)
}
