//! What the network is told about a position: the states of its lines, and a few counts.

use std::sync::LazyLock;

use crate::engine::board::{Board, STANDARD, Side};
use crate::morris::topology::{ALL, image};
use crate::morris::{Rules, Variant};

const LINE_STATES: usize = 27;
const COUNTS: usize = 6;
/// Standard's inputs are pairs of lines, which only the solution has enough examples to teach: 12 that
/// meet at a corner, 4 that cross on the middle square, and 8 that run side by side.
const MEETING_PAIRS: usize = 16;
const PAIRS: usize = MEETING_PAIRS + 8;
const MEETING_STATES: usize = 9 * LINE_STATES;
const MOST_LINES: usize = Variant::Twelve.rules().topology.mills().len();
pub(in crate::engine) const MOST_ACTIVE: usize = active_count(Variant::Standard);
/// The upper layers that each phase has.
pub(in crate::engine) const HEADS: usize = 8;

/// The number of values of each count: material, hands, both sides' slides, mills on offer, and forks.
/// Only a board with diagonals, where forks decide most games, has that last count.
const fn count_values(rules: Rules) -> [usize; COUNTS] {
    let pieces = rules.pieces as usize;
    let hands = (pieces + 1) * if rules.slides_while_placing { pieces + 1 } else { 2 };
    [(pieces - 2).pow(2), hands, 16, 16, 16, if rules.topology.has_diagonals() { 16 } else { 0 }]
}

/// How many inputs tell of lines in any one position, and how many such inputs there are.
const fn line_inputs(variant: Variant) -> (usize, usize) {
    let lines = variant.rules().topology.mills().len();
    if variant.is_standard() {
        (PAIRS, MEETING_PAIRS * MEETING_STATES + (PAIRS - MEETING_PAIRS) * LINE_STATES.pow(2))
    } else {
        (lines, lines * LINE_STATES)
    }
}

/// How many inputs are on in any one position.
pub(in crate::engine) const fn active_count(variant: Variant) -> usize {
    line_inputs(variant).0 + COUNTS - !variant.rules().topology.has_diagonals() as usize
}

pub(in crate::engine) const fn input_count(variant: Variant) -> usize {
    let [material, hands, ours, theirs, mills, forks] = count_values(variant.rules());
    line_inputs(variant).1 + material + hands + ours + theirs + mills + forks
}

/// Each phase has its own weights. Standard has early and late placing, and then a full, a thinner and
/// a thin board. The other variants have placing and the rest, which keeps the program small.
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
    match (board.us.hand + board.them.hand, board.us.material + board.them.material) {
        (in_hand, _) if V != STANDARD => usize::from(in_hand == 0),
        (5.., _) => 0,
        (1.., _) => 1,
        (_, 17..) => 2,
        (_, 14..) => 3,
        _ => 4,
    }
}

/// Which of its phase's upper layers judges a position. Each of four placements in a row has its own,
/// as have a side that is behind, level or ahead, and flying: one with a capture on offer, one without.
#[inline(always)]
pub(in crate::engine) fn head<const V: usize>(board: &Board<V>) -> usize {
    let (us, them) = (board.us, board.them);
    let kind = match us.hand + them.hand {
        0 if us.flies() || them.flies() => 3,
        0 => u8::from(us.material >= them.material) + u8::from(us.material > them.material),
        in_hand => in_hand % 4,
    };
    2 * usize::from(kind) + usize::from(can_capture(board))
}

#[inline(always)]
pub(in crate::engine) fn can_capture<const V: usize>(board: &Board<V>) -> bool {
    threats(board.us, board.empty()) != 0 && board.them.pieces != 0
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

/// By both sides' pieces on the middle square, the turn or mirror that makes them greatest.
static UPRIGHT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let upright = |both: u32| {
        let images = |motion: &u8| [both & 0xFF, both >> 8].map(|it| image(it, u32::from(*motion)));
        let midpoints_first = |[ours, theirs]: [u32; 2]| (ours & 0xAA, theirs & 0xAA, ours, theirs);
        (0..8).max_by_key(|motion| midpoints_first(images(motion))).unwrap_or(0)
    };
    (0..1 << 16).map(|both| if both & both >> 8 == 0 { upright(both) } else { 0 }).collect()
});

/// Turning every board the same way up spares the network most of its 16 images.
#[inline(always)]
fn upright<const V: usize>(board: &Board<V>) -> Board<V> {
    let (ours, theirs) = (board.us.pieces, board.them.pieces);
    let hold = |square: u32| 4 * (ours & square).count_ones() + 3 * (!theirs & square).count_ones();
    let motion = UPRIGHT[(ours >> 8 & 0xFF | theirs & 0xFF00) as usize];
    board.image(u32::from(motion) + 8 * u32::from(hold(0xFF) < hold(0xFF_0000)))
}

/// The input of a pair of lines. Where they meet, the second leaves out the point that they share.
#[inline(always)]
fn pair(states: &[usize; MOST_LINES], index: usize) -> usize {
    let (side, middle) = (index % 4, states[4 + index % 4]);
    match index {
        ..12 => {
            index * MEETING_STATES + states[index] * 9 + states[index - side + (side + 1) % 4] / 3
        }
        12..MEETING_PAIRS => {
            index * MEETING_STATES + states[index] * 9 + middle / 9 * 3 + middle % 3
        }
        _ => {
            let (nth, beside) = (index - MEETING_PAIRS, states[side + 8 * (index / 4 % 2)]);
            MEETING_PAIRS * MEETING_STATES + (nth * LINE_STATES + middle) * LINE_STATES + beside
        }
    }
}

/// The first [`active_count`] of these are on.
#[inline(always)]
pub(in crate::engine) fn inputs<const V: usize>(board: &Board<V>) -> [usize; MOST_ACTIVE] {
    let (Board { us, them, .. }, rules) = (upright(board), Board::<V>::RULES);
    let (empty, pieces) = (ALL & !(us.pieces | them.pieces), usize::from(rules.pieces));
    let (lines, mut first) = const { line_inputs(Variant::ALL[V]) };
    let mut states = [0; MOST_LINES];
    for (index, state) in states[..rules.topology.mills().len()].iter_mut().enumerate() {
        *state = usize::from(STATE[line(us.pieces, index) | line(them.pieces, index) << 3]);
    }
    let mut active = [0; MOST_ACTIVE];
    for (index, input) in active[..lines].iter_mut().enumerate() {
        *input =
            if V == STANDARD { pair(&states, index) } else { index * LINE_STATES + states[index] };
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

    for ((input, count), values) in active[lines..const { active_count(Variant::ALL[V]) }]
        .iter_mut()
        .zip(counts)
        .zip(const { count_values(Board::<V>::RULES) })
    {
        *input = first + count.min(values - 1);
        first += values;
    }
    active
}
