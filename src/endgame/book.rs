//! The opening book: the solution's tables for the first nine placements, inside the program.
//!
//! `book.bin` holds their files one after the other, each behind its length as four bytes.

use std::sync::LazyLock;

use super::file::Table;
use super::material::Material;
use super::tables::Tables;
use crate::morris::Rules;

/// The book tells the value of a position with at least this many pieces in hand, of both sides.
const FEWEST_IN_HAND: u8 = 9;

pub(crate) fn book() -> &'static Tables {
    static BOOK: LazyLock<Tables> = LazyLock::new(|| {
        let (mut tables, mut rest) = (Tables::default(), &include_bytes!("book.bin")[..]);
        for material in materials() {
            let Some((length, after)) = rest.split_first_chunk() else { break };
            let Some((file, after)) = after.split_at_checked(u32::from_le_bytes(*length) as usize)
            else {
                break;
            };
            tables.insert(Table::in_memory(material, file.into()));
            rest = after;
        }
        tables
    });
    &BOOK
}

fn materials() -> impl Iterator<Item = Material> {
    let stages =
        Material::stages(Rules::STANDARD.pieces).filter(|&in_hand| in_hand >= FEWEST_IN_HAND);
    stages.flat_map(|in_hand| Material::placing(Rules::STANDARD.pieces, in_hand))
}

/// The contents of `book.bin`.
#[cfg(feature = "dev")]
pub(crate) fn write_book(solution: &Tables) -> Result<Vec<u8>, super::TableError> {
    const BEST_COMPRESSION: i32 = 19;
    let mut book = Vec::new();
    for material in materials() {
        let entries = |run| Ok(solution.read(material, run)?.into_owned());
        let header = super::file::header_in_blocks(material);
        let file = super::blocks::compress(header, BEST_COMPRESSION, entries)?;
        book.extend((file.len() as u32).to_le_bytes());
        book.extend(file);
    }
    Ok(book)
}
