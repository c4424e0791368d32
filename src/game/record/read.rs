//! From tokens to games, each move checked against the rules.

use super::error::{BadMove, Located, Problem, RecordError, quote};
use super::scan::{Scanner, Token};
use super::tags::{Tag, is_worth_keeping};
use super::words::{belong_together, is_link, strip_score};
use super::{LARGEST_RECORD, MOST_MOVES, MOST_TAGS, Record};
use crate::morris::{ByColor, Ending, Illegal, Move, Position, Reading, read_move};

/// Every game in a text, and at least one: ours, Sanmill's, PlayOK's or a bare list of moves.
pub(crate) fn read_records(text: &str) -> Result<Vec<Record>, RecordError> {
    let whole = |problem| RecordError { game: 1, line: None, problem };
    if text.len() > LARGEST_RECORD {
        return Err(whole(Problem::TooLarge));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut records = Vec::new();
    match read_into(&mut records, &text) {
        Err((line, problem)) => {
            Err(RecordError { game: records.len() + 1, line: Some(line), problem })
        }
        Ok(()) if records.is_empty() => Err(whole(Problem::Empty)),
        Ok(()) => Ok(records),
    }
}

fn read_into(records: &mut Vec<Record>, text: &str) -> Result<(), Located> {
    let (mut scanner, mut draft, mut last_line) = (Scanner::new(text), Draft::new(), 1);
    while let Some((line, token)) = scanner.next()? {
        if draft.is_ended_by(&token) {
            records.extend(std::mem::replace(&mut draft, Draft::new()).finish("*", last_line)?);
        }
        match token {
            Token::Tag(tag) => draft.add_tag(tag).map_err(|problem| (line, problem))?,
            Token::Word(word) => draft.add_word(line, word)?,
            Token::Number(number) => draft.reach_number(line, number)?,
            Token::Score(score) => {
                records.extend(std::mem::replace(&mut draft, Draft::new()).finish(score, line)?);
            }
        }
        last_line = line;
    }
    records.extend(draft.finish("*", last_line)?);
    Ok(())
}

/// A game that is being read.
struct Draft<'a> {
    tags: Vec<Tag>,
    moves: Vec<Move>,
    position: Position,
    /// The words since the last move number, joined where they clearly form one move, with their lines.
    phrases: Vec<(usize, String)>,
    last_word: &'a str,
    /// Whether the numbers so far fit `1. d6 f4 2. d7`, and whether they fit `1. d6 2. f4`.
    numbers_pairs: bool,
    numbers_each: bool,
}

impl<'a> Draft<'a> {
    fn new() -> Self {
        Self {
            tags: Vec::new(),
            moves: Vec::new(),
            position: Position::START,
            phrases: Vec::new(),
            last_word: "",
            numbers_pairs: true,
            numbers_each: true,
        }
    }

    /// Sanmill writes no result after an unfinished game, so the next one's start must end it.
    fn is_ended_by(&self, token: &Token<'_>) -> bool {
        let length = self.moves.len() + self.phrases.len();
        match token {
            Token::Tag((name, _)) => {
                length > 0 || self.tags.first().is_some_and(|first| first.0 == *name)
            }
            Token::Number(1) => length > 1,
            _ => false,
        }
    }

    fn add_tag(&mut self, tag: Tag) -> Result<(), Problem> {
        if is_worth_keeping(&tag)? {
            self.tags.push(tag);
        }
        // `Result` is added where it is missing, and the record must still be readable then.
        let counted = self.tags.iter().filter(|(name, _)| name != "Result").count();
        if counted >= MOST_TAGS || self.tags.len() > MOST_TAGS {
            return Err(Problem::TooManyTags);
        }
        Ok(())
    }

    fn add_word(&mut self, line: usize, word: &'a str) -> Result<(), Located> {
        match self.phrases.last_mut() {
            Some((_, phrase)) if belong_together(self.last_word, word) => {
                phrase.extend([" ", word])
            }
            _ => self.phrases.push((line, word.to_owned())),
        }
        self.last_word = word;
        // A move has at most three phrases, so one of these must be bad or too many.
        if self.phrases.len() > 3 * MOST_MOVES {
            self.play_phrases(false)?;
        }
        Ok(())
    }

    /// A lost placement leaves every later one legal, so only the numbers can give it away.
    fn reach_number(&mut self, line: usize, found: usize) -> Result<(), Located> {
        self.play_phrases(false)?;
        let (by_pair, by_move) = (self.moves.len() / 2 + 1, self.moves.len() + 1);
        let expected = if self.numbers_pairs { by_pair } else { by_move };
        self.numbers_pairs &= found == by_pair;
        self.numbers_each &= found == by_move;
        if self.numbers_pairs || self.numbers_each {
            Ok(())
        } else {
            Err((line, Problem::Misnumbered { expected, found }))
        }
    }

    fn play_phrases(&mut self, ends_game: bool) -> Result<(), Located> {
        let mut phrases = std::mem::take(&mut self.phrases).into_iter();
        while let Some((line, mut text)) = phrases.next() {
            let ply = self.moves.len();
            if ply == MOST_MOVES {
                return Err((line, Problem::TooManyMoves));
            }
            let position = without_count(&self.position);
            let mut reading = read_move(&position, &text);
            // `d6 d5` and `d6 d5 b4` are one move each, which only the position can tell.
            while let Ok(half @ (Reading::NeedsTarget { .. } | Reading::NeedsCapture { .. })) =
                reading
                && let [(_, next), later @ ..] = phrases.as_slice()
            {
                // A closing `d5 b4` may as well be Black's reply to a capture that was left out.
                let is_ambiguous = ends_game
                    && later.is_empty()
                    && !next.contains(is_link)
                    && matches!(half, Reading::NeedsCapture { from: None, .. });
                let longer = format!("{text} {next}");
                let further = read_move(&position, &longer);
                let lacks_capture =
                    further.is_err() && matches!(half, Reading::NeedsCapture { .. });
                if is_ambiguous || lacks_capture || further == reading {
                    break;
                }
                (text, reading) = (longer, further);
                phrases.next();
            }
            let played = reading.map_err(BadMove::Misread).and_then(|reading| self.play(reading));
            played.map_err(|why| (line, Problem::Move { ply, text: quote(&text), why }))?;
        }
        Ok(())
    }

    fn play(&mut self, reading: Reading) -> Result<(), BadMove> {
        let illegal = |illegal: Illegal| BadMove::Misread(illegal.into());
        let mv = match reading {
            Reading::Move(mv) => mv,
            Reading::NeedsCapture { to, .. } => return Err(illegal(Illegal::MustTake(to))),
            Reading::NeedsSource { to, sources } => return Err(BadMove::NoSource { to, sources }),
            Reading::NeedsTarget { from } => return Err(BadMove::NoTarget(from)),
        };
        self.position = self.position.play_on(mv).map_err(illegal)?;
        self.moves.push(mv);
        Ok(())
    }

    fn finish(mut self, closing: &'static str, line: usize) -> Result<Option<Record>, Located> {
        self.play_phrases(true)?;
        if self.tags.is_empty() && self.moves.is_empty() {
            return Ok(None);
        }
        let mut record = Record { tags: self.tags, moves: self.moves, score: closing };
        record.score = score(&record, &self.position).map_err(|problem| (line, problem))?;
        match record.tags.iter_mut().find(|(name, _)| name == "Result") {
            Some((_, value)) => *value = record.score.to_owned(),
            None => record.tags.push(("Result".to_owned(), record.score.to_owned())),
        }
        Ok(Some(record))
    }
}

/// The position as other programs see it, which know no draw after 50 moves.
fn without_count(position: &Position) -> Position {
    let pieces = ByColor::from_fn(|color| position.pieces(color));
    let hands = ByColor::from_fn(|color| position.hand(color));
    Position::new(pieces, hands, position.turn(), 0).unwrap_or(*position)
}

/// The board, the closing result and the tag may each be silent, but must not disagree.
fn score(record: &Record, last: &Position) -> Result<&'static str, Problem> {
    if record.tag("Termination") == Some(crate::game::Reason::Voided.key()) {
        return Ok("*");
    }
    let won = last.ending().and_then(Ending::winner).map(|_| last.score());
    let tagged = record.tag("Result").and_then(|value| Some(strip_score(value.trim())?.0));
    let mut claims =
        [won, Some(record.score), tagged].into_iter().flatten().filter(|&it| it != "*");
    let Some(actual) = claims.next() else { return Ok(last.score()) };
    match claims.find(|&given| given != actual) {
        Some(given) => Err(Problem::WrongResult { given, actual }),
        None => Ok(actual),
    }
}
