//! The command line: arguments, configuration, exit codes, and one file per subcommand.

mod engine;
mod engine_command;
mod engine_input;
mod failure;
mod interrupt;
mod play;
mod play_question;
mod play_view;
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
    /// Play the computer in the terminal; no token is needed
    Play(play::Arguments),
    /// Run the engine on standard input and output, in the mill dialect of UCI
    Engine,
    /// Write a picture of the board
    Render(render::Arguments),
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let outcome: Result<(), Failure> = match Arguments::parse().command.unwrap_or(Command::Run) {
        Command::Play(arguments) => play::run(&arguments),
        Command::Engine => engine::run(),
        Command::Render(arguments) => render::run(arguments),
        Command::Run => Err(Failure::usage("The bot is not part of this build.")),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
