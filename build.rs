//! Joins each language's `.ftl` files into the one catalogue that the binary embeds, and lists the
//! English messages so that `say!` is checked as it compiles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// By key.
type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for language in fs::read_dir("locales")? {
        let language = language?;
        if language.file_type()?.is_dir() {
            fs::write(
                output.join(language.file_name()).with_extension("ftl"),
                catalogue(&language.path())?,
            )?;
        }
    }
    fs::write(output.join("keys.rs"), key_macros(&catalogue(Path::new("locales/en"))?)?)
}

/// The arguments that a pattern uses, with those of the messages that it quotes.
fn arguments<'a>(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        match value {
            InlineExpression::VariableReference { id } => names.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => {
                names.extend(
                    messages.get(id.name).into_iter().flat_map(|it| arguments(it, messages)),
                );
            }
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments(&variant.value, messages)));
        }
    }
    names
}

/// `argument!(name)` is one bit, and `arguments_of!("key")` has the bits of that message's arguments.
fn key_macros(catalogue: &str) -> io::Result<String> {
    let resource = fluent_syntax::parser::parse(catalogue)
        .map_err(|(_, errors)| io::Error::other(format!("locales/en: {errors:?}")))?;
    let messages = Messages::from_iter(resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    }));
    let names = BTreeSet::from_iter(messages.values().flat_map(|it| arguments(it, &messages)));
    if names.len() > u128::BITS as usize {
        return Err(io::Error::other("locales/en: over 128 names of arguments; reuse some"));
    }
    let bits = BTreeMap::from_iter(names.into_iter().zip((0..u128::BITS).map(|bit| 1_u128 << bit)));
    let of_key = messages.iter().map(|(key, pattern)| {
        let set: u128 =
            arguments(pattern, &messages).iter().filter_map(|name| bits.get(name)).sum();
        format!("({key:?}) => {{ {set} }};\n")
    });
    let of_name = bits.iter().map(|(name, bit)| format!("({name}) => {{ {bit} }};\n"));
    Ok(format!(
        "macro_rules! arguments_of {{ {} }} macro_rules! argument {{ {} }} pub(crate) use {{argument, arguments_of}};",
        String::from_iter(of_key),
        String::from_iter(of_name),
    ))
}

fn catalogue(folder: &Path) -> io::Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    Ok(files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))
}
