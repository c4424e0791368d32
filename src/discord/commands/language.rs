//! The languages as a command's choices, and commands' descriptions in each of them.

use std::borrow::Cow;

use poise::CommandParameterChoice;

use crate::i18n::{Language, say};

/// `None` follows the language that the server has in Discord.
#[derive(Clone, Copy)]
pub(super) struct BoardLanguage(pub(super) Option<Language>);

impl BoardLanguage {
    fn all() -> impl Iterator<Item = Self> {
        std::iter::once(None).chain(Language::all().map(Some)).map(Self)
    }
}

impl poise::ChoiceParameter for BoardLanguage {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |choice: Self| CommandParameterChoice {
            name: choice.name().into(),
            localizations: Vec::new().into(),
            __non_exhaustive: (),
        };
        Self::all().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::all().nth(index)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.map_or("Automatic", Language::name)
    }

    fn localized_name(&self, _locale: &str) -> Option<&'static str> {
        None
    }
}

/// The message under `key` for each of Discord's locales, English aside.
pub(super) fn translations(key: &str) -> Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]> {
    let translate = |language: Language| {
        language.locales().iter().map(move |&locale| (locale.into(), say!(language, key).into()))
    };
    Language::all().filter(|&language| language != Language::ENGLISH).flat_map(translate).collect()
}
