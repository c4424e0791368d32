//! Everything a player reads comes from the Fluent catalogues in `locales/`, which are embedded.

mod rules;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "rules", "terminal", "board", "clock", "dialogs", "around", "moderation", "ratings", "refusals", "commands", "privacy")
    };
    ($code:literal: $($file:literal),*) => {
        ($code, concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl")), "\n"),*))
    };
}

/// A language's code and the text of its catalogue.
const CATALOGUES: [(&str, &str); 1] = [catalogue!("en")];

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| CATALOGUES.iter().map(|(code, text)| bundle(code, text)).collect());

fn bundle(code: &str, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The invisible marks around arguments would break mentions and `#12`.
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    /// The catalogue for one of Discord's locale codes, whatever its region; English if there is none.
    pub(crate) fn for_locale(locale: &str) -> Self {
        let same_language = |code: &str| code.split('-').next() == locale.split('-').next();
        CATALOGUES.iter().position(|(code, _)| same_language(code)).map_or(Self::ENGLISH, Self)
    }

    /// The message under `key`. Call it through [`say!`].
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
            debug_assert!(false, "the catalogue lacks {key}");
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }
}

/// `say!(language, "key", name = value, …)` is that message as a `String`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($key, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;
