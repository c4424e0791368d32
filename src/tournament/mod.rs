//! Tournaments: who takes part, who meets whom, and who leads. Pure: time is an argument.

mod arena;
mod crosstable;
mod desk;
mod field;
mod history;
mod knockout;
mod pairing;
mod plan;
mod progress;
mod round_robin;
mod standings;
pub(crate) mod start_time;
mod state;
mod swiss;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub(crate) use arena::ArenaClock;
pub(crate) use crosstable::*;
pub(crate) use desk::Amendment;
pub(crate) use knockout::Tie;
pub(crate) use pairing::{Obstacle, Pairing};
pub(crate) use plan::{Format, Plan};
pub(crate) use standings::{Score, Tally};
pub(crate) use state::{Ending, Entrant, Presence, Stage, Tournament};
pub(crate) use tie_breaks::TieBreak;
