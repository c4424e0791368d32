use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Arguments = BTreeSet<&'static str>;

fn collect(pattern: &Pattern<&'static str>, found: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| collect(&variant.value, found));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
    }
}

/// Every key with its arguments. Fluent drops what it cannot parse without a word, so that fails here.
fn messages(text: &'static str) -> BTreeMap<&'static str, Arguments> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
        let unparsed = errors.iter().filter_map(|error| text.get(error.slice.clone()?));
        panic!("{:?}", Vec::from_iter(unparsed))
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (key, mut arguments) = (message.id.name, Arguments::new());
        collect(&message.value.unwrap(), &mut arguments);
        assert!(messages.insert(key, arguments).is_none(), "{key} is repeated");
    }
    messages
}

#[test]
fn every_catalogue_has_every_key_with_the_same_arguments() {
    // The terminal game reads English words, so it speaks English too.
    let terminal = messages(include_str!("../../locales/en/terminal.ftl"));
    let mut english = messages(CATALOGUES[0].text);
    english.retain(|key, _| !terminal.contains_key(key));

    for Catalogue { code, text, .. } in &CATALOGUES[1..] {
        let translated = messages(text);
        let keys: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let differing =
            Vec::from_iter(keys.into_iter().filter(|&key| english.get(key) != translated.get(key)));
        assert!(differing.is_empty(), "{code}: {differing:?}");
    }
}

#[test]
fn every_message_fits_discords_limits_in_every_language() {
    let longest_name = "\\_".repeat(32);
    for language in Language::all() {
        let messages = messages(CATALOGUES[language.0].text);
        // A message may quote another, and then needs that one's arguments too.
        let arguments: Arguments = messages.values().flatten().copied().collect();
        for key in messages.into_keys() {
            let (limit, text) = match key.split('-').next().unwrap() {
                "command" | "option" => (100, "1"),
                "button" => (80, "d6-d5xb4"),
                _ if matches!(key, "import-title" | "import-label") => (45, "1"),
                // The privacy policy's line goes below it.
                _ if matches!(key, "help-welcome" | "help-data") => (1750, "1"),
                _ if key == "import-example" => (100, "1"),
                _ if key.contains("-button-") => (80, "1"),
                _ if key.contains("alt") => (1024, longest_name.as_str()),
                _ => (2000, longest_name.as_str()),
            };
            for value in [FluentValue::from(0), 1.into(), 25.into(), text.into()] {
                let args =
                    FluentArgs::from_iter(arguments.iter().map(|&name| (name, value.clone())));
                let length = language.format_args(key, &args).encode_utf16().count();
                assert!((1..=limit).contains(&length), "{} {key}: {length}", language.code());
            }
        }
    }
}

#[test]
fn a_regional_code_finds_its_language_and_an_unknown_one_finds_english() {
    let found = ["es-419", "es-ES", "pt-BR", "pt-PT", "en-GB", "ja", ""]
        .map(|locale| Language::for_locale(locale).code());

    assert_eq!(found, ["es", "es", "pt-BR", "pt-BR", "en", "en", "en"]);
}
