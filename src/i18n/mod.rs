//! Everything a player reads comes from the Fluent catalogues in `locales/`, which are embedded.

mod answers;
pub(crate) mod arguments;
mod coach;
mod pictures;
mod records;
mod rules;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) use coach::listed;

struct Catalogue {
    code: &'static str,
    /// In the language itself.
    name: &'static str,
    /// Discord's codes for the language.
    locales: &'static [&'static str],
    /// All the `.ftl` files in `locales/<code>`, which `build.rs` joins.
    text: &'static str,
}

macro_rules! catalogue {
    ($code:literal, $name:literal, $locales:expr) => {
        Catalogue {
            code: $code,
            name: $name,
            locales: &$locales,
            text: include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl")),
        }
    };
}

/// English comes first, as the fallback.
const CATALOGUES: [Catalogue; 7] = [
    catalogue!("en", "English", ["en-US", "en-GB"]),
    catalogue!("de", "Deutsch", ["de"]),
    catalogue!("es", "Español", ["es-ES", "es-419"]),
    catalogue!("fr", "Français", ["fr"]),
    catalogue!("hu", "Magyar", ["hu"]),
    catalogue!("pt-BR", "Português (Brasil)", ["pt-BR"]),
    catalogue!("ro", "Română", ["ro"]),
];

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| CATALOGUES.iter().map(bundle).collect());

fn bundle(Catalogue { code, text, .. }: &Catalogue) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The invisible marks around arguments would break mentions and `#12`.
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new((*text).to_owned()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    pub(crate) fn code(self) -> &'static str {
        CATALOGUES[self.0].code
    }

    pub(crate) fn name(self) -> &'static str {
        CATALOGUES[self.0].name
    }

    pub(crate) fn locales(self) -> &'static [&'static str] {
        CATALOGUES[self.0].locales
    }

    /// The catalogue for one of Discord's locale codes, whatever its region; English if there is none.
    pub(crate) fn for_locale(locale: &str) -> Self {
        let same_language = |code: &str| code.split('-').next() == locale.split('-').next();
        Self::all().find(|language| same_language(language.code())).unwrap_or(Self::ENGLISH)
    }

    /// The message under `key`. Only a key that is put together at run time should bypass [`say!`].
    pub(crate) fn format<const N: usize>(
        self,
        key: &str,
        args: [(&str, FluentValue<'_>); N],
    ) -> String {
        self.format_args(key, &FluentArgs::from_iter(args))
    }

    fn format_args(self, key: &str, args: &FluentArgs<'_>) -> String {
        let bundle = &BUNDLES[self.0];
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            if self != Self::ENGLISH {
                return Self::ENGLISH.format_args(key, args);
            }
            debug_assert!(false, "the catalogue lacks {key}");
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }
}

// `arguments_of!("key")` and `argument!(name)`: sets of arguments as bits, from the English catalogue.
include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// `say!(language, "key", name = value, …)` is that message as a `String`. In place of the key may
/// stand a `match` or an `if` that gives keys, and `name` is short for `name = name`. It does not
/// compile if a key is unknown, if an argument is missing, or if no message uses one.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $argument:expr) => { $argument };
    (@scrutinee $language:expr, [$($value:tt)+] { $yes:tt } else { $no:tt } $($rest:tt)*) => {
        $crate::i18n::say!(@scrutinee $language, [$($value)+] { true => $yes, false => $no } $($rest)*)
    };
    (@scrutinee $language:expr, [$($value:tt)+] { $($pattern:pat $(if $guard:expr)? => $key:tt),+ $(,)? }
        $(, $name:ident $(= $argument:expr)?)* $(,)?) => {{
        const _: () = assert!(
            (0 $(| $crate::i18n::arguments_of!($key))+) == (0_u128 $(| $crate::i18n::argument!($name))*),
            "the arguments are not those of the message",
        );
        let key = match $($value)+ { $($pattern $(if $guard)? => $key),+ };
        let language: $crate::i18n::Language = $language;
        language.format(key, [$((stringify!($name), $crate::i18n::arguments::Argument::in_words(
            $crate::i18n::say!(@value $name $($argument)?), language
        ))),*])
    }};
    (@scrutinee $language:expr, [$($value:tt)*] $next:tt $($rest:tt)+) => {
        $crate::i18n::say!(@scrutinee $language, [$($value)* $next] $($rest)+)
    };
    ($language:expr, if $($rest:tt)+) => { $crate::i18n::say!(@scrutinee $language, [] $($rest)+) };
    ($language:expr, match $($rest:tt)+) => { $crate::i18n::say!(@scrutinee $language, [] $($rest)+) };
    ($language:expr, $key:tt $($arguments:tt)*) => {
        $crate::i18n::say!(@scrutinee $language, [()] { () => $key } $($arguments)*)
    };
}
pub(crate) use say;
