//! The one minimax engine. It is synchronous, and takes limits, a seed and a stop flag.
//!
//! Easy, Medium and Hard use the sound search of `root` and `search`; Expert's is in `expert`.

pub(crate) mod bench;
mod board;
mod deepening;
mod evaluation;
mod expert;
mod horizon;
mod ladder;
mod landings;
mod ordering;
mod player;
mod root;
mod score;
mod search;
mod symmetry;
mod table;
#[cfg(feature = "dev")]
pub(crate) mod tuning;

#[cfg(test)]
mod tests;

pub(crate) use bench::perft;
pub(crate) use deepening::Iteration;
pub(crate) use player::{DEFAULT_HASH_MEGABYTES, Engine, MAX_HASH_MEGABYTES, Request};
pub(crate) use score::Verdict;
