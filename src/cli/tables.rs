//! `morris-bot tables`: builds, counts and verifies the endgame tables.

use std::io::{self, Write};
use std::time::Instant;

use clap::Subcommand;
use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};

use super::failure::Failure;
use super::interrupt;
use crate::endgame::{
    Event, FEWEST_PIECES, Folder, MOST_PIECES, Material, TableError, Tables, Tally,
    automatic_pieces,
};

#[derive(Subcommand)]
pub(super) enum Action {
    /// Build the tables that are missing or damaged; an interrupted build resumes
    Build {
        /// The most pieces on the board, from 6 to 18
        #[arg(long, value_name = "N")]
        #[arg(value_parser = clap::value_parser!(u8).range(FEWEST_PIECES as i64..=MOST_PIECES as i64))]
        pieces: u8,
    },
    /// Print how many positions are won, drawn and lost, and the longest wins
    Stats,
    /// Check every file's checksum, and every entry against its successors
    Verify,
}

pub(super) fn run(action: &Action, folder: &Folder) -> Result<(), Failure> {
    interrupt::exit_quietly()?;
    match *action {
        Action::Build { pieces } => build(folder, pieces),
        Action::Stats => Ok(stats(&open(folder)?)?),
        Action::Verify => verify(folder, &open(folder)?),
    }
}

fn build(folder: &Folder, pieces: u8) -> Result<(), Failure> {
    let needs = folder.needs(pieces);
    writeln!(
        io::stdout(),
        "Tables for up to {pieces} pieces, in {}\n\
         Disk: {}, of which {} is still to be written. Memory: about {}.",
        folder.path().display(),
        HumanBytes(needs.disk),
        HumanBytes(needs.disk_to_write),
        HumanBytes(needs.memory),
    )?;
    let bar = progress_bar(needs.entries);
    // The build goes on even if nobody reads its output.
    let say = |line: String| drop(bar.suspend(|| writeln!(io::stdout(), "{line}")));
    let tell = |event: Event| match event {
        Event::Rejected(error) => say(format!("{error}. Rebuilding it.")),
        Event::Waiting(pair) => {
            say(format!("Waiting for another process to build {}.", names(pair)))
        }
        Event::Building(pair) => bar.set_message(names(pair)),
        Event::Advanced(entries) => bar.inc(entries),
        Event::Built(pair) => say(format!("Built {}.", names(pair))),
        Event::Kept(entries) => bar.dec_length(entries),
    };
    let (began, mut tables) = (Instant::now(), Tables::default());
    for pieces in FEWEST_PIECES..=pieces {
        let built = folder.build(&mut tables, pieces, &tell);
        built.map_err(|error| Failure::Failed(format!("{error}.")))?;
        say(format!("Up to {pieces} pieces: ready after {:.1} s.", began.elapsed().as_secs_f64()));
    }
    bar.finish_and_clear();
    Ok(())
}

fn names(pair: &[Material]) -> String {
    pair.iter().map(Material::to_string).collect::<Vec<_>>().join(" and ")
}

/// Drawn on standard error, if that is a terminal.
fn progress_bar(entries: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:11} [{bar:40}] {percent:>3}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(entries).with_style(style)
}

/// Every table in the folder, or a refusal that says how to mend it.
fn open(folder: &Folder) -> Result<Tables, Failure> {
    let Some(largest) = folder.largest() else {
        return Err(Failure::Failed(format!(
            "There are no tables in {}. To build some: morris-bot tables build --pieces {}",
            folder.path().display(),
            automatic_pieces()
        )));
    };
    let mut tables = Tables::default();
    folder.open(&mut tables, largest).map_err(|error| Failure::Failed(remedy(&error, largest)))?;
    Ok(tables)
}

pub(super) fn remedy(error: &TableError, pieces: u8) -> String {
    format!("{error}. To rebuild it: morris-bot tables build --pieces {pieces}")
}

fn materials(tables: &Tables) -> impl Iterator<Item = Material> {
    (FEWEST_PIECES..=tables.most_pieces()).flat_map(Material::with)
}

fn stats(tables: &Tables) -> io::Result<()> {
    let row = |name: &str, [won, drawn, lost]: [String; 3], [win, loss]: [String; 2]| {
        let line = format!("{name:18} {won:>14} {drawn:>14} {lost:>14} {win:>12} {loss:>13}");
        writeln!(io::stdout(), "{}", line.trim_end())
    };
    let counts = |it: Tally| [it.won, it.drawn, it.lost].map(|n| HumanCount(n).to_string());
    let longest = ["Longest win", "Longest loss"].map(String::from);
    row("", ["Won", "Drawn", "Lost"].map(String::from), longest)?;
    for material in materials(tables) {
        let Some(census) = tables.census(material) else { continue };
        let longest = [census.longest_win, census.longest_loss]
            .map(|moves| moves.map_or("none".into(), |moves| moves.to_string()));
        row(&format!("{material}, all positions"), counts(census.positions), longest)?;
        row(&format!("{material}, classes"), counts(census.classes), Default::default())?;
    }
    writeln!(
        io::stdout(),
        "\nThe side to move is named first, and the 50-move count is 0.\n\
         Lengths count both sides' moves up to the next capture or the end."
    )
}

fn verify(folder: &Folder, tables: &Tables) -> Result<(), Failure> {
    let bar = progress_bar(folder.needs(tables.most_pieces()).entries);
    for material in materials(tables) {
        bar.set_message(material.to_string());
        let checked = tables.verify(material, &|entries| bar.inc(entries)).map_err(|wrong| {
            let position = wrong.position.map_or("a position".into(), |it| it.to_string());
            Failure::Failed(format!(
                "{material} is wrong: {position} is stored as {:?}, but its moves give {:?}. \
                 Delete the tables in {} and build them again.",
                wrong.stored,
                wrong.derived,
                folder.path().display()
            ))
        })?;
        bar.suspend(|| {
            writeln!(io::stdout(), "{material}: {} entries hold.", HumanCount(checked))
        })?;
    }
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "All tables for up to {} pieces are sound.", tables.most_pieces())?)
}
