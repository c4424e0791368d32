//! The variants, and all in which their rules differ.

use strum::{Display, EnumString, IntoStaticStr};

use super::topology::{DIAGONAL, PLAIN, Topology};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseVariantError, parse_err_fn = unknown)]
pub(crate) enum Variant {
    #[default]
    Standard,
    #[strum(to_string = "no-flying", serialize = "No flying")]
    NoFlying,
    Lasker,
    Twelve,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// In each side's hand at the start.
    pub(crate) pieces: u8,
    /// A side with an empty hand and three pieces may move to any empty point.
    pub(crate) flying: bool,
    /// A side with pieces in hand may slide instead. Pieces in hand then save nobody from having too
    /// few, and the 50-move count runs from the start.
    pub(crate) slides_while_placing: bool,
    pub(crate) topology: Topology,
}

impl Rules {
    pub(crate) const STANDARD: Self =
        Self { pieces: 9, flying: true, slides_while_placing: false, topology: PLAIN };
}

impl Variant {
    pub(crate) const ALL: [Self; 4] = [Self::Standard, Self::NoFlying, Self::Lasker, Self::Twelve];

    pub(crate) const fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::NoFlying => Rules { flying: false, ..Rules::STANDARD },
            Self::Lasker => Rules { pieces: 10, slides_while_placing: true, ..Rules::STANDARD },
            Self::Twelve => Rules { pieces: 12, topology: DIAGONAL, ..Rules::STANDARD },
        }
    }

    pub(crate) const fn is_standard(self) -> bool {
        matches!(self, Self::Standard)
    }

    /// The name in protocols, storage and catalogue selectors.
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    /// The name in commands and records.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Standard => "Standard",
            Self::NoFlying => "No flying",
            Self::Lasker => "Lasker",
            Self::Twelve => "Twelve",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the variants are standard, no-flying, lasker and twelve")]
pub(crate) struct ParseVariantError;

fn unknown(_: &str) -> ParseVariantError {
    ParseVariantError
}
