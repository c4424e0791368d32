//! A small, strict Discord on 127.0.0.1, and the people, processes and games that tests put on it.
//!
//! ```ignore
//! let (discord, _bot) = running();
//! let ada = discord.person("ada");
//! let board = ada.run("/morris play difficulty:Easy").reply();
//! ada.click(&board, "d6").answered();
//! discord.until(&board, |board| board.alt_text().starts_with("White: d6."));
//! ```
//!
//! Actions return at once, so two in a row reach the bot together; whatever reads a result waits for it.
//! A `Message` is a snapshot, so clicking an old one is a stale click.
//!
//! Each error answer that the test neither planted nor forgave is a violation, and so are an interaction left
//! unanswered, a ping of a crowd and piled-up pictures. Violations fail the test when its [`Discord`] is dropped.
//! A failing test prints the bot's log, every request and every message.

mod bot;
mod callback;
mod channels;
mod compose;
mod discord;
mod errors;
mod gateway;
mod interaction;
mod invocation;
mod limits;
mod message;
mod payload;
mod person;
mod place;
mod rest;
mod self_test;
mod snapshot;
mod table;
mod world;

pub(crate) use bot::{Bot, Exit};
pub(crate) use discord::Discord;
pub(crate) use errors::{ApiError, Fault};
pub(crate) use gateway::Outage;
pub(crate) use interaction::Interaction;
pub(crate) use message::Message;
pub(crate) use person::{Person, Profile};
pub(crate) use place::permission;
pub(crate) use table::Table;
pub(crate) use world::{Settings, TOKEN};

/// A fresh Discord with the bot online in it.
pub(crate) fn running() -> (Discord, Bot) {
    running_with("")
}

/// The same, with this `config.toml`.
pub(crate) fn running_with(config: &str) -> (Discord, Bot) {
    let discord = Discord::new();
    let mut bot = discord.bot().config(config);
    bot.start();
    (discord, bot)
}
