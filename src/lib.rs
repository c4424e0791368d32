//! Nine Men's Morris in Discord. The crate is a program: [`run`] is its whole public interface.

mod bidi;
mod cli;
mod coach;
mod discord;
mod endgame;
mod engine;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod game;
mod hooks;
mod i18n;
mod lessons;
mod machine;
mod metrics;
mod monitor;
mod morris;
mod puzzle;
mod render;
mod service;
mod store;
mod tactics;
mod tournament;

pub use cli::run;
