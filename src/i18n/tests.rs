use std::collections::HashSet;

use fluent_syntax::ast::Entry;

use super::*;

#[test]
fn every_catalogue_parses_whole_and_defines_no_key_twice() {
    for Catalogue { code, text, .. } in CATALOGUES {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            let junk: Vec<&str> =
                errors.iter().filter_map(|error| text.get(error.slice.clone()?)).collect();
            panic!("{code}: {junk:?}")
        });
        let mut keys = HashSet::new();
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                assert!(keys.insert(message.id.name), "{code} repeats {}", message.id.name);
            }
        }
    }
}
