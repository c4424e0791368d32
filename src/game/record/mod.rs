//! A game as PGN-style text: written in one form, and read in many.

mod builder;
mod cells;
mod error;
mod header;
mod page;
mod read;
mod rows;
mod scan;
mod table;
mod tags;
mod words;
mod write;

#[cfg(test)]
mod pasted_tests;
#[cfg(test)]
mod tests;

pub(crate) use error::{BadMove, Problem, RecordError};
pub(crate) use read::read_records;
pub(crate) use write::Annotation;

use crate::morris::{Line, Variant};

/// In bytes, for one game.
pub(crate) const LARGEST_RECORD: usize = 1 << 20;
/// Of both sides. No game under our rules is this long.
pub(crate) const MOST_MOVES: usize = 1000;
pub(crate) const MOST_TAGS: usize = 100;
pub(crate) const DEEPEST_VARIATION: usize = 32;

/// `Display` writes it in our form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Names and values, in order. `Result` is among them.
    pub(crate) tags: Vec<(String, String)>,
    /// May go on past our 50-move draw.
    pub(crate) line: Line,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub(crate) score: &'static str,
}

impl Record {
    /// The variant, if the source said only `Custom` and the moves had to tell.
    pub(crate) fn inferred_variant(&self) -> Option<Variant> {
        self.tag(header::SOURCE_VARIANT).map(|_| self.line.start().variant())
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }
}
