//! The looks that a picture can have.

use strum::{Display, EnumString, IntoStaticStr};

/// The names are stored, travel in button ids, and are those of `render --theme`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum Theme {
    #[default]
    Wood,
    Dark,
    #[strum(to_string = "high-contrast", serialize = "contrast", serialize = "high contrast")]
    HighContrast,
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::Wood, Self::Dark, Self::HighContrast];
}
