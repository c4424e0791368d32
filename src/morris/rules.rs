//! What may differ between one kind of morris and another.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// In each side's hand at the start.
    pub(crate) pieces: u8,
    /// A side that is down to three pieces may move to any empty point.
    pub(crate) flying: bool,
}

impl Rules {
    pub(crate) const STANDARD: Self = Self { pieces: 9, flying: true };
}
