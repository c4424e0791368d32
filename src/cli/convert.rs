//! `morris-bot convert`: records in any accepted form, printed in ours.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use super::{Failure, interrupt, record_file};
use crate::i18n::Language;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A text file with one game or several; - is standard input
    file: PathBuf,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    interrupt::exit_quietly()?;
    let records = record_file::read(&arguments.file)?;
    let mut output = BufWriter::new(std::io::stdout().lock());
    for (number, record) in (1..).zip(&records) {
        if let Some(note) = Language::ENGLISH.past_draw(&record.line) {
            eprintln!("Game {number}: {note}");
        }
        write!(output, "{}{record}", if number > 1 { "\n" } else { "" })?;
    }
    Ok(output.flush()?)
}
