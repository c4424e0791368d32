//! `morris-bot puzzles`, a tool for developers. Its defaults made the shipped collection.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use crate::puzzle::generator;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where the table of puzzles goes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (puzzles, games) = generator::generate(arguments.seed);
    std::fs::write(&arguments.output, generator::table(&puzzles))?;
    Ok(writeln!(std::io::stdout(), "{} puzzles from {games} games", puzzles.len())?)
}
