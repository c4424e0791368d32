//! `morris-bot convert` and `review`: records from a file, printed in our form or with mistakes marked.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Failure, interrupt, tables, text_file};
use crate::coach::{self, Mistake, Review};
use crate::endgame::{Folder, Tables};
use crate::game::{Annotation, LARGEST_RECORD, Problem, Record, RecordError, read_records};
use crate::i18n::{Language, say};
use crate::morris::{Color, Line};

const LANGUAGE: Language = Language::ENGLISH;
/// UTF-16 takes two bytes for a letter, and two for its mark.
const LARGEST_FILE: usize = 2 * LARGEST_RECORD + 2;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A text file with one game or several; - is standard input
    file: PathBuf,
}

pub(super) fn convert(arguments: &Arguments) -> Result<(), Failure> {
    interrupt::exit_quietly()?;
    let records = read(&arguments.file)?;
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, record) in (1..).zip(&records) {
        if let Some(note) = LANGUAGE.past_draw(&record.line) {
            eprintln!("Game {number}: {note}");
        }
        write!(output, "{}{record}", if number > 1 { "\n" } else { "" })?;
    }
    Ok(output.flush()?)
}

pub(super) fn review(arguments: &Arguments, folder: &Folder) -> Result<(), Failure> {
    interrupt::exit_quietly()?;
    let records = read(&arguments.file)?;
    let tables = Arc::new(tables::existing(folder));
    for (index, record) in records.iter().enumerate() {
        let review = coach::review(&record.line, Some(Arc::clone(&tables)));
        let gap = if index > 0 { "\n" } else { "" };
        write!(io::stdout(), "{gap}{}", annotated(record, &review, &tables))?;
    }
    if let (Some(fault), Some(goal)) = (tables.fault(), folder.contents()) {
        eprintln!("{}", tables::remedy(fault, goal));
    }
    Ok(())
}

fn annotated(record: &Record, review: &Review, tables: &Arc<Tables>) -> String {
    let mut annotations = vec![Annotation::default(); record.line.len()];
    let (points, positions) = (review.turning_points(), record.line.positions_as_played());
    for mistake in &review.mistakes {
        let heading = if points.contains(mistake) { "Turning point. " } else { "" };
        let why = coach::explain(&positions[mistake.ply], mistake, Some(Arc::clone(tables)));
        let fault = LANGUAGE.fault(&why, record.line.mover(mistake.ply));
        let comment = format!("{heading}It {fault} {}", verdict(mistake));
        annotations[mistake.ply] = Annotation { mark: mistake.mark(), comment };
    }
    let sides = Color::BOTH.map(|side| tally(&record.line, review, side));
    let preface = Vec::from_iter(LANGUAGE.past_draw(&record.line).into_iter().chain(sides));
    record.annotated(&preface.join(" "), &annotations)
}

fn tally(line: &Line, review: &Review, side: Color) -> String {
    let own = review.mistakes_of(line, side);
    let blunders = own.iter().filter(|mistake| mistake.is_blunder()).count();
    format!("{}: blunders {blunders}, mistakes {}.", LANGUAGE.color(side), own.len() - blunders)
}

fn verdict(mistake: &Mistake) -> String {
    let [left, kept] = [mistake.left, mistake.kept].map(|outlook| LANGUAGE.outlook(outlook));
    let better = mistake.better.to_string();
    say!(LANGUAGE, "review-comment", outlook = left, better = better, kept = kept)
}

/// At least one game. `-` is standard input.
fn read(path: &Path) -> Result<Vec<Record>, Failure> {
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
    records.map_err(|error| failure(LANGUAGE.record_error(&error, str::to_owned)))
}

/// Stops just past the limit, so that an endless input is refused too.
fn head(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
