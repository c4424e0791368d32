//! Keeps the messages in chat in step with what is stored.
//!
//! `plan` says what each message needs, `execute` carries that out, and `deliver` finds a route.
//! A handler's own interaction is the quickest route, which `show` and `answer` take first.

mod answer;
mod background;
mod cards;
mod deliver;
mod execute;
mod locked;
mod plan;
mod repair;
mod route;
mod show;
mod slow_games;
mod subject;

pub(super) use background::keep_painting;
pub(super) use deliver::{Courier, Delivery};
pub(super) use show::Placement;
pub(super) use subject::Subject;
