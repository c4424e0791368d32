//! `morris-bot convert` and `review`: records from a file, printed in our form or with mistakes marked.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Failure, tables, text_file};
use crate::bidi;
use crate::coach::{self, Mistake, Review};
use crate::endgame::Folder;
use crate::game::{Annotation, LARGEST_RECORD, Problem, Record, RecordError, read_records};
use crate::i18n::{Language, say};
use crate::morris::{Color, Line, Position};

const LANGUAGE: Language = Language::ENGLISH;
/// The most that one game can take: UTF-16 has two bytes for a letter, and two for its mark.
const LARGEST_GAME: u64 = 2 * LARGEST_RECORD as u64 + 2;
const LARGEST_FILE_MEBIBYTES: u64 = 4096;
/// A pipe or a device tells no length, and may never end.
const LARGEST_STREAM_MEBIBYTES: u64 = 256;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A text file with one game or several; - is standard input
    file: PathBuf,
}

pub(super) fn convert(arguments: &Arguments) -> Result<(), Failure> {
    let records = read(&arguments.file)?;
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, record) in (1..).zip(&records) {
        for note in notes(record) {
            eprintln!("Game {number}: {note}");
        }
        write!(output, "{}{record}", if number > 1 { "\n" } else { "" })?;
    }
    Ok(output.flush()?)
}

pub(super) fn review(arguments: &Arguments, folder: &Folder) -> Result<(), Failure> {
    let records = read(&arguments.file)?;
    let tables = Arc::new(tables::existing(folder));
    for (index, record) in records.iter().enumerate() {
        let review = coach::review(&record.line, Some(Arc::clone(&tables)));
        let gap = if index > 0 { "\n" } else { "" };
        write!(io::stdout(), "{gap}{}", annotated(record, &review))?;
    }
    if let (Some(fault), Some(goal)) = (tables.fault(), folder.contents()) {
        eprintln!("{}", tables::remedy(fault, goal));
    }
    Ok(())
}

fn annotated(record: &Record, review: &Review) -> String {
    let mut annotations = vec![Annotation::default(); record.line.len()];
    let (deciding, positions) = (review.deciding(&record.line), record.line.positions_as_played());
    for &ply in &review.only_moves {
        annotations[ply].comment = "The only good move.".to_owned();
    }
    for mistake in &review.mistakes {
        let heading = if deciding == Some(mistake.ply) { "Turning point. " } else { "" };
        let comment =
            format!("{heading}{} {}", reason(&positions[mistake.ply], mistake), verdict(mistake));
        annotations[mistake.ply] = Annotation { mark: mistake.mark(), comment };
    }
    let sides = Color::BOTH.map(|side| tally(&record.line, review, side));
    let preface = Vec::from_iter(notes(record).chain(sides));
    record.annotated(&preface.join(" "), &annotations)
}

fn reason(position: &Position, mistake: &Mistake) -> String {
    let Some(why) = &mistake.why else { return "Its harm lies too deep to show.".to_owned() };
    let tactic = LANGUAGE.tactic(&why.start(position, mistake.played), &why.tactic);
    format!("It {} {tactic}", LANGUAGE.fault(why)).replace("**", "").replace(" · ", " ")
}

fn notes(record: &Record) -> impl Iterator<Item = String> {
    LANGUAGE.inferred_variant(record).into_iter().chain(LANGUAGE.past_draw(&record.line))
}

fn tally(line: &Line, review: &Review, side: Color) -> String {
    let own = review.mistakes_of(line, side);
    let blunders = own.iter().filter(|mistake| mistake.is_blunder()).count();
    let accuracy = review.accuracy(line, side).map(|percent| format!(" Accuracy {percent}%."));
    let (name, mistakes) = (LANGUAGE.color(side), own.len() - blunders);
    format!("{name}: blunders {blunders}, mistakes {mistakes}.{}", accuracy.unwrap_or_default())
}

fn verdict(mistake: &Mistake) -> String {
    let [left, kept] = [mistake.left, mistake.kept].map(|outlook| LANGUAGE.outlook(outlook));
    let better = mistake.better.to_string();
    if mistake.outlooks_show_loss() {
        say!(LANGUAGE, "review-comment", outlook = left, better, kept)
    } else {
        say!(LANGUAGE, "review-comment-better", better)
    }
}

/// At least one game. `-` is standard input.
fn read(path: &Path) -> Result<Vec<Record>, Failure> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
    let failure = |cause: String| Failure::Failed(format!("Cannot read {name}: {cause}"));
    let bytes = if is_stdin { load(io::stdin(), None) } else { load_file(path) };
    let bytes = bytes.map_err(|error| failure(format!("{error}.")))?;
    let records = match bytes {
        Some(bytes) => {
            let text = text_file::decode(&bytes).map_err(|error| failure(format!("{error}.")))?;
            // Files that were joined have a byte-order mark each.
            read_records(&text.replace('\u{feff}', ""))
        }
        None => Err(RecordError { game: 1, line: None, problem: Problem::TooLarge }),
    };
    records.map_err(|error| failure(LANGUAGE.record_error(&error, bidi::isolate)))
}

fn load_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    load(file, metadata.is_file().then_some(metadata.len()))
}

/// `None` as soon as there is more than one game's worth of input without a tag to begin another.
fn load(mut input: impl Read, length: Option<u64>) -> io::Result<Option<Vec<u8>>> {
    let (most, kind) = match length {
        Some(_) => (LARGEST_FILE_MEBIBYTES, "a file"),
        None => (LARGEST_STREAM_MEBIBYTES, "piped input; name a file instead"),
    };
    let mut bytes = Vec::new();
    while length.unwrap_or(0).max(bytes.len() as u64) <= most << 20 {
        let start = bytes.len();
        if input.by_ref().take(LARGEST_GAME + 1).read_to_end(&mut bytes)? as u64 <= LARGEST_GAME {
            return Ok(Some(bytes));
        } else if !bytes[start..].contains(&b'[') {
            return Ok(None);
        }
    }
    let cause = format!("it is larger than the limit of {most} MiB for {kind}");
    Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
}
