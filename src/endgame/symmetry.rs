//! The 16 symmetries of the board: four turns, a mirror, and swapping the inner and outer squares.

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

pub(super) const SYMMETRIES: u32 = 16;

/// `bits` under one of the symmetries. Number 0 changes nothing.
#[inline(always)]
pub(super) fn image(bits: u32, symmetry: u32) -> u32 {
    let square = |byte: u8| SQUARES[symmetry as usize % 8][usize::from(byte)];
    let [outer, middle, inner, _] = bits.to_le_bytes();
    let moved = u32::from_le_bytes([square(outer), square(middle), square(inner), 0]);
    if symmetry & 8 == 0 { moved } else { moved.swap_bytes() >> 8 }
}

/// The symmetries that leave an arrangement as it is, one bit for each.
#[derive(Clone, Copy)]
pub(super) struct Stabiliser(u16);

impl Stabiliser {
    pub(super) fn of(bits: u32) -> Self {
        let keeping = (0..SYMMETRIES).filter(|&symmetry| image(bits, symmetry) == bits);
        Self(keeping.map(|symmetry| 1 << symmetry).sum())
    }

    /// How many different arrangements the symmetries make of that one.
    pub(super) fn orbit(self) -> u32 {
        SYMMETRIES / self.0.count_ones()
    }

    #[inline]
    pub(super) fn images(self, bits: u32) -> impl Iterator<Item = u32> {
        super::subsets::singles(self.0.into()).map(move |one| image(bits, one.trailing_zeros()))
    }
}
