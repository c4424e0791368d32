//! `morris-bot tune`, a tool for developers. Its defaults are the plan that made the shipped weights.

use std::io::Write;
use std::path::PathBuf;

use super::failure::Failure;
use crate::engine::tuning::{self, Generation, Plan};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where the weights go after each generation
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value_t = 36)]
    generations: u32,
    /// Games in each generation
    #[arg(long, default_value_t = 4000)]
    games: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 400)]
    nodes: u32,
    /// How many generations' games are learned from
    #[arg(long, default_value_t = 10)]
    window: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { generations, games, nodes, window, seed, .. } = arguments;
    let plan = Plan { generations, games, nodes: nodes.into(), window, seed };
    tuning::run(plan, |Generation { number, errors, positions, weights }| {
        std::fs::write(&arguments.output, weights)?;
        Ok(writeln!(
            std::io::stdout(),
            "generation {number}: {positions} positions, error by phase {errors:.4?}"
        )?)
    })
}
