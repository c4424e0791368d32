//! From typed text to the points that it names, before any position gives them a meaning.

use super::vocabulary::{Word, fold};
use super::{Illegal, Point};

/// No move is this long, however it is spelled.
pub(crate) const LONGEST_TYPED_MOVE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misread {
    #[error("not a move such as d6, d6-d5 or d6-d5xb4")]
    NotAMove,
    #[error("longer than {LONGEST_TYPED_MOVE} characters")]
    TooLong,
    /// Holds ASCII letters and digits only.
    #[error("{0} is not a point")]
    NotAPoint(String),
    #[error("no piece can reach {0}")]
    Unreachable(Point),
    #[error("the piece on {0} cannot move")]
    Stuck(Point),
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `d6`
    Coordinates,
    /// PlayOK's 1 to 24.
    Numbers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Point(Point, Notation),
    Takes,
}

impl Notation {
    /// How `text` names its points, if it holds nothing but points and the words of a move.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let tokens = tokenize(text).ok()?;
        let is_used =
            |it: &Self| tokens.iter().any(|t| matches!(t, Token::Point(_, used) if used == it));
        [Self::Coordinates, Self::Numbers].into_iter().find(is_used)
    }
}

/// Letters and the digits that follow them at once. Either may be empty.
struct Chunk<'a> {
    letters: &'a str,
    digits: &'a str,
}

pub(super) fn tokenize(text: &str) -> Result<Vec<Token>, Misread> {
    if text.chars().nth(LONGEST_TYPED_MOVE).is_some() {
        return Err(Misread::TooLong);
    }
    let plain: String =
        fold(text).chars().map(plain_form).collect::<Option<_>>().ok_or(Misread::NotAMove)?;
    let chunks = chunks(without_move_number(plain.trim()));
    let is_lone_letter = |chunk: &Chunk<'_>| {
        chunk.digits.is_empty() && chunk.letters.len() == 1 && Word::named(chunk.letters).is_none()
    };
    let has_numbers = chunks.iter().enumerate().any(|(at, chunk)| {
        chunk.letters.is_empty() && !chunks[..at].last().is_some_and(is_lone_letter)
    });

    let (mut tokens, mut chunks) = (Vec::new(), chunks.iter().peekable());
    while let Some(chunk) = chunks.next() {
        if !is_lone_letter(chunk) {
            tokens.extend(read_chunk(chunk)?);
            continue;
        }
        // `a` and `e` are files, and also mean "to" and "and".
        let may_link = matches!(chunk.letters, "a" | "e");
        let next = chunks.peek().ok_or(Misread::NotAMove)?;
        let spaced = point(&format!("{}{}", chunk.letters, next.digits));
        match (next.letters.is_empty(), may_link) {
            (false, true) => {}
            (false, false) => return Err(Misread::NotAMove),
            // `5 a 8` is a slide, but `2 a 1` may end on point 1 or on a1.
            (true, true) if has_numbers && spaced.is_err() => {}
            (true, true) if has_numbers || has_accented_link(text) => {
                return Err(Misread::NotAMove);
            }
            (true, _) => {
                tokens.push(spaced?);
                chunks.next();
            }
        }
    }
    tokens.dedup_by(|next, last| (*next, *last) == (Token::Takes, Token::Takes));
    Ok(tokens)
}

/// `à 4` is "to point 4" as much as it is a4.
fn has_accented_link(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut after_accents = text.split(['à', 'á', 'é', '\u{300}', '\u{301}']).skip(1);
    after_accents.any(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

fn read_chunk(&Chunk { letters, digits }: &Chunk<'_>) -> Result<Vec<Token>, Misread> {
    let words = |letters| Word::named(letters).map(|word| vec![word]).or(Word::glued(letters));
    let (words, name) = if digits.is_empty() {
        (words(letters), None)
    } else if let Some(glued) = Word::glued(letters) {
        (Some(glued), Some(digits.to_owned()))
    } else {
        let (before, file) = letters.split_at(letters.len() - 1);
        (words(before), Some(format!("{file}{digits}")))
    };
    let takes = words.ok_or(Misread::NotAMove)?.contains(&Word::Takes);
    let point = name.map(|name| point(&name)).transpose()?;
    Ok(takes.then_some(Token::Takes).into_iter().chain(point).collect())
}

fn point(name: &str) -> Result<Token, Misread> {
    let named = name.parse().ok().map(|point| Token::Point(point, Notation::Coordinates));
    named
        .or_else(|| Some(Token::Point(Point::numbered(name.parse().ok()?)?, Notation::Numbers)))
        .ok_or_else(|| Misread::NotAPoint(name.to_owned()))
}

fn chunks(mut rest: &str) -> Vec<Chunk<'_>> {
    let mut chunks = Vec::new();
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        rest = &rest[start..];
        let (letters, tail) =
            rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let (digits, tail) = tail.split_at(tail.bytes().take_while(u8::is_ascii_digit).count());
        chunks.push(Chunk { letters, digits });
        rest = tail;
    }
    chunks
}

/// A folded character as ASCII, with every separator a space; `None` if no move contains it.
fn plain_form(c: char) -> Option<char> {
    match c {
        'a'..='z' | '0'..='9' | '.' => Some(c),
        '×' | '✕' | '✖' | '⨯' => Some('x'),
        _ if c.is_alphanumeric() => None,
        _ => Some(' '),
    }
}

/// Drops the `12.` of a move copied from a record. A lone `12.` is a point.
fn without_move_number(text: &str) -> &str {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match text[digits..].strip_prefix('.') {
        Some(rest) if digits > 0 && rest.contains(|c: char| c.is_ascii_alphanumeric()) => rest,
        _ => text,
    }
}
