//! The bot as Discord sees it. serenity and poise are used here and nowhere else.

mod app;
mod board;
mod checkup;
mod commands;
mod content;
mod features;
mod gateway;
mod interaction;
mod keyed;
mod painter;
mod pictures;
mod registration;
mod rest;
mod servers;
mod startup;
mod text;

pub(crate) use app::{Credentials, StartError};
pub(crate) use checkup::{Checkup, CheckupError, Server};
#[cfg(any(fuzzing, test))]
pub(crate) use features::respell;
pub(crate) use registration::Installs;
pub(crate) use startup::Bot;
