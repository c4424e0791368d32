//! Tools for developers, which make the program's embedded data and measure its strength.

mod accuracy;
mod contest;
mod ladder;
mod opponent;
mod pairing;
mod teaching;
mod tune;

use std::path::{Path, PathBuf};

use super::{Config, Failure};
use crate::endgame::{Goal, Tables, automatic_pieces, write_book};
use crate::engine::tuning::Teacher;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Learn a network from self-play
    Tune(tune::SelfPlay),
    /// Teach Expert's network the solution's values
    Teach(tune::Training),
    /// Write the opening book from the solution
    Book {
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Play a match between two engine commands
    Match(contest::Arguments),
    /// Measure Expert or the review against the solution
    Accuracy(accuracy::Arguments),
    /// Measure the steps of the ladder, or Adaptive
    Ladder(ladder::Arguments),
    /// Time the pairing of a Swiss of 256 players
    Pairing,
    /// Mine puzzles from the computer's games
    Puzzles(teaching::Puzzles),
    /// Choose the course's positions likewise
    Course(teaching::Mining),
    /// Hold every puzzle and lesson to the solution
    Prove,
}

pub(super) fn run(tool: Tool, config: Option<&Path>) -> Result<(), Failure> {
    let tables = |goal: Goal| -> Result<Tables, Failure> {
        let mut tables = Tables::default();
        let opened = Config::tables(config)?.open(&mut tables, goal);
        opened.map_err(|error| Failure::Failed(super::tables::remedy(&error, goal)))?;
        Ok(tables)
    };
    let in_memory = || tables(Goal::Solution)?.unpacked().map_err(Failure::failed);
    match tool {
        Tool::Tune(arguments) => tune::self_play(&arguments),
        Tool::Teach(arguments) => tune::train(&arguments, Teacher::Solution(&in_memory()?)),
        Tool::Book { output } => {
            let book = write_book(&tables(Goal::Solution)?).map_err(Failure::failed)?;
            Ok(std::fs::write(output, book)?)
        }
        Tool::Match(arguments) => contest::run(&arguments),
        Tool::Accuracy(arguments) => accuracy::run(&arguments, tables),
        Tool::Ladder(arguments) => {
            ladder::run(&arguments, tables(Goal::Pieces(automatic_pieces()))?)
        }
        Tool::Pairing => pairing::run(),
        Tool::Puzzles(arguments) => teaching::puzzles(&arguments, &in_memory()?),
        Tool::Course(arguments) => teaching::course(&arguments, &in_memory()?),
        Tool::Prove => teaching::prove(&tables(Goal::Solution)?),
    }
}
