//! Whether a text is a table at all, and what parts its cells.

use super::cells::{Heading, Row, row_number, split};
use super::error::{Parsed, Problem};
use super::words::{has_prose, names_a_point, points, strip_move_number};
use crate::morris::Color;

/// Wider rows are lists, and their further cells would only cost time.
pub(super) const MOST_COLUMNS: usize = 64;

/// `None` unless most lines that name a point are rows of a table.
pub(super) fn find(text: &str) -> Parsed<Option<Vec<Row>>> {
    refuse_headed_numbers(text)?;
    let delimiters = [',', ';', '|', '\t'].into_iter().filter(|&it| text.contains(it));
    let size = |rows: &Vec<Row>| rows.iter().filter(|row| has_move_cell(row)).count();
    let rows = delimiters.map(|it| split(text, it)).max_by_key(size).filter(|it| size(it) > 0);
    let lines_with_points = text.lines().filter(|line| names_a_point(line)).count();
    Ok(rows.or_else(|| spaced_rows(text)).filter(|rows| 2 * size(rows) > lines_with_points))
}

/// Not a line of a list, as `1. d6, f4` and `1., d6, f4, 2., d7` are.
pub(super) fn has_move_cell(row: &Row) -> bool {
    let opening = row.text(0).split_once(char::is_whitespace).map(|(word, _)| word);
    let is_list = opening.and_then(row_number).is_some()
        || strip_move_number(row.text(0)).is_some_and(|(_, rest)| names_a_point(rest));
    let dotted = row.filled().filter(|it| it.text.ends_with('.') && row_number(&it.text).is_some());
    (2..=MOST_COLUMNS).contains(&row.cells.len())
        && row.cells.iter().any(|cell| cell.notation.is_some())
        && !is_list
        && dotted.count() < 2
}

/// Spaces part cells only under a header, and where a list of the same words might be another game.
fn spaced_rows(text: &str) -> Option<Vec<Row>> {
    let (header, first) = header_and_first_row(text)?;
    let [headings, cells] = [header, first].map(|line| line.split_whitespace().count());
    let has = |heading: Heading| header.split_whitespace().any(|word| Heading::of(word) == heading);
    let sides = if has(Heading::Side(Color::White)) { 2 } else { 1 };
    let may_hold_hints = has(Heading::Move) && points(first).count() > sides;
    (headings == cells && (may_hold_hints || !names_a_point(first))).then(|| split(text, ' '))
}

/// The first line that opens with the number 1, and the line above it.
fn header_and_first_row(text: &str) -> Option<(&str, &str)> {
    let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric));
    let mut pairs = std::iter::once("").chain(lines.clone()).zip(lines);
    let pair = pairs.find(|(_, line)| line_number(line) == Some(1));
    pair.filter(|(header, _)| has_prose(header))
}

fn line_number(line: &str) -> Option<usize> {
    let dotted = strip_move_number(line.trim_start()).map(|(number, _)| number);
    dotted.or_else(|| row_number(line.split_whitespace().next()?))
}

/// Under a header, `1. 5 3` on a line of its own may be a move and its seconds.
fn refuse_headed_numbers(text: &str) -> Parsed {
    let Some((header, first)) = header_and_first_row(text) else { return Ok(()) };
    let headings = header.split(|c: char| !c.is_alphabetic()).map(Heading::of);
    let sides = headings.filter(|heading| matches!(heading, Heading::Side(_)));
    if names_a_point(text)
        || first.split_whitespace().skip(1).any(|word| word.starts_with("2."))
        || sides.eq(Color::BOTH.map(Heading::Side))
    {
        return Ok(());
    }
    Err((text.lines().take_while(|line| *line != first).count() + 1, Problem::BareNumbers))
}
