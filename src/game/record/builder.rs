//! A game that is being read, each move checked against the rules and the move numbers.

use std::collections::VecDeque;

use super::error::{BadMove, Located, Parsed, Problem, quote};
use super::header::Header;
use super::scan::Token;
use super::words::{belong_together, is_link, strip_score};
use super::{MOST_MOVES, Record};
use crate::morris::{Color, Ending, Illegal, Line, Move, Notation, Position, Variant};
use crate::morris::{Reading, read_move};

/// In bytes: a whole placing phase without spaces fits.
const LONGEST_GLUED: usize = 200;

/// Words that clearly belong to one move, and their line.
type Phrase = (usize, String);

#[derive(Default)]
pub(super) struct Builder<'a> {
    pub(super) header: Header,
    /// The variant if the tags name none, until they are closed.
    guess: Option<Variant>,
    played: Line,
    /// Since the last move number.
    phrases: Vec<Phrase>,
    last_word: &'a str,
    /// Whether the numbers so far fit `1. d6 f4 2. d7`, and whether they fit `1. d6 2. f4`.
    numbers_pairs: bool,
    numbers_each: bool,
    last_number: usize,
    /// A game that is set up may go on counting from any number.
    numbers_skipped: usize,
    /// What is wrong with the last number if a move follows it. `5. *` may follow White's fourth.
    early_number: Option<Located>,
    /// How the first move names its points. All must agree.
    notation: Option<Notation>,
    has_dotted_number: bool,
}

impl<'a> Builder<'a> {
    pub(super) fn new(guess: Variant) -> Self {
        Self { guess: Some(guess), numbers_pairs: true, numbers_each: true, ..Self::default() }
    }

    /// Sanmill writes no result after an unfinished game, so the next one's start must end it.
    pub(super) fn is_ended_by(&self, token: &Token<'_>) -> bool {
        let length = self.played.len() + self.phrases.len();
        match token {
            // Tags that follow a move number come too late to set that game up.
            Token::Tag((name, _)) => {
                self.guess.is_none()
                    || self.header.tags.first().is_some_and(|first| first.0 == *name)
            }
            Token::Number { number: 1, .. } => length > 1,
            _ => false,
        }
    }

    fn close_header(&mut self) -> Parsed {
        if let Some(guess) = self.guess.take() {
            self.played = Line::new(self.header.close(guess)?);
        }
        Ok(())
    }

    pub(super) fn add_word(&mut self, line: usize, word: &'a str) -> Parsed {
        self.close_header()?;
        self.early_number.take().map_or(Ok(()), Err)?;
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

    pub(super) fn reach_number(&mut self, line: usize, found: usize, is_black: bool) -> Parsed {
        self.close_header()?;
        self.early_number.take().map_or(Ok(()), Err)?;
        self.play_phrases(false)?;
        self.has_dotted_number = true;
        if self.played.is_empty() && !self.played.start().is_start() {
            self.numbers_skipped = found.saturating_sub(1);
        }
        let fault = match self.count(found, is_black) {
            Err(problem) if found != self.numbers_skipped + self.played.last_number() + 1 => {
                return Err((line, problem));
            }
            Ok(()) if is_black && self.played.position().turn() == Color::White => {
                Some(Problem::WhiteMissing(self.next_number()))
            }
            counted => counted.err(),
        };
        self.early_number = fault.map(|problem| (line, problem));
        Ok(())
    }

    fn next_number(&self) -> usize {
        self.played.number(self.played.len())
    }

    /// A lost placement leaves every later one legal, so only the numbers can give it away.
    fn count(&mut self, found: usize, is_black: bool) -> Result<(), Problem> {
        let [by_pair, by_move, from_first] =
            [self.next_number(), self.played.len() + 1, self.played.len() / 2 + 1]
                .map(|number| number + self.numbers_skipped);
        let expected = if self.numbers_pairs { by_pair } else { by_move };
        // A new number before Black's move shows that White has one too many.
        let is_in_turn = self.played.position().turn() == Color::White
            || is_black
            || found == self.last_number + self.numbers_skipped;
        // Some programs pair the moves from the first, even if that is Black's.
        self.numbers_pairs &= found == by_pair && is_in_turn
            || found == from_first && (is_black || self.played.len().is_multiple_of(2));
        self.numbers_each &= found == by_move;
        self.last_number = found.saturating_sub(self.numbers_skipped);
        if self.numbers_pairs || self.numbers_each {
            Ok(())
        } else {
            Err(Problem::Misnumbered { expected, found })
        }
    }

    /// PlayOK puts a dot after each move number. Among coordinates, a bare number counts the moves.
    fn play_phrases(&mut self, ends_game: bool) -> Parsed {
        let phrases = std::mem::take(&mut self.phrases);
        let is_named = |(_, text): &Phrase| Notation::of(text) == Some(Notation::Coordinates);
        if self.notation.is_none() && phrases.iter().any(is_named) {
            self.notation = Some(Notation::Coordinates);
        }
        let mut turn = VecDeque::new();
        for phrase in phrases {
            let doubt = (phrase.0, Problem::BareNumbers);
            if self.notation == Some(Notation::Coordinates)
                && let Some(number) = bare_number(&phrase)
            {
                self.play_all(std::mem::take(&mut turn), false)?;
                self.count(number, false).map_err(|_| doubt)?;
                continue;
            }
            if let Some(notation) = Notation::of(&phrase.1)
                && (*self.notation.get_or_insert(notation) != notation
                    || notation == Notation::Numbers && !self.has_dotted_number)
            {
                self.play_all(turn, false)?;
                return Err(doubt);
            }
            turn.push_back(phrase);
        }
        self.play_all(turn, ends_game)
    }

    fn play_all(&mut self, mut phrases: VecDeque<Phrase>, ends_game: bool) -> Parsed {
        while let Some((line, mut text)) = phrases.pop_front() {
            if self.played.len() == MOST_MOVES {
                return Err((line, Problem::TooManyMoves));
            }
            let position = self.played.position().without_count();
            let (number, side) = (self.next_number(), position.turn());
            let mut reading = read_move(&position, &text);
            if reading.is_err()
                && let Some((mv, rest)) = strip_glued_move(&position, &text)
            {
                phrases.push_front((line, rest.to_owned()));
                reading = Ok(Reading::Move(mv));
            }
            // `d6 d5` and `d6 d5 b4` are one move each, which only the position can tell.
            while let Ok(half @ (Reading::NeedsTarget { .. } | Reading::NeedsCapture { .. })) =
                reading
                && let Some((_, next)) = phrases.front()
            {
                // A closing `d5 b4` may as well be Black's reply to a capture that was left out.
                let is_ambiguous = ends_game
                    && phrases.len() == 1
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
                phrases.pop_front();
            }
            let played = reading.map_err(BadMove::Misread).and_then(|reading| self.play(reading));
            played
                .map_err(|why| (line, Problem::Move { number, side, text: quote(&text), why }))?;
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
        self.played.play_on(mv).map_err(illegal)
    }

    pub(super) fn finish(&mut self, closing: &'static str, line: usize) -> Parsed<Option<Record>> {
        self.close_header()?;
        self.play_phrases(true)?;
        if self.header.tags.is_empty() && self.played.is_empty() {
            return Ok(None);
        }
        // Where each move has a number, a second one after the last shows that they were pairs with a gap.
        let (expected, found) = (self.played.len(), self.last_number);
        if !self.numbers_pairs && self.numbers_each && expected > found {
            return Err((line, Problem::Misnumbered { expected, found }));
        }
        let (tags, played) =
            (std::mem::take(&mut self.header.tags), std::mem::take(&mut self.played));
        let mut record = Record { tags, line: played, score: closing };
        record.score = score(&record).map_err(|problem| (line, problem))?;
        match record.tags.iter_mut().find(|(name, _)| name == "Result") {
            Some((_, value)) => *value = record.score.to_owned(),
            None => record.tags.push(("Result".to_owned(), record.score.to_owned())),
        }
        Ok(Some(record))
    }
}

fn bare_number((_, text): &Phrase) -> Option<usize> {
    text.trim_matches([':', '#', '/']).parse().ok()
}

/// The first of several moves that only a slash or nothing parts, as in `d2f4`, and the rest.
fn strip_glued_move<'t>(position: &Position, text: &'t str) -> Option<(Move, &'t str)> {
    let is_placing = position.hand(position.turn()) > 0;
    (1..text.len()).take_while(|_| text.len() <= LONGEST_GLUED).find_map(|at| {
        let (head, rest) = text.split_at_checked(at)?;
        let is_seam = head.ends_with(|c: char| c.is_ascii_digit())
            && rest.starts_with(|c| matches!(c, 'a'..='g' | 'A'..='G' | '/'));
        // One more point after a slide is a capture, rightly or not.
        let is_move = rest.len() > 3 || is_placing;
        match (is_seam && is_move).then(|| read_move(position, head))? {
            Ok(Reading::Move(mv)) => Some((mv, rest.trim_start_matches('/'))),
            _ => None,
        }
    })
}

/// The board, the closing result and the tag may each be silent, but must not disagree.
fn score(record: &Record) -> Result<&'static str, Problem> {
    if record.tag("Termination") == Some(crate::game::Reason::Voided.key()) {
        return Ok("*");
    }
    let last = record.line.position();
    let won = last.ending().and_then(Ending::winner).map(|_| last.score());
    let tagged = record.tag("Result").and_then(|value| Some(strip_score(value.trim())?.0));
    let mut claims =
        [won, Some(record.score), tagged].into_iter().flatten().filter(|&it| it != "*");
    let Some(actual) = claims.next() else {
        let is_unread = |it: &&str| tagged.is_none() && it.contains(char::is_alphanumeric);
        let unread = record.tag("Result").filter(is_unread);
        return unread.map_or(Ok(last.score()), |it| Err(Problem::UnknownResult(quote(it))));
    };
    match claims.find(|&given| given != actual) {
        Some(given) => Err(Problem::WrongResult { given, actual }),
        None => Ok(actual),
    }
}
