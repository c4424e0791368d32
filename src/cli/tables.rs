//! `morris-bot tables`: builds, counts and verifies the endgame tables and the solution.

use std::io::{self, Write};
use std::time::Instant;

use clap::{ArgGroup, Subcommand};
use indicatif::{HumanBytes, HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use super::failure::Failure;
use crate::endgame::{Event, Flaw, Folder, Goal, Material, TableError, Tables, Tally};
use crate::endgame::{FEWEST_PIECES, MOST_PIECES, automatic_pieces};
use crate::morris::Position;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Build the tables that are missing or damaged; an interrupted build resumes
    #[command(group(ArgGroup::new("goal").required(true)))]
    Build {
        /// The most pieces on the board, from 6 to 18
        #[arg(long, value_name = "N", group = "goal")]
        #[arg(value_parser = clap::value_parser!(u8).range(FEWEST_PIECES as i64..=MOST_PIECES as i64))]
        pieces: Option<u8>,
        /// Solve the whole game, placing included, for the Perfect level and exact advice
        #[arg(long, group = "goal")]
        all: bool,
    },
    /// Print how many positions are won, drawn and lost, and the longest wins
    Stats,
    /// Check every file's checksum, and every entry against its successors
    Verify,
}

pub(super) fn run(action: &Action, folder: &Folder) -> Result<(), Failure> {
    match *action {
        Action::Build { pieces, .. } => build(folder, pieces.map_or(Goal::Solution, Goal::Pieces)),
        Action::Stats => stats(&open(folder)?),
        Action::Verify => verify(folder),
    }
}

pub(super) fn describe(goal: Goal) -> String {
    match goal {
        Goal::Pieces(pieces) => format!("Tables for up to {pieces} pieces"),
        Goal::Solution => "The solution of the whole game".to_owned(),
    }
}

fn build(folder: &Folder, goal: Goal) -> Result<(), Failure> {
    let needs = folder.needs_to_build(goal);
    writeln!(
        io::stdout(),
        "{}, in {}\n\
         Disk: about {}, of which {} is still to be written. Memory: about {}.",
        describe(goal),
        folder.path().display(),
        HumanBytes(needs.disk),
        HumanBytes(needs.disk_to_write),
        HumanBytes(needs.memory),
    )?;
    if let Some(shortfall) = folder.shortfall(needs) {
        return Err(Failure::Failed(format!(
            "{shortfall} Nothing was built. The folder can be built on a larger machine and copied here."
        )));
    }
    let bar = progress_bar(needs.work);
    // The build goes on even if nobody reads its output.
    let say = |line: String| drop(bar.suspend(|| writeln!(io::stdout(), "{line}")));
    let tell = |event: Event| match event {
        Event::Rejected(error) => say(format!("{error}. Rebuilding it.")),
        Event::Waiting(name) => say(format!("Waiting for another process to build {name}.")),
        Event::Building(name) => bar.set_message(name.to_owned()),
        Event::Advanced(work) => advance(&bar, work),
        Event::Built(name) => say(format!("Built {name}.")),
        Event::Kept(work) => bar.dec_length(work),
    };
    let began = Instant::now();
    let built = folder.build(&mut Tables::default(), goal, &tell);
    bar.finish_and_clear();
    built.map_err(|error| {
        Failure::Failed(format!("{error}. What is finished is kept for the next try."))
    })?;
    say(format!("{}: ready after {:.1} s.", describe(goal), began.elapsed().as_secs_f64()));
    Ok(())
}

/// Where no bar is drawn, as in a log, a long job says how far it is at every twentieth.
fn advance(bar: &ProgressBar, work: u64) {
    let (before, total) = (bar.position(), bar.length().unwrap_or(0).max(1));
    bar.inc(work);
    let done = (before + work).min(total);
    let passes_a_twentieth = done * 20 / total > before * 20 / total && done < total;
    if bar.is_hidden() && passes_a_twentieth && bar.elapsed().as_secs() > 5 {
        let left = HumanDuration(bar.elapsed().mul_f64((total - done) as f64 / done as f64));
        let _ = writeln!(io::stdout(), "{}% done, about {left} left.", done * 100 / total);
    }
}

/// Drawn on standard error, if that is a terminal.
fn progress_bar(work: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:22} [{bar:30}] {percent:>3}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(work).with_style(style)
}

/// Every table in the folder, or a refusal that says how to mend it.
fn open(folder: &Folder) -> Result<(Tables, Goal), Failure> {
    let Some(goal) = folder.contents() else {
        return Err(Failure::Failed(format!(
            "There are no tables in {}. To build some: morris-bot tables build --pieces {}",
            folder.path().display(),
            automatic_pieces()
        )));
    };
    let mut tables = Tables::default();
    folder.open(&mut tables, goal).map_err(|error| Failure::Failed(remedy(&error, goal)))?;
    Ok((tables, goal))
}

pub(super) fn remedy(error: &TableError, goal: Goal) -> String {
    format!("{error}. To rebuild it: morris-bot tables build {goal}")
}

/// What is there, for a command that builds nothing and can do without. Damage is reported.
pub(super) fn existing(folder: &Folder) -> Tables {
    let mut tables = Tables::default();
    if let Err((error, goal)) = folder.open_contents(&mut tables) {
        eprintln!("{}", remedy(&error, goal));
    }
    tables
}

fn stats((tables, goal): &(Tables, Goal)) -> Result<(), Failure> {
    let row = |name: &str, [won, drawn, lost]: [String; 3], [win, loss]: [String; 2]| {
        let line = format!("{name:18} {won:>14} {drawn:>14} {lost:>14} {win:>12} {loss:>13}");
        writeln!(io::stdout(), "{}", line.trim_end())
    };
    let counts = |it: Tally| [it.won, it.drawn, it.lost].map(|n| HumanCount(n).to_string());
    let longest = ["Longest win", "Longest loss"].map(String::from);
    row("", ["Won", "Drawn", "Lost"].map(String::from), longest)?;
    for material in (FEWEST_PIECES..=tables.most_pieces()).flat_map(Material::with) {
        let census =
            tables.census(material).map_err(|error| Failure::Failed(remedy(&error, *goal)))?;
        let longest = [census.longest_win, census.longest_loss]
            .map(|moves| moves.map_or("none".into(), |moves| moves.to_string()));
        row(&format!("{material}, all positions"), counts(census.positions), longest)?;
        row(&format!("{material}, classes"), counts(census.classes), Default::default())?;
    }
    Ok(writeln!(
        io::stdout(),
        "\nThe side to move is named first, and the 50-move count is 0.\n\
         Lengths count both sides' moves up to the next capture or the end."
    )?)
}

fn verify(folder: &Folder) -> Result<(), Failure> {
    let (tables, goal) = open(folder)?;
    tables.check().map_err(|error| Failure::Failed(remedy(&error, goal)))?;
    writeln!(io::stdout(), "Every checksum holds.")?;
    let needs = folder.needs_to_verify(goal);
    if let Some(shortfall) = folder.shortfall(needs) {
        return Err(Failure::Failed(format!(
            "The entries cannot be derived again here. {shortfall}"
        )));
    }
    let bar = progress_bar(needs.work);
    let passed = |name: &str, entries: u64| {
        let _ =
            bar.suspend(|| writeln!(io::stdout(), "{name}: {} entries hold.", HumanCount(entries)));
    };
    let verified = folder.verify(&tables, goal, &|work| advance(&bar, work), passed);
    bar.finish_and_clear();
    let path = folder.path().display();
    verified.map_err(|flaw| match flaw {
        Flaw::Unusable(error) => Failure::Failed(remedy(&error, goal)),
        _ => Failure::Failed(format!("{flaw}. Delete the tables in {path} and build them again.")),
    })?;
    let verdict = match (goal, tables.truth(&Position::START)) {
        (Goal::Pieces(pieces), _) => format!("All tables for up to {pieces} pieces are sound."),
        (Goal::Solution, None) => "The solution is sound.".to_owned(),
        (Goal::Solution, Some(start)) => {
            format!("The solution is sound, and the start is a {start}.")
        }
    };
    Ok(writeln!(io::stdout(), "{verdict}")?)
}
