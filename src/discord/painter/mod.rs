//! The only writer of a game's messages. Handlers have one way in, `Call::show`.

mod answer;
mod background;
mod deliver;
mod locked;
mod pings;
mod refresh;
mod route;
mod show;
mod thread;

pub(crate) use background::keep_painting;
pub(crate) use show::Placement;
