//! The slash commands. They read their options and hand over; descriptions come from the catalogue.

mod admin;
mod coach;
mod forget;
mod game;
mod language;
mod pages;
mod puzzle;
mod records;
mod standings;
mod start;
mod suggest;

use poise::Command;
use serde_json::Value;

use super::call::Call;
use super::halt::{Halt, Handled};
use crate::i18n::{Language, say};

type Context<'a> = poise::Context<'a, Call, Halt>;

#[poise::command(
    slash_command,
    install_context = "Guild|User",
    interaction_context = "Guild|BotDm|PrivateChannel",
    subcommands(
        "start::play",
        "start::challenge",
        "game::make_move",
        "game::board",
        "game::games",
        "standings::stats",
        "standings::leaderboard",
        "game::resign",
        "coach::hint",
        "coach::review",
        "game::draw",
        "game::undo",
        "game::replay",
        "records::export",
        "records::import",
        "pages::preferences",
        "puzzle::puzzle",
        "forget::forget",
        "pages::rules",
        "pages::help"
    )
)]
async fn morris(context: Context<'_>) -> Handled {
    // Discord never runs a command that has subcommands, unless its list is out of date.
    Err(Halt::Told(say!(context.data().language, "unknown-command")))
}

pub(super) fn all() -> Vec<Command<Call, Halt>> {
    let mut commands = vec![morris(), admin::morris_admin()];
    for command in &mut commands {
        describe(command, "command");
    }
    commands
}

/// The body of the one request that registers them all.
pub(super) fn registration() -> Result<Value, serde_json::Error> {
    serde_json::to_value(poise::builtins::create_application_commands(&all()))
}

/// A command's key is its path, as in `command-morris-play`. An option's is `option-<name>`,
/// or `option-admin-<name>` under `/morris-admin`, where the same names mean other things.
fn describe(command: &mut Command<Call, Halt>, parent_key: &str) {
    let key = format!("{parent_key}-{}", command.name);
    command.description = Some(say!(Language::ENGLISH, &key).into());
    command.description_localizations = language::translations(&key);
    let scope = if key.starts_with("command-morris-admin") { "option-admin" } else { "option" };
    for option in &mut command.parameters {
        let key = format!("{scope}-{}", option.name);
        option.description = Some(say!(Language::ENGLISH, &key).into());
        option.description_localizations = language::translations(&key);
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key);
    }
}
