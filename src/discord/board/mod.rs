//! The messages that the painter keeps up to date and that features share. Views are pure functions.

pub(crate) mod buttons;
pub(crate) mod challenge;
pub(crate) mod clock;
pub(crate) mod keypad;
pub(crate) mod names;
pub(crate) mod notices;
pub(crate) mod position;
pub(crate) mod view;

#[cfg(test)]
mod tests;
