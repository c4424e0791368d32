//! All SQL. One thread writes, in whole transactions; readers run beside it.

mod columns;
mod error;
mod games;
mod host;
mod open;
mod pool;
mod posts;
mod queries;
mod vitals;

#[cfg(test)]
mod tests;

pub(crate) use error::StoreError;
pub(crate) use open::Archive;
pub(crate) use pool::{Store, Tx};
pub(crate) use posts::{Access, Post, Role, Token};
