//! `morris-bot export`: stored games as records.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::{Failure, interrupt};
use crate::game::{Game, GameId};
use crate::store::{Archive, StoreError};

/// Short transactions keep memory flat, and let a running bot checkpoint its log.
const PAGE: u32 = 500;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print only the game with this number
    #[arg(long, value_name = "N")]
    game: Option<i64>,
}

pub(super) fn run(arguments: &Arguments, database: &Path) -> Result<(), Failure> {
    interrupt::exit_quietly()?;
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
    if unreadable == 0 {
        Ok(())
    } else {
        Err(Failure::Failed(format!("Games that could not be read: {unreadable}.")))
    }
}
