//! The command line: arguments, configuration, exit codes, and one file per subcommand.

mod failure;
mod render;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot (the default)
    Run,
    /// Write a picture of the board
    Render(render::Arguments),
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let outcome: Result<(), Failure> = match Arguments::parse().command.unwrap_or(Command::Run) {
        Command::Render(arguments) => render::run(arguments),
        Command::Run => Err(Failure::usage("The bot is not part of this build.")),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
