//! Joins each language's `.ftl` files into the one catalogue that the binary embeds.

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
    Ok(())
}

fn catalogue(folder: &Path) -> io::Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    Ok(files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))
}
