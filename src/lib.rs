//! Nine Men's Morris in Discord. The crate is a program: [`run`] is its whole public interface.

mod cli;
mod engine;
mod i18n;
mod morris;
mod render;

pub use cli::run;
