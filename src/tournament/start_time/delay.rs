//! A start that is given as a wait, and what tells it from a time of day.

use std::time::Duration;

use super::StartError;
use super::words::{self, Meaning, is_among, is_digits};
use crate::game::read_span;

const BEFORE: [&str; 9] =
    ["in ", "dans ", "en ", "em ", "peste ", "dentro de ", "daqui a ", "daqui ", "+"];
const AFTER: [&str; 3] = [" mulva", " from now", " later"];
const ONE: &str = "a an one einer einem un une una um uma egy o";
const AND: &str = "and und et y e es si";

/// `None` if the text is no delay, and so may be a time of day.
pub(super) fn read(text: &str) -> Result<Option<Duration>, StartError> {
    let marked = BEFORE.into_iter().find_map(|mark| text.strip_prefix(mark));
    let marked = marked.or_else(|| AFTER.into_iter().find_map(|mark| text.strip_suffix(mark)));
    let span = marked.unwrap_or(text).split(' ').filter(|word| !is_among(word, AND));
    let mut span = Vec::from_iter(span);
    if let [first, _, ..] = &mut span[..]
        && is_among(first, ONE)
    {
        *first = "1";
    }
    let span = span.join(" ").replace(", ", " ").replace(',', ".");
    // `25:00` is a mistyped time of day, not 25 minutes.
    let Some(delay) = read_span(&span).filter(|_| !span.contains(':')) else { return Ok(None) };
    Ok((marked.is_some() || is_delay(&words::split(&span))?).then_some(delay))
}

/// For a span without `in`. Much of the world writes a time of day as `20h` or `20h30`.
fn is_delay(span: &[&str]) -> Result<bool, StartError> {
    let (number, unit, rest) = match *span {
        [number] if is_digits(number) && number.len() < 4 => {
            return Err(StartError::DelayOrTimeOfDay);
        }
        [number, unit, ref rest @ ..] => (number, unit, rest),
        _ => return Ok(false),
    };
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    let count = whole.parse::<u32>().unwrap_or(u32::MAX);
    let has_minutes = whole.len() == 4 || decimals.len() == 2;
    match unit {
        // Short for minutes and days in Hungarian and Romanian, but also for `pm` and UTC.
        "p" | "z" if has_minutes || whole.len() == 3 => return Ok(false),
        "p" if count <= 12 => return Err(StartError::DelayOrTimeOfDay),
        "z" if count <= 23 => return Err(StartError::DelayOrTimeOfDay),
        "hours" if whole.len() < 4 => return Ok(true),
        _ if words::meaning(unit) != Some(Meaning::Hour) || decimals.len() == 1 => return Ok(true),
        _ => {}
    }
    match (count, rest) {
        _ if whole.len() == 4 || whole.len() > 1 && whole.starts_with('0') => Ok(false),
        (5.., []) if has_minutes => Ok(false),
        (13..=23, []) | (5.., [_]) => Ok(false),
        (0..=4 | 24..=99, [] | [_, _, ..]) if !has_minutes => Ok(true),
        _ => Err(StartError::DelayOrTimeOfDay),
    }
}
