//! Tournaments: who takes part, who meets whom, and who leads. Pure: time is an argument.

mod arena;
mod crosstable;
mod field;
mod progress;
mod round_robin;
mod standings;
mod start_time;
mod state;
mod swiss;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use crosstable::{Cell, Crosstable, Row};
pub(crate) use standings::{Score, Tally};
pub(crate) use start_time::{LATEST_START_DAYS, read_start};
pub(crate) use state::{Ending, Entrant, Format, Pairing, Plan, Presence, Stage, Tournament};
