//! The command line: arguments, configuration, exit codes, and the subcommands.

mod bench;
mod bot;
mod config;
mod database;
#[cfg(feature = "dev")]
mod dev;
mod doctor;
mod engine;
mod engine_command;
mod engine_input;
mod engine_limits;
mod engine_tables;
mod failure;
mod interrupt;
mod logging;
mod play;
mod records;
mod render;
mod start;
mod tables;
mod text_file;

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
    #[command(flatten)]
    run: bot::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot (the default)
    Run(bot::Arguments),
    /// Play the computer in the terminal; no token is needed
    Play(play::Arguments),
    /// Run the engine on standard input and output, in the mill dialect of UCI
    Engine,
    /// Write a picture of the board
    Render(render::Arguments),
    /// Print stored games as records; safe beside a running bot
    Export(database::Export),
    /// Read game records from this bot, Sanmill, PlayOK or a list of moves, and print them in our form
    Convert(records::Arguments),
    /// Print game records with their mistakes marked
    Review(records::Arguments),
    /// Check the settings, the token, the database and permissions; changes nothing
    Doctor,
    /// Copy the database; safe beside a running bot
    Backup(database::Backup),
    /// Put a backup in the database's place, and keep what it replaces; stop the bot first
    Restore(database::Restore),
    /// Measure search, rendering and storage speed
    Bench,
    /// Build, count or verify the endgame tables, or solve the whole game
    #[command(subcommand)]
    Tables(tables::Action),
    #[cfg(feature = "dev")]
    #[command(flatten)]
    Dev(dev::Tool),
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    execute(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn execute(Arguments { config, run, command }: Arguments) -> Result<(), Failure> {
    let file = config.as_deref();
    let config = || Config::load(file);
    let command = command.unwrap_or(Command::Run(run));
    // These have files to put in order first, and listen for signals themselves.
    if !matches!(
        command,
        Command::Run(_) | Command::Backup(_) | Command::Restore(_) | Command::Bench
    ) {
        interrupt::fail_at_signal()?;
    }
    match command {
        Command::Run(arguments) => bot::run(&arguments, config()?),
        Command::Play(arguments) => play::run(&arguments, file),
        Command::Engine => engine::run(file),
        Command::Render(arguments) => render::run(arguments),
        Command::Export(arguments) => database::export(&arguments, &config()?.database),
        Command::Convert(arguments) => records::convert(&arguments),
        Command::Review(arguments) => records::review(&arguments, &Config::tables(file)?),
        Command::Doctor => doctor::run(config()),
        Command::Backup(arguments) => database::backup(&arguments, &config()?.database),
        Command::Restore(arguments) => database::restore(&arguments, &config()?.database),
        Command::Tables(action) => tables::run(&action, &Config::tables(file)?),
        #[cfg(feature = "dev")]
        Command::Dev(tool) => dev::run(tool, file),
        Command::Bench => bench::run(),
    }
}
