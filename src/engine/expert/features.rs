//! What the network is told about a position: the state of each line, and a few counts.

use crate::engine::board::{Board, STANDARD, Side};
use crate::morris::{Rules, Variant};

const LINE_STATES: usize = 27;
const COUNTS: usize = 6;
/// Twelve has the most lines and the most pieces.
pub(in crate::engine) const MOST_ACTIVE: usize = active_count(Variant::Twelve.rules());
pub(in crate::engine) const MOST_INPUTS: usize = input_count(Variant::Twelve.rules());

/// The number of values of each count: material, hands, both sides' slides, mills on offer, and forks.
/// Only a board with diagonals, where forks decide most games, has that last count.
const fn count_values(rules: Rules) -> [usize; COUNTS] {
    let pieces = rules.pieces as usize;
    let hands = (pieces + 1) * if rules.slides_while_placing { pieces + 1 } else { 2 };
    [(pieces - 2).pow(2), hands, 16, 16, 16, if rules.topology.has_diagonals() { 16 } else { 0 }]
}

/// How many inputs are on in any one position.
pub(in crate::engine) const fn active_count(rules: Rules) -> usize {
    rules.topology.mills().len() + COUNTS - !rules.topology.has_diagonals() as usize
}

pub(in crate::engine) const fn input_count(rules: Rules) -> usize {
    let [material, hands, ours, theirs, mills, forks] = count_values(rules);
    rules.topology.mills().len() * LINE_STATES + material + hands + ours + theirs + mills + forks
}

/// Each phase has its own weights. Standard has placing, sliding on a full, a thinner and a thin board,
/// and flying. The other variants have placing and the rest, which keeps the program small.
pub(in crate::engine) const fn phase_count(variant: Variant) -> usize {
    if variant.is_standard() { 5 } else { 2 }
}

/// A line's number in base three, from its three bits of ours and three of theirs.
const STATE: [u8; 64] = {
    let (mut table, mut bits) = ([0; 64], 0);
    while bits < 64 {
        let (ours, theirs) = (bits as u8 & 7, (bits >> 3) as u8 & !(bits as u8));
        table[bits] = ternary(ours) + 2 * ternary(theirs);
        bits += 1;
    }
    table
};

const fn ternary(bits: u8) -> u8 {
    (bits & 1) + (bits >> 1 & 1) * 3 + (bits >> 2 & 1) * 9
}

#[inline(always)]
pub(in crate::engine) fn phase<const V: usize>(board: &Board<V>) -> usize {
    match board.us.material + board.them.material {
        _ if board.us.hand | board.them.hand != 0 => 0,
        _ if V != STANDARD => 1,
        _ if board.us.flies() || board.them.flies() => 4,
        16.. => 1,
        13.. => 2,
        _ => 3,
    }
}

/// The empty points on which `side` could close a mill with its next move.
#[inline(always)]
pub(in crate::engine) fn threats<const V: usize>(side: Side<V>, empty: u32) -> u32 {
    empty
        & if side.hand > 0 || side.flies() {
            side.closers()
        } else {
            Board::<V>::RULES.topology.slide_closers(side.pieces)
        }
}

/// The three points of a line as three bits: the sides of the squares, the lines that join them, and
/// the diagonals.
#[inline(always)]
fn line(pieces: u32, index: usize) -> usize {
    let side = 2 * (index % 4);
    (if index < 12 {
        u32::from(((pieces >> (8 * (index / 4))) as u8).rotate_right(side as u32))
    } else {
        (pieces >> (side + usize::from(index < 16)) & 0x01_0101).wrapping_mul(0x01_0204) >> 16
    }) as usize
        & 7
}

/// The first [`active_count`] of these are on.
#[inline(always)]
pub(in crate::engine) fn inputs<const V: usize>(board: &Board<V>) -> [usize; MOST_ACTIVE] {
    let (us, them, empty, rules) = (board.us, board.them, board.empty(), Board::<V>::RULES);
    let (lines, pieces) =
        (const { Board::<V>::RULES.topology.mills().len() }, usize::from(rules.pieces));
    let mut active = [0; MOST_ACTIVE];
    for (index, input) in active[..lines].iter_mut().enumerate() {
        *input = index * LINE_STATES
            + usize::from(STATE[line(us.pieces, index) | line(them.pieces, index) << 3]);
    }
    let material = |side: Side<V>| usize::from(side.material.max(3).min(rules.pieces) - 3);
    let few = |points: u32| points.count_ones().min(3) as usize;
    let counts = [
        material(us) * (pieces - 2) + material(them),
        match rules.slides_while_placing {
            true => usize::from(us.hand) * (pieces + 1) + usize::from(them.hand),
            false => usize::from(us.hand) * 2 + usize::from(them.hand < us.hand),
        },
        rules.topology.slides(us.pieces, empty) as usize,
        rules.topology.slides(them.pieces, empty) as usize,
        few(threats(them, empty)) * 4 + few(us.closers() & empty),
        few(rules.topology.forks(us.pieces, empty)) * 4
            + few(rules.topology.forks(them.pieces, empty)),
    ];
    let mut first = lines * LINE_STATES;
    for ((input, count), values) in active[lines..const { active_count(Board::<V>::RULES) }]
        .iter_mut()
        .zip(counts)
        .zip(const { count_values(Board::<V>::RULES) })
    {
        *input = first + count.min(values - 1);
        first += values;
    }
    active
}
