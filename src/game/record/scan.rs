//! From text to tokens. Titles, comments, variations, marks and chat formatting are dropped here.

use super::DEEPEST_VARIATION;
use super::error::{Parsed, Problem, quote};
use super::tags::{Tag, labelled_tag, strip_tag};
use super::words::{has_prose, is_for_black, is_link, names_a_point};
use super::words::{strip_move_number, strip_score};
use crate::morris::Word;

/// Looking no further along a line keeps the scan linear.
const LOOKAHEAD: usize = 200;
/// A title may follow a result or a comment, but a line full of those must not be slow.
const TITLE_TRIES: u8 = 4;
const SEPARATORS: &str = ",|`!?\"“”";
const BRACKETS: &str = "{}()[];$*";

#[derive(Clone)]
pub(super) enum Token<'a> {
    Tag(Tag),
    Number { number: usize, is_black: bool },
    Word(&'a str),
    Score(&'static str),
}

#[derive(Clone)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    /// The character before `rest`.
    last: char,
    line: usize,
    /// Nothing but decoration lies between the start of the line, or a result, and `rest`.
    at_line_start: bool,
    in_game: bool,
    has_moves: bool,
    title_tries: u8,
    /// The last line on which a semicolon parted moves.
    list_line: usize,
}

impl<'a> Scanner<'a> {
    /// Lines must end in `\n`.
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            last: '\n',
            line: 1,
            at_line_start: true,
            in_game: false,
            has_moves: false,
            title_tries: TITLE_TRIES,
            list_line: 0,
        }
    }

    /// The next token and its line.
    pub(super) fn next(&mut self) -> Parsed<Option<(usize, Token<'a>)>> {
        while let Some(c) = self.rest.chars().next() {
            if self.skip_filler(c)? {
                continue;
            }
            let line = self.line;
            let (token, rest) = self.token(c).map_err(|problem| (line, problem))?;
            self.go_to(rest);
            if matches!(token, Token::Word(word) if is_decoration(word)) {
                continue;
            }
            self.in_game = !matches!(token, Token::Score(_));
            self.has_moves = matches!(token, Token::Word(_) | Token::Number { .. });
            self.at_line_start = !self.in_game;
            return Ok(Some((line, token)));
        }
        Ok(None)
    }

    fn token(&self, first: char) -> Result<(Token<'a>, &'a str), Problem> {
        if let Some((name, value)) = self.labelled_tag() {
            let rest = &self.rest[self.line_ahead().len()..];
            match strip_score(&value).filter(|_| self.has_moves && name == "Result") {
                Some((score, _)) => Ok((Token::Score(score), rest)),
                // A start or a variant below the moves may belong to them or to the next game.
                None if self.has_moves && rest.trim().is_empty() => {
                    Err(Problem::BadTag(quote(self.line_ahead())))
                }
                None => Ok((Token::Tag((name, value)), rest)),
            }
        } else if first == '[' {
            let (tag, rest) =
                strip_tag(self.rest).ok_or_else(|| Problem::BadTag(quote(self.line_ahead())))?;
            Ok((Token::Tag(tag), rest))
        } else if matches!(first, '}' | ')' | ']') {
            Err(Problem::Unopened(first))
        } else if let Some((score, rest)) = strip_score(self.rest) {
            Ok((Token::Score(score), rest))
        } else if let Some((number, rest)) = strip_move_number(self.rest) {
            let is_black = is_for_black(&self.rest[..self.rest.len() - rest.len()]);
            Ok((Token::Number { number, is_black }, rest))
        } else {
            let ends_word = |&(at, c): &(usize, char)| {
                is_separator(c) || BRACKETS.contains(c) || is_turn_slash(&self.rest[at..])
            };
            let end = self.rest.char_indices().skip(1).find(ends_word);
            let (word, rest) = self.rest.split_at(end.map_or(self.rest.len(), |(at, _)| at));
            Ok((Token::Word(word), rest))
        }
    }

    /// Whether there was something to skip.
    fn skip_filler(&mut self, first: char) -> Parsed<bool> {
        let after = &self.rest[first.len_utf8()..];
        match first {
            '`' if self.is_fence_with_language() => self.skip_line(),
            _ if is_separator(first) || is_turn_slash(self.rest) => self.go_to(after),
            _ if self.labelled_tag().is_some() => return Ok(false),
            '{' => self.skip_comment()?,
            '>' | '-' | '•' if self.at_line_start && !after.starts_with(char::is_alphanumeric) => {
                self.go_to(after);
            }
            '%' | '#' if self.at_line_start => self.skip_line(),
            _ if self.at_line_start && self.is_title() => self.skip_line(),
            '(' => self.skip_variation()?,
            ';' if self.is_list_semicolon() => {
                self.list_line = self.line;
                self.go_to(after);
            }
            ';' => self.skip_line(),
            '$' => self.go_to(after.trim_start_matches(|c: char| c.is_ascii_digit())),
            '*' if after.starts_with('*') => self.go_to(after.trim_start_matches('*')),
            // A bullet, and not a result.
            '*' if self.last == '\n' && names_a_point(self.line_ahead()) => self.go_to(after),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn is_fence_with_language(&self) -> bool {
        let language = self.line_ahead().strip_prefix("```");
        language.is_some_and(|language| language.trim().chars().all(char::is_alphabetic))
    }

    fn labelled_tag(&self) -> Option<Tag> {
        let is_tried = self.at_line_start && self.title_tries > 0 && !self.rest.starts_with('[');
        is_tried.then(|| labelled_tag(self.line_ahead()))?
    }

    /// `d6; f4; d7` is a list, though in PGN a semicolon starts a comment.
    fn is_list_semicolon(&self) -> bool {
        let ahead = &self.line_ahead()[1..];
        let item = ahead.split([';', '{', '(']).next().unwrap_or(ahead);
        let is_move = item.contains(|c: char| c.is_ascii_digit()) && !has_prose(item);
        if self.list_line == self.line {
            is_move || !has_prose(ahead) || names_a_point(item)
        } else if self.last.is_whitespace() {
            is_move && !self.at_line_start && ahead.contains(';')
        } else {
            is_move || !has_prose(ahead)
        }
    }

    /// A line that may hold moves is never a title, since dropping it would change the game unseen.
    fn is_title(&mut self) -> bool {
        let Some(tries) = self.title_tries.checked_sub(1) else { return false };
        self.title_tries = tries;
        let line = self.line_ahead();
        let is_tag =
            line.starts_with('[') && (self.in_game || line.contains(['"', '“', '”', '\'']));
        if is_tag || line.starts_with(['(', ';']) && self.in_game {
            return false;
        }
        let uncommented = line.split(['{', ';']).next().unwrap_or(line);
        let opening = uncommented.split_whitespace().find(|word| Word::named(word).is_none());
        let opens_with_prose = opening.is_some_and(has_prose);
        let is_label = opening.is_none() && !uncommented.trim().is_empty();
        let below = self.rest[line.len()..].trim_start();
        if opens_with_prose && below.starts_with('[') {
            return true;
        }
        let is_above_game = below.starts_with('[')
            || below.strip_prefix("1.").is_some_and(|moves| !moves.starts_with('.'));
        let is_text = has_prose(uncommented.split('(').next().unwrap_or(uncommented));
        let is_heading = is_text && (opens_with_prose || is_above_game);
        // One number may count a round; more may be PlayOK's points.
        let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        let numbers = uncommented.split_whitespace().filter(is_number).count();
        let is_safe = numbers < 2 || opens_with_prose && is_above_game;
        !self.in_game
            && (is_heading && is_safe || is_label || is_date(uncommented))
            && !names_a_point(uncommented)
    }

    fn line_ahead(&self) -> &'a str {
        let mut ahead = self.rest.char_indices().enumerate();
        let end = ahead.find(|&(count, (_, c))| c == '\n' || count == LOOKAHEAD);
        end.map_or(self.rest, |(_, (end, _))| &self.rest[..end])
    }

    fn skip_line(&mut self) {
        self.go_to(self.rest.trim_start_matches(|c| c != '\n'));
    }

    fn skip_comment(&mut self) -> Parsed {
        let (_, rest) = self.rest.split_once('}').ok_or((self.line, Problem::Unclosed('{')))?;
        self.go_to(rest);
        Ok(())
    }

    fn skip_variation(&mut self) -> Parsed {
        let (opened_at, mut depth) = (self.line, 0);
        while let Some(c) = self.rest.chars().next() {
            match c {
                '{' => self.skip_comment()?,
                ';' if self.last.is_whitespace() => self.skip_line(),
                _ => self.go_to(&self.rest[c.len_utf8()..]),
            }
            depth = depth + usize::from(c == '(') - usize::from(c == ')');
            if depth == 0 {
                return Ok(());
            } else if depth > DEEPEST_VARIATION {
                return Err((self.line, Problem::TooDeep));
            }
        }
        Err((opened_at, Problem::Unclosed('(')))
    }

    fn go_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.matches('\n').count();
        if passed.ends_with('\n') {
            (self.at_line_start, self.title_tries) = (true, TITLE_TRIES);
        }
        self.last = passed.chars().next_back().unwrap_or(self.last);
        self.rest = rest;
    }
}

/// As in `1.d6 f4/2.d7`.
fn is_turn_slash(text: &str) -> bool {
    text.strip_prefix('/').and_then(strip_move_number).is_some()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c) || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Such as `...`, `+-` or `=====`. A lone dash or arrow is part of a move.
fn is_decoration(word: &str) -> bool {
    let is_short_link = word.chars().count() <= 3 && word.chars().all(is_link);
    !is_short_link && !word.contains(char::is_alphanumeric)
}

/// No move and no move number has four digits.
fn is_date(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4)
}
