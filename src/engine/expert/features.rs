//! What the network is told about a position: the state of each line, and a few counts.

use crate::engine::board::{Board, Side};
use crate::morris::topology::{closers, slide_closers};

const LINES: usize = 16;
const LINE_STATES: usize = 27;
/// The number of values of each count: material, hands, both sides' slides, and mills on offer.
const COUNTS: [usize; 5] = [49, 20, 16, 16, 16];

/// Inputs that are on in any one position.
pub(in crate::engine) const ACTIVE: usize = LINES + COUNTS.len();
pub(in crate::engine) const INPUTS: usize = LINES * LINE_STATES + 49 + 20 + 16 + 16 + 16;
/// Placing, sliding on a full, a thinner and a thin board, and flying each have their own weights.
pub(in crate::engine) const PHASES: usize = 5;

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
pub(in crate::engine) fn phase(board: &Board) -> usize {
    match board.us.material + board.them.material {
        _ if board.us.hand | board.them.hand != 0 => 0,
        _ if board.us.flies() || board.them.flies() => 4,
        16.. => 1,
        13.. => 2,
        _ => 3,
    }
}

/// The empty points on which `side` could close a mill with its next move.
#[inline(always)]
pub(in crate::engine) fn threats(side: Side, empty: u32) -> u32 {
    empty
        & if side.hand > 0 || side.flies() {
            closers(side.pieces)
        } else {
            slide_closers(side.pieces)
        }
}

/// The three points of a line as three bits: the sides of the squares, then the lines that join them.
#[inline(always)]
fn line(pieces: u32, index: usize) -> usize {
    let side = 2 * (index % 4);
    (if index < 12 {
        u32::from(((pieces >> (8 * (index / 4))) as u8).rotate_right(side as u32))
    } else {
        (pieces >> (side + 1) & 0x01_0101).wrapping_mul(0x01_0204) >> 16
    }) as usize
        & 7
}

#[inline(always)]
pub(in crate::engine) fn inputs(board: &Board) -> [usize; ACTIVE] {
    let (us, them, empty) = (board.us, board.them, board.empty());
    let mut active = [0; ACTIVE];
    for (index, input) in active[..LINES].iter_mut().enumerate() {
        *input = index * LINE_STATES
            + usize::from(STATE[line(us.pieces, index) | line(them.pieces, index) << 3]);
    }
    let material = |side: Side| usize::from(side.material.clamp(3, 9) - 3);
    let few = |points: u32| points.count_ones().min(3) as usize;
    let counts = [
        material(us) * 7 + material(them),
        usize::from(us.hand) * 2 + usize::from(them.hand < us.hand),
        us.open_edges(empty).count_ones() as usize,
        them.open_edges(empty).count_ones() as usize,
        few(threats(them, empty)) * 4 + few(closers(us.pieces) & empty),
    ];
    let mut first = LINES * LINE_STATES;
    for ((input, count), values) in active[LINES..].iter_mut().zip(counts).zip(COUNTS) {
        *input = first + count.min(values - 1);
        first += values;
    }
    active
}
