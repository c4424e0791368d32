//! Joins each language's `.ftl` files into the one catalogue that the binary embeds, and lists the
//! English messages so that `say!` is checked as it compiles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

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
    fs::write(output.join("keys.rs"), key_macros(&catalogue(Path::new("locales/en"))?))
}

/// Each message's key, and the words in it that may name an `$argument` or a quoted message.
fn messages(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split([' ', '=']).next().unwrap_or(line);
        }
        let placeables =
            line.split('{').skip(1).filter_map(|inside| inside.split_whitespace().next());
        messages.entry(key).or_default().extend(placeables.map(|word| word.trim_end_matches('}')));
    }
    messages
}

fn key_macros(catalogue: &str) -> String {
    let messages = messages(catalogue);
    let names =
        BTreeSet::from_iter(messages.values().flatten().filter(|word| word.starts_with('$')));
    let bits = BTreeMap::from_iter(names.into_iter().zip((0..u128::BITS).map(|bit| 1_u128 << bit)));
    let of_key = messages.iter().map(|(key, words)| {
        let quoted = words.iter().filter_map(|word| messages.get(word)).flatten();
        let set = words
            .iter()
            .chain(quoted)
            .filter_map(|word| bits.get(word))
            .fold(0, |set, bit| set | bit);
        format!("({key:?}) => {{ {set} }};\n")
    });
    let of_name = bits.iter().map(|(name, bit)| format!("({}) => {{ {bit} }};\n", &name[1..]));
    format!(
        "macro_rules! arguments_of {{ {} }} macro_rules! argument {{ {} }} pub(crate) use {{argument, arguments_of}};",
        String::from_iter(of_key),
        String::from_iter(of_name),
    )
}

fn catalogue(folder: &Path) -> io::Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    Ok(files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))
}
