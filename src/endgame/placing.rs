//! Solves the placing phase from its last move back to the first, a stage of three moves at a time.

use super::error::TableError;
use super::file::{Table, header_in_blocks};
use super::material::{Material, STRIDE};
use super::tables::Tables;
use super::{blocks, lanes};

/// For tables that are kept only in memory, until the next move is solved.
const QUICK_COMPRESSION: i32 = 1;

/// All that is derived on the way to the tables with `in_hand`, and those themselves.
pub(super) fn derived_in_stage(each: u8, in_hand: u8) -> impl Iterator<Item = Material> {
    (in_hand + 1 - STRIDE..=in_hand).flat_map(move |in_hand| Material::placing(each, in_hand))
}

/// The tables that the moves from those with `in_hand` lead to. `solved` holds the stage before.
/// `advance` hears of the entries derived.
pub(super) fn bridge(
    each: u8,
    in_hand: u8,
    solved: &Tables,
    advance: &(impl Fn(u64) + Sync),
) -> Result<Tables, TableError> {
    let mut next = solved.clone();
    for in_hand in in_hand + 1 - STRIDE..in_hand {
        let mut earlier = Tables::default();
        for material in Material::placing(each, in_hand) {
            let file = derive(material, &next, QUICK_COMPRESSION, advance)?;
            earlier.insert(Table::in_memory(material, file.into()));
        }
        next = earlier;
    }
    Ok(next)
}

/// The file of one table. `next` holds those that its moves lead to.
pub(super) fn derive(
    material: Material,
    next: &Tables,
    compression: i32,
    advance: &(impl Fn(u64) + Sync),
) -> Result<Vec<u8>, TableError> {
    let entries = lanes::derive(material, next)?;
    blocks::compress(header_in_blocks(material), compression, |run| {
        advance(run.len() as u64);
        Ok(entries[run].to_vec())
    })
}
