//! Button ids. Each feature declares its own as an enum, with a verb for each variant.
//!
//! An id is the verb and then the fields, joined by colons. It holds all that a press needs, so
//! buttons outlive the process. One that no longer parses goes to `features::press_outdated`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnknownButton;

/// Only the last field may contain colons, as it takes the rest of the id.
macro_rules! buttons {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident { $($field:ident: $type:ty),+ } = $verb:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$variant_doc])* $variant { $($field: $type),+ },)+
        }

        impl $name {
            pub(crate) const VERBS: &[&str] = &[$($verb),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant { $($field),+ } => {
                        f.write_str($verb)?;
                        $(write!(f, ":{}", $field)?;)+
                    })+
                }
                Ok(())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::discord::interaction::UnknownButton;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let read = || match text.split_once(':')? {
                    $(($verb, fields) => {
                        let mut fields = fields.splitn([$(stringify!($field)),+].len(), ':');
                        Some(Self::$variant { $($field: fields.next()?.parse().ok()?),+ })
                    })+
                    _ => None,
                };
                read().ok_or($crate::discord::interaction::UnknownButton)
            }
        }
    };
}
pub(crate) use buttons;
