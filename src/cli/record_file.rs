//! The games in a file, or on standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Failure, text_file};
use crate::game::{LARGEST_RECORD, Problem, Record, RecordError, read_records};
use crate::i18n::Language;

/// UTF-16 takes two bytes for a letter, and two for its mark.
const LARGEST_FILE: usize = 2 * LARGEST_RECORD + 2;

/// At least one game. `-` is standard input.
pub(super) fn read(path: &Path) -> Result<Vec<Record>, Failure> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
    let failure = |cause: String| Failure::Failed(format!("Cannot read {name}: {cause}"));
    let bytes = if is_stdin { head(io::stdin()) } else { File::open(path).and_then(head) };
    let bytes = bytes.map_err(|error| failure(format!("{error}.")))?;
    let records = if bytes.len() > LARGEST_FILE {
        Err(RecordError { game: 1, line: None, problem: Problem::TooLarge })
    } else {
        read_records(&text_file::decode(&bytes).map_err(|error| failure(format!("{error}.")))?)
    };
    records.map_err(|error| failure(Language::ENGLISH.record_error(&error, str::to_owned)))
}

/// Stops just past the limit, so that an endless input is refused too.
fn head(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
