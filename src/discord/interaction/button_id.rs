//! Button ids. Each feature declares its own as an enum, with the spelling of each variant.
//!
//! An id holds all that a press needs, so buttons outlive the process, and a released spelling is
//! kept for good. It is the format's version, 1, and then its slots, joined by colons.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnknownButton;

/// A slot is a field's name, a fixed text, or `_` for a number that means nothing and is written
/// as 0. The last slot takes the rest of the id, colons included.
macro_rules! buttons {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident { $($field:ident: $type:ty),* } = [$($slot:tt),+],)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$variant_doc])* $variant { $($field: $type),* },)+
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("1")?;
                match self {
                    $(Self::$variant { $($field),* } => { $(write!(f, ":{}", buttons!(@write $slot))?;)+ })+
                }
                Ok(())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::discord::interaction::UnknownButton;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let read = None$(.or_else(|| {
                    let count = [$(stringify!($slot)),+].len();
                    let mut slots = text.strip_prefix("1:")?.splitn(count, ':');
                    $(buttons!(@read slots.next()?, $slot);)+
                    Some(Self::$variant { $($field),* })
                }))+;
                read.ok_or($crate::discord::interaction::UnknownButton)
            }
        }
    };
    (@write _) => { 0 };
    (@write $slot:tt) => { $slot };
    (@read $text:expr, _) => { $text.parse::<i64>().ok()? };
    (@read $text:expr, $field:ident) => { let $field = $text.parse().ok()?; };
    (@read $text:expr, $fixed:literal) => { ($text == $fixed).then_some(())? };
}
pub(crate) use buttons;
