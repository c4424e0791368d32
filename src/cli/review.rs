//! `morris-bot review`: records with their mistakes marked.

use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Failure, interrupt, record_file, tables};
use crate::coach::{self, Mistake, Review};
use crate::endgame::{Folder, Tables};
use crate::game::{Annotation, Mark, Record};
use crate::i18n::{Language, say};
use crate::morris::{Color, Line};

const LANGUAGE: Language = Language::ENGLISH;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A text file with one game or several; - is standard input
    file: PathBuf,
}

pub(super) fn run(arguments: &Arguments, folder: &Folder) -> Result<(), Failure> {
    interrupt::exit_quietly()?;
    let records = record_file::read(&arguments.file)?;
    let tables = existing_tables(folder);
    for (index, record) in records.iter().enumerate() {
        let review = coach::review(&record.line, tables.clone(), |_| Continue(()));
        let review = review.ok_or_else(|| Failure::failed(say!(LANGUAGE, "coach-interrupted")))?;
        let gap = if index > 0 { "\n" } else { "" };
        write!(std::io::stdout(), "{gap}{}", annotated(record, &review))?;
    }
    Ok(())
}

/// It builds none: a review should not have to wait for that.
fn existing_tables(folder: &Folder) -> Option<Arc<Tables>> {
    let (largest, mut opened) = (folder.largest()?, Tables::default());
    if let Err(fault) = folder.open(&mut opened, largest) {
        eprintln!("{}", tables::remedy(&fault, largest));
    }
    Some(Arc::new(opened))
}

fn annotated(record: &Record, review: &Review) -> String {
    let mut annotations = vec![Annotation::default(); record.line.len()];
    let points = review.turning_points();
    for mistake in &review.mistakes {
        let mark = Some(if mistake.is_blunder() { Mark::Blunder } else { Mark::Mistake });
        let heading = if points.contains(mistake) { "Turning point. " } else { "" };
        let comment = format!("{heading}{}", verdict(mistake));
        annotations[mistake.ply] = Annotation { mark, comment };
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
