//! `morris-bot export` and `backup`, which are safe while the bot runs, and `restore`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{Failure, interrupt};
use crate::game::{Game, GameId};
use crate::store::{
    Archive, BackupError, RestoreError, StoreError, prepare_backup, prepare_restore,
};

/// Games read in one transaction. Short ones keep memory flat, and let a running bot empty its log.
const PAGE: u32 = 500;

#[derive(clap::Args)]
pub(super) struct Export {
    /// Print only the game with this number
    #[arg(long, value_name = "N")]
    game: Option<i64>,
}

pub(super) fn export(arguments: &Export, database: &Path) -> Result<(), Failure> {
    let failure = |error: StoreError| Failure::database(database, &error);
    let archive = Archive::open(database).map_err(failure)?;
    let mut output = BufWriter::new(std::io::stdout().lock());
    let mut unreadable = 0_u64;
    if let Some(number) = arguments.game {
        let game =
            archive.read(|tx| tx.game(GameId(number))).map_err(failure)?.filter(Game::has_begun);
        let game = game.ok_or_else(|| Failure::Failed(format!("There is no game #{number}.")))?;
        write!(output, "{}", game.record())?;
        return Ok(output.flush()?);
    }
    let mut last = GameId(0);
    loop {
        let page = archive.read(|tx| {
            Ok(Vec::from_iter(tx.ids_after(last, PAGE)?.into_iter().map(|id| (id, tx.game(id)))))
        });
        let page = page.map_err(failure)?;
        let Some(&(end, _)) = page.last() else { break };
        last = end;
        for (_, loaded) in page {
            match loaded {
                Ok(Some(game)) if game.has_begun() && game.import.is_none() => {
                    writeln!(output, "{}", game.record())?
                }
                Ok(_) => {}
                Err(error @ StoreError::Unreadable(..)) => {
                    eprintln!("Left out, as {error}.");
                    unreadable += 1;
                }
                Err(error) => return Err(failure(error)),
            }
        }
    }
    output.flush()?;
    match unreadable {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("Games that could not be read: {unreadable}."))),
    }
}

#[derive(clap::Args)]
pub(super) struct Backup {
    /// Where to write the copy
    file: PathBuf,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn backup(arguments: &Backup, database: &Path) -> Result<(), Failure> {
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
    let (copying, copy) =
        prepare_backup(database, &arguments.file, arguments.force).map_err(failure)?;
    let Some(copied) = listener.race(move || copying.run()) else {
        return Err(Failure::failed("Interrupted: no copy was made."));
    };
    let size = copied.and_then(|()| copy.place()).map_err(|error| failure(error.into()))?;
    let kibibytes = size.div_ceil(1024);
    Ok(writeln!(std::io::stdout(), "Copied {} to {file} ({kibibytes} KiB).", database.display())?)
}

#[derive(clap::Args)]
pub(super) struct Restore {
    /// The backup, which stays as it is
    file: PathBuf,
}

pub(super) fn restore(arguments: &Restore, database: &Path) -> Result<(), Failure> {
    let (file, target) = (arguments.file.display(), database.display());
    let failure = |error| match error {
        RestoreError::Backup(cause) => {
            Failure::Failed(format!("Cannot restore {file}: {cause}. Nothing was changed."))
        }
        RestoreError::Database(StoreError::InUse) => {
            Failure::Failed(format!("A bot is running on {target}. Stop it first."))
        }
        RestoreError::Database(cause) => Failure::database_with_remedy(database, &cause),
        RestoreError::SameFile => {
            Failure::Usage(format!("{file} is the database itself. Name a backup of it."))
        }
    };
    let listener = interrupt::Listener::start()?;
    let (drafting, pending) = prepare_restore(database, &arguments.file).map_err(failure)?;
    let Some(drafted) = listener.race(move || drafting.run()) else {
        return Err(Failure::failed("Interrupted: nothing was restored."));
    };
    let knows_numbers = drafted.map_err(failure)?;
    let kept = pending.place().map_err(|error| failure(error.into()))?;
    let mut output = std::io::stdout();
    writeln!(output, "Restored {file} to {target}.")?;
    if let Some(kept) = kept {
        writeln!(output, "What it replaced is now {}.", kept.display())?;
    }
    if !knows_numbers {
        let note = "New games are numbered on from the backup's last, as no later one is known.";
        writeln!(output, "{note}")?;
    }
    Ok(())
}
