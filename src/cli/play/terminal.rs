//! The terminal game's input and output: typed lines, and prose wrapped at words.

use std::io::{self, IsTerminal, Write};

use console::Term;
use textwrap::{Options, WordSplitter};

use crate::cli::text_file;
use crate::i18n::Language;

pub(super) const LANGUAGE: Language = Language::ENGLISH;

/// Joins words that must stay on one line. It is printed as a plain space.
pub(super) const TIE: char = '\u{a0}';
const USUAL_WIDTH: usize = 80;

/// Asked each time, since a window may be resized.
pub(super) fn width() -> usize {
    Term::stdout().size_checked().map_or(USUAL_WIDTH, |(_, columns)| columns.into())
}

pub(super) fn tell(prose: String) -> io::Result<()> {
    writeln!(io::stdout(), "{}", wrap(&prose, width()))
}

/// A line goes on under its last column, which is whatever follows two spaces.
pub(super) fn wrap(prose: &str, width: usize) -> String {
    let fill = |line: &str| {
        let indent = " ".repeat(line.rfind("  ").map_or(0, |gap| gap + 2).min(width / 2));
        // A move such as d6-d5 must stay whole.
        let options =
            Options::new(width).word_splitter(WordSplitter::NoHyphenation).break_words(false);
        textwrap::fill(line, options.subsequent_indent(&indent))
    };
    prose.lines().map(fill).collect::<Vec<_>>().join("\n").replace(TIE, " ")
}

/// `None` at the end of input. Only a person at a terminal gets a prompt.
pub(super) fn read_line() -> io::Result<Option<String>> {
    let prompted = io::stdin().is_terminal();
    if prompted {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
    }
    let line = text_file::read_line(io::stdin().lock())?;
    if line.is_none() && prompted {
        writeln!(io::stdout())?;
    }
    Ok(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_go_on_under_their_column() {
        assert_eq!(wrap("such as d6-d5xb4", 12), "such as\nd6-d5xb4");
        assert_eq!(wrap("  undo  take back a move", 18), "  undo  take back\n        a move");
        assert_eq!(wrap(&format!("1.{TIE}d6 f4 2.{TIE}d7"), 11), "1. d6 f4\n2. d7");
    }
}
