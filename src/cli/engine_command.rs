//! The commands of the engine protocol, and how a line is read as one.

use std::ops::RangeInclusive;

use super::engine_limits::{GoOptions, quote};
use crate::engine::MAX_HASH_MEGABYTES;
use crate::morris::{Level, Move, Position, Rung, Variant, read_position};

pub(super) const MAX_THREADS: u64 = 256;
const HASH_SIZES: RangeInclusive<u64> = 1..=MAX_HASH_MEGABYTES as u64;
const ANY_NUMBER: RangeInclusive<u64> = 0..=u64::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    SetLevel(Level),
    SetVariant(Variant),
    SetSeed(u64),
    SetHash(usize),
    SetTables(bool),
    /// With a valid value, and without effect: the search has one thread.
    SetThreads,
    Position(Position),
    Go(GoOptions),
    Perft(u8),
    Value,
    Show,
    Stop,
    Quit,
}

/// The error is one printable line that names the cause.
pub(super) fn parse(variant: Variant, line: &str) -> Result<Command, String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        ["uci"] => Ok(Command::Uci),
        ["isready"] => Ok(Command::IsReady),
        ["ucinewgame"] => Ok(Command::NewGame),
        ["value"] => Ok(Command::Value),
        ["d"] => Ok(Command::Show),
        ["stop"] => Ok(Command::Stop),
        ["quit"] => Ok(Command::Quit),
        ["setoption", "name", name, "value", value] => setting(name, value),
        ["setoption", ..] => Err("expected: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => position(variant, rest).map(Command::Position),
        ["go", ref rest @ ..] => Ok(go(rest)),
        _ => Err(format!("unknown command {}", quote(line.trim()))),
    }
}

fn go(words: &[&str]) -> Command {
    let perft = match words {
        ["perft", depth] => depth.parse().ok(),
        _ => None,
    };
    perft.map_or_else(|| Command::Go(GoOptions::parse(words)), Command::Perft)
}

fn setting(name: &str, value: &str) -> Result<Command, String> {
    match name.to_ascii_lowercase().as_str() {
        "level" => value.parse().map(Command::SetLevel).map_err(|error| error.to_string()),
        "variant" => value.parse().map(Command::SetVariant).map_err(|error| error.to_string()),
        "strength" => {
            let rungs = Rung::LOWEST.number().into()..=Rung::HIGHEST.number().into();
            let rung = Rung::nearest(number("Strength", value, rungs)? as i32);
            Ok(Command::SetLevel(Level::Rung(rung)))
        }
        "seed" => number("Seed", value, ANY_NUMBER).map(Command::SetSeed),
        "hash" => number("Hash", value, HASH_SIZES).map(|size| Command::SetHash(size as usize)),
        "threads" => number("Threads", value, 1..=MAX_THREADS).map(|_| Command::SetThreads),
        "tables" => match value.to_ascii_lowercase().parse::<bool>() {
            Ok(wanted) => Ok(Command::SetTables(wanted)),
            Err(_) => Err("Tables must be true or false".into()),
        },
        _ => Err(format!("unknown option {}", quote(name))),
    }
}

fn position(variant: Variant, words: &[&str]) -> Result<Position, String> {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::seeded;

    const NEARLY_COMMANDS: &str = "(go|position|position startpos moves|position fen|setoption name)\
        ( (depth|movetime|nodes|wtime|perft|moves|value|Hash|Seed|Level|w|-?[0-9]{1,22}|x?[a-h][0-8]|.{1,3}\
        |([WB.]{3}/){3}[WB.]{6}(/[WB.]{3}){3})){0,7}";

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn any_text_is_a_usable_command_or_one_printable_line_of_error(
            line in prop_oneof![any::<String>(), "(?s).{0,60}", NEARLY_COMMANDS],
        ) {
            match parse(Variant::Standard, &line) {
                Err(error) => prop_assert!(!error.is_empty() && !error.contains(char::is_control)),
                Ok(Command::Position(set)) => prop_assert_eq!(set.to_string().parse(), Ok(set)),
                Ok(Command::Go(limits)) => {
                    prop_assert_ne!(limits.depth, Some(0));
                    prop_assert!(!limits.remarks.concat().contains(char::is_control));
                }
                Ok(_) => {}
            }
        }
    }
}
