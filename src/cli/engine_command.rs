//! What a command of the engine protocol may carry: an option, a position, or words to quote back.

use std::ops::RangeInclusive;

use super::engine_limits::quote;
use crate::engine::MAX_HASH_MEGABYTES;
use crate::morris::{Level, Move, Position, Rung, Variant, read_position};

pub(super) const MAX_THREADS: u64 = 256;
const ANY_NUMBER: RangeInclusive<u64> = 0..=u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Level(Level),
    Variant(Variant),
    Seed(u64),
    Hash(usize),
    Tables(bool),
    /// `Threads` with a valid value. The search has one thread.
    WithoutEffect,
}

pub(super) fn setting(name: &str, value: &str) -> Result<Setting, String> {
    match name.to_ascii_lowercase().as_str() {
        "level" => value.parse().map(Setting::Level).map_err(|error| error.to_string()),
        "variant" => value.parse().map(Setting::Variant).map_err(|error| error.to_string()),
        "strength" => {
            let rungs = Rung::LOWEST.number().into()..=Rung::HIGHEST.number().into();
            let rung = Rung::nearest(number("Strength", value, rungs)? as i32);
            Ok(Setting::Level(Level::Rung(rung)))
        }
        "seed" => number("Seed", value, ANY_NUMBER).map(Setting::Seed),
        "hash" => Ok(Setting::Hash(number("Hash", value, 1..=MAX_HASH_MEGABYTES as u64)? as usize)),
        "threads" => number("Threads", value, 1..=MAX_THREADS).map(|_| Setting::WithoutEffect),
        "tables" => match value.to_ascii_lowercase().parse::<bool>() {
            Ok(wanted) => Ok(Setting::Tables(wanted)),
            Err(_) => Err("Tables must be true or false".into()),
        },
        _ => Err(format!("unknown option {}", quote(name))),
    }
}

pub(super) fn position(variant: Variant, words: &[&str]) -> Result<Position, String> {
    let mut parts = words.splitn(2, |word| *word == "moves");
    let mut position = match parts.next() {
        Some(["startpos"]) => Position::start(variant),
        Some(["fen", fields @ ..]) => {
            read_position(variant, &fields.join(" ")).map_err(|error| error.to_string())?
        }
        _ => return Err("expected: position startpos|fen POSITION [moves ...]".into()),
    };
    let moves = parts.next().unwrap_or_default().join(" ").replace(" x", "x");
    for (number, word) in (1..).zip(moves.split_whitespace()) {
        let refuse = |cause: String| format!("move {number}, {}: {cause}", quote(word));
        let mv = word.parse::<Move>().map_err(|error| refuse(error.to_string()))?;
        position = position.play(mv).map_err(|error| refuse(error.to_string()))?;
    }
    Ok(position)
}

fn number(name: &str, word: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{name} must be a whole number from {} to {}", range.start(), range.end())
    })
}
