//! `morris-bot tune` and `teach`, which make Expert's weights.

use std::io::Write;
use std::path::PathBuf;

use crate::cli::Failure;
use crate::engine::tuning::{self, Generation, Plan, Teacher};
use crate::morris::Variant;

#[derive(clap::Args)]
pub(in crate::cli) struct Training {
    /// Where the weights go after each generation
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Weights to go on from, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    plan: Plan,
}

#[derive(clap::Args)]
pub(in crate::cli) struct SelfPlay {
    #[command(flatten)]
    training: Training,
    #[arg(long)]
    variant: Variant,
    /// Play only one game in N beyond the placing, which leaves more time to learn that phase
    #[arg(long, value_name = "N", default_value_t = 1)]
    play_out: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 200)]
    nodes: u64,
}

pub(super) fn self_play(arguments: &SelfPlay) -> Result<(), Failure> {
    let &SelfPlay { ref training, variant, play_out, nodes } = arguments;
    train(training, Teacher::SelfPlay { variant, play_out, nodes })
}

pub(super) fn train(training: &Training, teacher: Teacher<'_>) -> Result<(), Failure> {
    let start = training.from.as_ref().map(std::fs::read).transpose()?;
    let report = |Generation { number, errors, weights }| {
        std::fs::write(&training.output, weights)?;
        writeln!(
            std::io::stdout(),
            "generation {number}: positions and error by phase {errors:.4?}"
        )
    };
    Ok(tuning::run(training.plan, teacher, start.as_deref(), report)?)
}
