//! The command line: arguments, configuration, exit codes, and one file per subcommand.

mod backup;
mod bench;
mod bot;
mod config;
mod convert;
mod doctor;
mod engine;
mod engine_command;
mod engine_input;
mod engine_limits;
mod engine_tables;
mod export;
mod failure;
mod interrupt;
mod logging;
mod play;
mod play_question;
mod play_terminal;
mod play_view;
#[cfg(feature = "dev")]
mod puzzles;
mod record_file;
mod render;
mod review;
mod tables;
mod text_file;
#[cfg(feature = "dev")]
mod tune;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use config::Config;
use failure::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// The settings file [default: $MORRIS_CONFIG, or config.toml if it exists]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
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
    /// Print stored games as records; safe beside a running bot
    Export(export::Arguments),
    /// Read game records from this bot, Sanmill, PlayOK or a list of moves, and print them in our form
    Convert(convert::Arguments),
    /// Print game records with their mistakes marked
    Review(review::Arguments),
    /// Check the settings, the token, the database and permissions; changes nothing
    Doctor,
    /// Copy the database; safe beside a running bot
    Backup(backup::Arguments),
    /// Measure search, rendering and storage speed
    Bench,
    /// Build, count or verify the endgame tables
    #[command(subcommand)]
    Tables(tables::Action),
    /// Learn Expert's evaluation from self-play
    #[cfg(feature = "dev")]
    Tune(tune::Arguments),
    /// Find puzzles in self-play, and prove them
    #[cfg(feature = "dev")]
    Puzzles(puzzles::Arguments),
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    execute(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn execute(Arguments { config, command }: Arguments) -> Result<(), Failure> {
    let file = config.as_deref();
    let config = || Config::load(file);
    match command.unwrap_or(Command::Run) {
        Command::Run => bot::run(config()?),
        Command::Play(arguments) => play::run(&arguments, file),
        Command::Engine => engine::run(file),
        Command::Render(arguments) => render::run(arguments),
        Command::Export(arguments) => export::run(&arguments, &config()?.database),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Review(arguments) => review::run(&arguments, &Config::tables(file)?),
        Command::Doctor => doctor::run(config()),
        Command::Backup(arguments) => backup::run(&arguments, &config()?.database),
        Command::Tables(action) => tables::run(&action, &Config::tables(file)?),
        #[cfg(feature = "dev")]
        Command::Tune(arguments) => tune::run(&arguments),
        #[cfg(feature = "dev")]
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Bench => bench::run(),
    }
}
