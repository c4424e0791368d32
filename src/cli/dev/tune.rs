//! `morris-bot tune` and `teach`. Their defaults are the plans that made Standard's weights.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::endgame::Tables;
use crate::engine::tuning::{self, Generation, Plan, Teachers};
use crate::morris::Variant;

#[derive(clap::Args)]
pub(in crate::cli) struct SelfPlay {
    /// Where the weights go after each generation
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t = 36)]
    generations: u32,
    /// Games in each generation
    #[arg(long, default_value_t = 4000)]
    games: u32,
    /// Play only one game in N beyond the placing, which leaves more time to learn that phase
    #[arg(long, value_name = "N", default_value_t = 1)]
    play_out: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// How many generations' games are learned from
    #[arg(long, default_value_t = 10)]
    window: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Teaching {
    /// Where the weights go after each generation
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Weights from `tune`, which give the sense of pressure in drawn positions
    #[arg(long, value_name = "FILE")]
    pressure: PathBuf,
    #[arg(long, default_value_t = 20)]
    generations: u32,
    /// Games in each generation
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// How often each position is learned from
    #[arg(long, default_value_t = 6)]
    visits: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn self_play(arguments: &SelfPlay) -> Result<(), Failure> {
    let &SelfPlay { variant, generations, games, play_out, nodes, window, seed, .. } = arguments;
    learn(
        Plan { variant, generations, games, play_out, nodes, window, visits: 16, seed },
        None,
        &arguments.output,
    )
}

pub(super) fn teach(arguments: &Teaching, solution: Tables) -> Result<(), Failure> {
    let &Teaching { generations, games, visits, seed, .. } = arguments;
    let pressure = std::fs::read(&arguments.pressure)?;
    let teachers = Teachers::new(solution, &pressure);
    let plan = Plan {
        variant: Variant::Standard,
        generations,
        games,
        play_out: 1,
        nodes: 200,
        window: 30,
        visits,
        seed,
    };
    learn(plan, Some(&teachers), &arguments.output)
}

fn learn(plan: Plan, teachers: Option<&Teachers>, output: &Path) -> Result<(), Failure> {
    tuning::run(plan, teachers, |Generation { number, errors, positions, weights }| {
        std::fs::write(output, weights)?;
        Ok(writeln!(
            std::io::stdout(),
            "generation {number}: {positions} positions, error by phase {errors:.4?}"
        )?)
    })
}
