//! From a text to its games, as a list of moves or as a table.

use super::builder::Builder;
use super::error::{Located, Problem, RecordError};
use super::page::{Rows, has_numbered_move, numbered_lines};
use super::scan::{Scanner, Token};
use super::table::Table;
use super::words::normalize;
use super::{LARGEST_RECORD, Record};

/// Every game in a text, and at least one: ours, Sanmill's, PlayOK's, a table or a bare list of moves.
pub(crate) fn read_records(text: &str) -> Result<Vec<Record>, RecordError> {
    if text.len() > LARGEST_RECORD {
        return Err(whole(Problem::TooLarge));
    }
    let text = normalize(text);
    // PGN is taken at its word, so that a stored record never depends on a guess about layout.
    let as_pgn = has_numbered_move(&text).then(|| read_list(&text));
    if let Some(Ok(records)) = as_pgn {
        return Ok(records);
    }
    let lines = numbered_lines(&text);
    let table = Table::find(&text).filter(|table| table.size >= lines.len());
    let rows = match table.map_or_else(|| Rows::from_lines(&text, &lines), |table| table.read()) {
        Ok(Some(rows)) => rows,
        Ok(None) => return as_pgn.unwrap_or_else(|| read_list(&text)),
        Err((line, problem)) => {
            return as_pgn.unwrap_or(Err(RecordError { game: 1, line: Some(line), problem }));
        }
    };
    match read_list(&rows.rewrite(&text)) {
        // The reading that got further has the more useful complaint.
        Err(error) if !rows.is_certain => as_pgn
            .unwrap_or_else(|| read_list(&text))
            .map_err(|other| if other.line >= error.line { other } else { error }),
        as_rows => as_rows,
    }
}

fn whole(problem: Problem) -> RecordError {
    RecordError { game: 1, line: None, problem }
}

fn read_list(text: &str) -> Result<Vec<Record>, RecordError> {
    let mut records = Vec::new();
    match read_into(&mut records, text) {
        Err((line, problem)) => {
            Err(RecordError { game: records.len() + 1, line: Some(line), problem })
        }
        Ok(()) if records.is_empty() => Err(whole(Problem::Empty)),
        Ok(()) => Ok(records),
    }
}

fn read_into(records: &mut Vec<Record>, text: &str) -> Result<(), Located> {
    let (mut scanner, mut builder, mut last_line) = (Scanner::new(text), Builder::new(), 1);
    while let Some((line, token)) = scanner.next()? {
        if builder.is_ended_by(&token) {
            records.extend(std::mem::replace(&mut builder, Builder::new()).finish("*", last_line)?);
        }
        match token {
            Token::Tag(tag) => builder.add_tag(tag).map_err(|problem| (line, problem))?,
            Token::Word(word) => builder.add_word(line, word)?,
            Token::Number { number, is_black } => builder.reach_number(line, number, is_black)?,
            Token::Score(score) => {
                records
                    .extend(std::mem::replace(&mut builder, Builder::new()).finish(score, line)?);
            }
        }
        last_line = line;
    }
    records.extend(builder.finish("*", last_line)?);
    Ok(())
}
