//! The only writer of the messages that follow a game or a tournament. Handlers have one way in for
//! each: `Call::show` and `Call::show_card`.

mod answer;
mod background;
mod cards;
mod deliver;
mod locked;
mod pings;
mod refresh;
mod route;
mod show;
mod thread;

pub(crate) use background::keep_painting;
pub(crate) use cards::keep_painting_cards;
pub(crate) use deliver::{Courier, Delivery, Subject};
pub(crate) use show::Placement;
