//! Which of the board's 16 symmetries leave an arrangement as it is.

pub(super) use crate::morris::topology::{SYMMETRIES, image};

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
