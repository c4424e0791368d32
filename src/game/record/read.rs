//! From a text to its games, as a list of moves or as a table.

use super::builder::Builder;
use super::error::{Located, Problem, RecordError};
use super::page::{Rows, has_numbered_move, numbered_lines};
use super::scan::{Scanner, Token};
use super::table::Table;
use super::words::normalize;
use super::{LARGEST_RECORD, Record};
use crate::morris::Variant;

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
    let mut reader =
        Reader { scanner: Scanner::new(text), ahead: None, last_line: 1, is_done: false };
    while !reader.is_done {
        let (before, mut builder) = (reader.clone(), Builder::new(Variant::Standard));
        let mut game = reader.game(&mut builder);
        // No flying allows no move that Standard refuses, so no record needs that guess.
        for guess in
            [Variant::Lasker, Variant::Twelve].into_iter().filter(|_| builder.header.is_custom)
        {
            let Err(error) = &game else { break };
            let mut again = before.clone();
            let guessed = again.game(&mut Builder::new(guess));
            if guessed.as_ref().err().is_none_or(|other| progress(other) > progress(error)) {
                (game, reader) = (guessed, again);
            }
        }
        records.extend(game?);
    }
    Ok(())
}

/// How far a reading came before it failed. The furthest has the most useful complaint.
fn progress((line, problem): &Located) -> (usize, usize) {
    let turns = match problem {
        Problem::Position(..) => 0,
        Problem::Move { number, side, .. } => number.saturating_mul(2) | *side as usize,
        _ => usize::MAX,
    };
    (*line, turns)
}

/// A place between two games of a text.
#[derive(Clone)]
struct Reader<'a> {
    scanner: Scanner<'a>,
    /// The token that has ended one game by beginning the next.
    ahead: Option<(usize, Token<'a>)>,
    last_line: usize,
    is_done: bool,
}

impl<'a> Reader<'a> {
    fn game(&mut self, builder: &mut Builder<'a>) -> Result<Option<Record>, Located> {
        while let Some((line, token)) =
            self.ahead.take().map_or_else(|| self.scanner.next(), |it| Ok(Some(it)))?
        {
            if builder.is_ended_by(&token) {
                self.ahead = Some((line, token));
                return builder.finish("*", self.last_line);
            }
            self.last_line = line;
            match token {
                Token::Tag(tag) => {
                    builder.header.add(line, tag).map_err(|problem| (line, problem))?
                }
                Token::Word(word) => builder.add_word(line, word)?,
                Token::Number { number, is_black } => {
                    builder.reach_number(line, number, is_black)?
                }
                Token::Score(score) => return builder.finish(score, line),
            }
        }
        self.is_done = true;
        builder.finish("*", self.last_line)
    }
}
