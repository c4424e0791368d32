//! Moves as people type them: `D6`, `d6d5`, `d6 to d5`, `D5 × B4`, PlayOK's numbers, or a bare target.

use super::{Illegal, Move, Phase, Point, Points, Position};

/// No move is this long, however it is spelled.
pub(crate) const LONGEST_TYPED_MOVE: usize = 100;

/// What legal input means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Move(Move),
    /// The step closes a mill, and no piece to take was named.
    NeedsCapture {
        from: Option<Point>,
        to: Point,
    },
    /// Several pieces can reach the target.
    NeedsSource {
        to: Point,
        sources: Points,
    },
    /// Only the piece to move was named.
    NeedsTarget {
        from: Point,
    },
}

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Point(Point),
    Takes,
}

pub(crate) fn read_move(position: &Position, text: &str) -> Result<Reading, Misread> {
    use Token::{Point as At, Takes};

    let tokens = tokenize(text)?;
    let placing = position.phase(position.turn()) == Phase::Placing;
    let (from, to, take) = match tokens[..] {
        [At(to)] | [At(to), Takes] => (None, to, None),
        [At(to), Takes, At(take)] => (None, to, Some(take)),
        [At(to), At(take)] if placing && closes_mill(position, to) => (None, to, Some(take)),
        [At(from), At(to)] | [At(from), At(to), Takes] => (Some(from), to, None),
        [At(from), At(to), At(take)] | [At(from), At(to), Takes, At(take)] => {
            (Some(from), to, Some(take))
        }
        _ => return Err(Misread::NotAMove),
    };
    if position.ending().is_some() {
        Err(Illegal::GameOver.into())
    } else if from.is_some() || placing {
        complete(position, Move { from, to, take })
    } else {
        without_source(position, to, take)
    }
}

fn closes_mill(position: &Position, to: Point) -> bool {
    position.empty().contains(to) && position.captures(None, to)
}

fn complete(position: &Position, mv: Move) -> Result<Reading, Misread> {
    match position.play(mv) {
        Ok(_) => Ok(Reading::Move(mv)),
        Err(Illegal::MustTake(to)) => Ok(Reading::NeedsCapture { from: mv.from, to }),
        Err(illegal) => Err(illegal.into()),
    }
}

fn without_source(position: &Position, to: Point, take: Option<Point>) -> Result<Reading, Misread> {
    match position.owner(to) {
        Some(owner) if owner == position.turn() && take.is_none() => {
            return if position.targets(Some(to)).is_empty() {
                Err(Misread::Stuck(to))
            } else {
                Ok(Reading::NeedsTarget { from: to })
            };
        }
        Some(_) => return Err(Illegal::Occupied(to).into()),
        None => {}
    }
    let own = position.pieces(position.turn());
    let mut sources: Points =
        own.filter(|&from| position.targets(Some(from)).contains(to)).collect();
    if sources.is_empty() {
        return Err(Misread::Unreachable(to));
    }
    if take.is_some() {
        sources = sources.filter(|&from| position.captures(Some(from), to)).collect();
    }
    match sources.in_reading_order().next() {
        None => Err(Illegal::NoMill(to).into()),
        from if sources.len() == 1 => complete(position, Move { from, to, take }),
        _ => Ok(Reading::NeedsSource { to, sources }),
    }
}

fn tokenize(text: &str) -> Result<Vec<Token>, Misread> {
    if text.chars().nth(LONGEST_TYPED_MOVE).is_some() {
        return Err(Misread::TooLong);
    }
    let plain: String =
        text.chars().map(plain_form).collect::<Option<_>>().ok_or(Misread::NotAMove)?;
    let mut rest = without_move_number(plain.trim());
    let mut tokens = Vec::new();
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        rest = &rest[start..];
        if let Some((word, token)) = WORDS.iter().find(|(word, _)| rest.starts_with(word)) {
            tokens.extend(token);
            rest = &rest[word.len()..];
            continue;
        }
        let file = usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        let digits = rest[file..].bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return Err(Misread::NotAMove);
        }
        let (name, tail) = rest.split_at(file + digits);
        let point = name.parse().ok().or_else(|| Point::numbered(name.parse().ok()?));
        tokens.push(Token::Point(point.ok_or_else(|| Misread::NotAPoint(name.to_owned()))?));
        rest = tail;
    }
    Ok(tokens)
}

/// Longer words come before their prefixes.
const WORDS: [(&str, Option<Token>); 17] = [
    ("x", Some(Token::Takes)),
    ("takes", Some(Token::Takes)),
    ("take", Some(Token::Takes)),
    ("taking", Some(Token::Takes)),
    ("captures", Some(Token::Takes)),
    ("capture", Some(Token::Takes)),
    ("removes", Some(Token::Takes)),
    ("remove", Some(Token::Takes)),
    ("to", None),
    ("from", None),
    ("and", None),
    ("move", None),
    ("place", None),
    ("slide", None),
    ("fly", None),
    ("on", None),
    ("at", None),
];

/// A character as lower-case ASCII, with every separator a space; `None` if no move contains it.
fn plain_form(c: char) -> Option<char> {
    match c {
        'a'..='z' | '0'..='9' | '.' => Some(c),
        'A'..='Z' => Some(c.to_ascii_lowercase()),
        '×' | '✕' | '✖' | '⨯' => Some('x'),
        // Full-width forms, from East Asian keyboards.
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0).and_then(plain_form),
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
