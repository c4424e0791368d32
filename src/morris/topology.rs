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

/// One bit for each of the 32 [`EDGES`] that joins a point of `a` to one of `b`.
#[inline(always)]
pub(crate) const fn edges_between(a: u32, b: u32) -> u32 {
    let along = clockwise(a) & b | a & clockwise(b);
    let across = a & b >> 8 | b & a >> 8;
    along | (across & 0xAA | across >> 9 & 0x55) << 24
}

/// The two ends of each edge of the plain board.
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

/// Which points of the squares are joined to the next square, by a line that is also a mill.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topology {
    pub(crate) joined: u32,
}

pub(crate) const PLAIN: Topology = Topology { joined: MIDPOINTS };
pub(crate) const DIAGONAL: Topology = Topology { joined: ALL };

impl Topology {
    #[inline(always)]
    pub(crate) const fn has_diagonals(self) -> bool {
        self.joined & CORNERS != 0
    }

    /// The points that are joined to any of `bits` on another square.
    #[inline(always)]
    const fn across(self, bits: u32) -> u32 {
        (bits << 8 | bits >> 8) & self.joined
    }

    /// The points next to any of `bits`.
    #[inline(always)]
    pub(crate) const fn neighbours(self, bits: u32) -> u32 {
        clockwise(bits) | anticlockwise(bits) | self.across(bits)
    }

    /// What [`edges_between`] leaves out: one bit for each diagonal edge from `a` to `b`.
    #[inline(always)]
    pub(crate) const fn diagonals_between(self, a: u32, b: u32) -> u32 {
        (a & b >> 8 | b & a >> 8) & self.joined & CORNERS
    }

    /// How many ways there are to slide a piece of `own` to a point of `empty`.
    #[inline(always)]
    pub(crate) const fn slides(self, own: u32, empty: u32) -> u32 {
        edges_between(own, empty).count_ones() + self.diagonals_between(own, empty).count_ones()
    }

    /// The points for which `own` holds both other points of the line across the squares.
    #[inline(always)]
    const fn closers_across(self, own: u32) -> u32 {
        (own << 8 | own >> 16) & (own << 16 | own >> 8) & self.joined
    }

    /// The points, taken or not, for which `own` holds both other points of one of their mills.
    #[inline(always)]
    pub(crate) const fn closers(self, own: u32) -> u32 {
        let (after, before) = (clockwise(own), anticlockwise(own));
        let between = after & before & MIDPOINTS;
        let corners = (clockwise(own & after) | anticlockwise(own & before)) & CORNERS;
        between | corners | self.closers_across(own)
    }

    /// The [`Self::closers`] that a piece from outside the mill can slide to.
    #[inline(always)]
    pub(crate) const fn slide_closers(self, own: u32) -> u32 {
        let (after, before, across) = (clockwise(own), anticlockwise(own), self.across(own));
        let between = after & before & across & MIDPOINTS;
        let diagonal = if self.has_diagonals() { across } else { 0 };
        let corners = clockwise(own & after) & (before | diagonal)
            | anticlockwise(own & before) & (after | diagonal);
        between | corners & CORNERS | self.closers_across(own) & (after | before)
    }

    /// The `empty` points on which one more piece of `own` would make two open twos at once.
    #[inline(always)]
    pub(crate) fn forks(self, own: u32, empty: u32) -> u32 {
        // Each line is given by the two ways to move its other points onto the point in question.
        let half_open =
            |a: fn(u32) -> u32, b: fn(u32) -> u32| a(own) & b(empty) | a(empty) & b(own);
        let first = half_open(clockwise, anticlockwise) & MIDPOINTS
            | half_open(clockwise, |it| clockwise(clockwise(it))) & CORNERS;
        let second = half_open(anticlockwise, |it| anticlockwise(anticlockwise(it))) & CORNERS;
        let across = half_open(|it| it << 8 | it >> 16, |it| it << 16 | it >> 8) & self.joined;
        empty & (first & second | (first | second) & across)
    }

    /// The pieces of `own` that stand in a closed mill.
    #[inline(always)]
    pub(crate) const fn in_mills(self, own: u32) -> u32 {
        own & self.closers(own)
    }

    /// The pieces of `enemy` that a closed mill may take.
    #[inline(always)]
    pub(crate) const fn takeable(self, enemy: u32) -> u32 {
        let loose = enemy & !self.in_mills(enemy);
        if loose == 0 { enemy } else { loose }
    }

    pub(crate) const fn mills(self) -> &'static [u32] {
        LINES.split_at(if self.has_diagonals() { LINES.len() } else { MILLS.len() }).0
    }
}

/// Four sides of each square, the four lines that join their midpoints, and the four diagonals.
const LINES: [u32; 20] = {
    let mut lines = [0; 20];
    let mut index = 0;
    while index < 20 {
        let side = 2 * (index % 4) + 1;
        lines[index] = match index {
            ..12 => {
                let middle = 1 << (8 * (index / 4) + side);
                middle | clockwise(middle) | anticlockwise(middle)
            }
            12..16 => 0x0001_0101 << side,
            _ => 0x0001_0101 << (side - 1),
        };
        index += 1;
    }
    lines
};

/// Those of the plain board.
pub(crate) const MILLS: [u32; 16] = {
    let [plain @ .., _, _, _, _] = LINES;
    plain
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
