//! Tables of exact values under the 50-move rule: of endgames, of the opening, or of the whole game.

mod audit;
mod blocks;
mod book;
mod build;
mod captures;
mod choice;
mod error;
mod file;
mod folder;
mod forward;
mod index;
mod lanes;
mod library;
mod material;
mod needs;
mod placing;
mod retrograde;
mod subsets;
mod tables;
mod value;

#[cfg(test)]
mod solution_tests;
#[cfg(test)]
mod tests;

pub(crate) use audit::{Flaw, Tally};
pub(crate) use book::book;
#[cfg(feature = "dev")]
pub(crate) use book::write_book;
pub(crate) use build::Event;
pub(crate) use error::TableError;
pub(crate) use folder::{Folder, Goal};
pub(crate) use library::{Library, automatic_pieces, is_near};
pub(crate) use material::{FEWEST_PIECES, MOST_PIECES, Material, is_in_solution};
pub(crate) use tables::Tables;
pub(crate) use value::{Truth, Value};
