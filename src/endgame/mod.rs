//! Endgame tables: the exact value, under the 50-move rule, of positions with empty hands.

mod audit;
mod file;
mod folder;
mod index;
mod library;
mod retrograde;
mod subsets;
mod tables;
mod value;

#[cfg(test)]
mod tests;

pub(crate) use audit::Tally;
pub(crate) use file::TableError;

pub(crate) use folder::{Event, Folder};
pub(crate) use index::{FEWEST_PIECES, MOST_PIECES, Material};
pub(crate) use library::{Library, automatic_pieces, is_near};
pub(crate) use tables::Tables;
pub(crate) use value::Value;
