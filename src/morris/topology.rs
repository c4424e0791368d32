//! Adjacency and mills, as arithmetic on whole bitboards.
//!
//! Each square of the board is one byte: outer, middle, inner. Within a byte the bits run clockwise
//! from the top left corner, so even bits are corners and odd bits are midpoints. A step along a
//! square is a rotation of every byte, and a step between squares is a shift by eight.

pub(crate) const ALL: u32 = 0x00FF_FFFF;
pub(crate) const CORNERS: u32 = 0x0055_5555;
pub(crate) const MIDPOINTS: u32 = 0x00AA_AAAA;

/// Every point one step clockwise along its square.
#[inline(always)]
pub(crate) const fn clockwise(bits: u32) -> u32 {
    (bits << 1) & 0x00FE_FEFE | (bits >> 7) & 0x0001_0101
}

#[inline(always)]
pub(crate) const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1) & 0x007F_7F7F | (bits << 7) & 0x0080_8080
}

#[inline(always)]
pub(crate) const fn inwards(bits: u32) -> u32 {
    (bits << 8) & MIDPOINTS
}

#[inline(always)]
pub(crate) const fn outwards(bits: u32) -> u32 {
    (bits >> 8) & MIDPOINTS
}

/// The points next to any of `bits`.
#[inline(always)]
pub(crate) const fn neighbours(bits: u32) -> u32 {
    clockwise(bits) | anticlockwise(bits) | inwards(bits) | outwards(bits)
}

/// One bit for each of the 32 [`EDGES`] that joins a point of `a` to one of `b`.
#[inline(always)]
pub(crate) const fn edges_between(a: u32, b: u32) -> u32 {
    let along = clockwise(a) & b | a & clockwise(b);
    let across = a & b >> 8 | b & a >> 8;
    along | (across & 0xAA | across >> 9 & 0x55) << 24
}

/// The two ends of each edge.
pub(crate) const EDGES: [u32; 32] = {
    let mut edges = [0; 32];
    let mut index = 0;
    while index < 32 {
        edges[index] = match index {
            ..24 => 1 << index | anticlockwise(1 << index),
            _ if index % 2 == 1 => 0x0101 << (index - 24),
            _ => 0x0101 << (index - 15),
        };
        index += 1;
    }
    edges
};

/// The points, taken or not, for which `own` holds both other points of one of their mills.
#[inline(always)]
pub(crate) const fn closers(own: u32) -> u32 {
    let (after, before) = (clockwise(own), anticlockwise(own));
    let between = after & before & MIDPOINTS;
    let corners = (clockwise(own & after) | anticlockwise(own & before)) & CORNERS;
    let across = (own << 8 | own >> 16) & (own << 16 | own >> 8) & MIDPOINTS;
    between | corners | across
}

/// The [`closers`] that a piece from outside the mill can slide to.
#[inline(always)]
pub(crate) const fn slide_closers(own: u32) -> u32 {
    let (after, before) = (clockwise(own), anticlockwise(own));
    let between = after & before & (inwards(own) | outwards(own));
    let corners = (clockwise(own & after) & before | anticlockwise(own & before) & after) & CORNERS;
    let across = (own << 8 | own >> 16) & (own << 16 | own >> 8) & MIDPOINTS & (after | before);
    between | corners | across
}

/// The pieces of `own` that stand in a closed mill.
#[inline(always)]
pub(crate) const fn in_mills(own: u32) -> u32 {
    own & closers(own)
}

/// The pieces of `enemy` that a closed mill may take.
#[inline(always)]
pub(crate) const fn takeable(enemy: u32) -> u32 {
    let loose = enemy & !in_mills(enemy);
    if loose == 0 { enemy } else { loose }
}

/// The 16 mills: four sides of each square, then the four lines that join the squares.
pub(crate) const MILLS: [u32; 16] = {
    let mut mills = [0; 16];
    let mut index = 0;
    while index < 16 {
        let side = 2 * (index % 4) + 1;
        mills[index] = if index < 12 {
            let middle = 1 << (8 * (index / 4) + side);
            middle | clockwise(middle) | anticlockwise(middle)
        } else {
            0x0001_0101 << side
        };
        index += 1;
    }
    mills
};

/// One square under each turn and mirror.
static SQUARES: [[u8; 256]; 8] = {
    let mut squares = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (motion, square) = (index / 256, (index % 256) as u8);
        let mirrored = if motion < 4 { square } else { square.reverse_bits().rotate_left(1) };
        squares[motion][index % 256] = mirrored.rotate_left(2 * (motion as u32 % 4));
        index += 1;
    }
    squares
};

/// Four turns, a mirror, and swapping the inner and outer squares.
pub(crate) const SYMMETRIES: u32 = 16;

/// `bits` under one of the symmetries. Number 0 changes nothing.
#[inline(always)]
pub(crate) fn image(bits: u32, symmetry: u32) -> u32 {
    let square = |byte: u8| SQUARES[symmetry as usize % 8][usize::from(byte)];
    let [outer, middle, inner, _] = bits.to_le_bytes();
    let moved = u32::from_le_bytes([square(outer), square(middle), square(inner), 0]);
    if symmetry & 8 == 0 { moved } else { moved.swap_bytes() >> 8 }
}
