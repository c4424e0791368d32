//! The bot as Discord sees it. serenity and poise are used here and nowhere else.

mod button;
mod call;
mod checkup;
mod commands;
mod content;
mod dispatch;
mod form;
mod gateway;
mod halt;
mod handlers;
mod keyed_lock;
mod painter;
mod permissions;
mod puzzle_button;
mod registration;
mod responder;
mod rest;
mod select;
mod startup;
mod views;

use std::sync::Arc;

pub(crate) use checkup::{Checkup, CheckupError, Server};
pub(crate) use gateway::gateway_listener;
pub(crate) use registration::{Installs, Unregistered};
pub(crate) use startup::{Bot, Credentials, StartError};

use crate::game::UserId;
use crate::service::Service;
use painter::Painter;
use rest::Rest;

/// What every handler and background task shares.
struct App {
    service: Arc<Service>,
    rest: Rest,
    painter: Painter,
    /// A person takes one place at a time in the queue for reviews, so nobody can fill it.
    reviewers: keyed_lock::KeyedLock<UserId>,
    application: u64,
    bot_user: UserId,
    privacy_policy: Option<String>,
}
