//! From a text to its games, as a list of moves or as a table.

use super::builder::Builder;
use super::error::{Located, Parsed, Problem, RecordError, quote};
use super::page::{Moves, uncommented};
use super::scan::{Scanner, Token};
use super::tags::{names_a_start, uncover_tags};
use super::words::{is_score, normalize};
use super::{LARGEST_RECORD, Record, table};
use crate::morris::{Phase, Variant, looks_like_position};

/// Every game in a text, and at least one: ours, Sanmill's, PlayOK's, a table or a bare list of moves.
pub(crate) fn read_records(text: &str) -> Result<Vec<Record>, RecordError> {
    let (mut records, mut rest, mut lines) = (Vec::new(), text, 0);
    while !rest.is_empty() {
        let (part, after) = first_part(rest).ok_or(whole(Problem::TooLarge))?;
        let games = read_part(&uncover_tags(&normalize(part))).map_err(|error| RecordError {
            game: records.len() + error.game,
            line: error.line.map(|line| lines + line),
            ..error
        })?;
        records.extend(games);
        (rest, lines) = (after, lines + part.matches('\n').count());
    }
    if records.is_empty() { Err(whole(Problem::Empty)) } else { Ok(records) }
}

impl Record {
    /// A record that we wrote. Its tags may say anything, since it was once accepted with them.
    pub(crate) fn from_stored(text: &str) -> Option<Self> {
        let (mut reader, mut last) = (Reader::new(text), None);
        // A first tag that comes twice seems to begin a second game.
        while !reader.is_done {
            last = reader.game(&mut Builder::new(Variant::Standard)).ok()?.or(last);
        }
        last
    }
}

/// A long text is read in parts, each of which ends between one game's result and the next one's tags.
fn first_part(text: &str) -> Option<(&str, &str)> {
    if text.len() <= LARGEST_RECORD {
        return Some((text, ""));
    }
    let end = (0..=LARGEST_RECORD).rfind(|&at| text.is_char_boundary(at))?;
    let mut cuts = text[..end].rmatch_indices("\n[").map(|(at, _)| text.split_at(at + 1));
    cuts.find(|(part, _)| part.split_whitespace().next_back().is_some_and(is_score))
}

fn read_part(text: &str) -> Result<Vec<Record>, RecordError> {
    let untagged = uncommented(text, false);
    let read_rows = |moves: Moves| read_list(&moves.rewrite(&uncommented(text, true)));
    match table::read(&untagged) {
        Err((line, problem)) => Err(RecordError { game: 1, line: Some(line), problem }),
        Ok(Some(moves)) => read_rows(moves),
        Ok(None) => read_list(text).or_else(|error| match Moves::in_lines(&untagged) {
            // The reading that got further has the more useful complaint.
            Some(moves) => read_rows(moves).map_err(|other| {
                let is_vague = error.problem == Problem::BareNumbers && other.line == error.line;
                if other.line > error.line || is_vague { other } else { error }
            }),
            None => Err(error),
        }),
    }
}

fn whole(problem: Problem) -> RecordError {
    RecordError { game: 1, line: None, problem }
}

fn read_list(text: &str) -> Result<Vec<Record>, RecordError> {
    let (mut records, mut reader) = (Vec::new(), Reader::new(text));
    while !reader.is_done {
        let game = records.len() + 1;
        let refusal = |(line, problem): Located| RecordError { game, line: Some(line), problem };
        let line = reader.last_line;
        let record = reader.game_in_its_variant().map_err(refusal)?;
        if let Some(problem) = record.as_ref().and_then(ignored_tag) {
            return Err(refusal((line, problem)));
        }
        records.extend(record);
    }
    Ok(records)
}

/// A tag that describes another game than the one that was read.
fn ignored_tag(record: &Record) -> Option<Problem> {
    let is_name = |name: &str| ["White", "Black", "Event", "Position"].contains(&name);
    record.tags.iter().find_map(|(name, value)| {
        let text = || quote(&format!("{name} {value}"));
        let is_start = looks_like_position(value) || names_a_start(name, value);
        if is_start && !is_name(name) && record.line.start().is_start() {
            Some(Problem::UnknownStart(text()))
        } else {
            let is_second = ["Variant", "Result"].contains(&name.as_str())
                && record.tag(name).is_some_and(|first| first != value);
            is_second.then(|| Problem::Contradiction(text()))
        }
    })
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
    fn new(text: &'a str) -> Self {
        Self { scanner: Scanner::new(text), ahead: None, last_line: 1, is_done: false }
    }

    fn game_in_its_variant(&mut self) -> Parsed<Option<Record>> {
        let (before, mut builder) = (self.clone(), Builder::new(Variant::Standard));
        let mut game = self.game(&mut builder);
        if builder.header.names_variant() {
            return game;
        }
        let is_custom = builder.header.is_custom;
        let read_as = |variant: Variant| {
            let mut reader = before.clone();
            (reader.game(&mut Builder::new(variant)), reader)
        };
        // Some rule was changed, and a side that could have flown never did.
        let could_fly = |record: &Record| {
            record.line.positions().iter().any(|it| it.phase(it.turn()) == Phase::Flying)
        };
        if is_custom && game.iter().flatten().any(could_fly) {
            return read_as(Variant::NoFlying).0.or(game);
        }
        for variant in [Variant::Lasker, Variant::Twelve] {
            let Err(error) = &game else { break };
            match read_as(variant) {
                // A slip in a standard game can fit another variant too, so only a tag decides.
                (Ok(_), _) if !is_custom => {
                    return Err((error.0, Problem::FitsOnly(variant, Box::new(error.1.clone()))));
                }
                (Err(other), _) if !is_custom || progress(&other) <= progress(error) => {}
                (guessed, reader) => (game, *self) = (guessed, reader),
            }
        }
        game
    }

    fn game(&mut self, builder: &mut Builder<'a>) -> Parsed<Option<Record>> {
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
