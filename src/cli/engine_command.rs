//! The commands of the engine protocol, parsed from one line each.

use std::ops::RangeInclusive;

use super::engine_limits::Limits;
use crate::engine::MAX_HASH_MEGABYTES;
use crate::morris::{Level, Move, Position};

pub(super) const MAX_THREADS: u64 = 256;
const ANY_NUMBER: RangeInclusive<u64> = 0..=u64::MAX;
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position(Position),
    Go(Limits),
    Perft(u8),
    Show,
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Level(Level),
    Seed(u64),
    Hash(usize),
    Tables(bool),
    /// `Threads` with a valid value. The search has one thread.
    WithoutEffect,
}

/// The error is one printable line that names the cause.
pub(super) fn parse(line: &str) -> Result<Command, String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        ["uci"] => Ok(Command::Uci),
        ["isready"] => Ok(Command::IsReady),
        ["ucinewgame"] => Ok(Command::NewGame),
        ["d"] => Ok(Command::Show),
        ["stop"] => Ok(Command::Stop),
        ["quit"] => Ok(Command::Quit),
        ["setoption", "name", name, "value", value] => setting(name, value).map(Command::Set),
        ["setoption", ..] => Err("expected: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => position(rest).map(Command::Position),
        ["go", ref rest @ ..] => Ok(go(rest)),
        _ => Err(format!("unknown command {}", quote(line.trim()))),
    }
}

fn setting(name: &str, value: &str) -> Result<Setting, String> {
    match name.to_ascii_lowercase().as_str() {
        "level" => value.parse().map(Setting::Level).map_err(|error| error.to_string()),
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

fn position(words: &[&str]) -> Result<Position, String> {
    let mut parts = words.splitn(2, |word| *word == "moves");
    let mut position = match parts.next() {
        Some(["startpos"]) => Position::START,
        Some(["fen", fields @ ..]) => {
            fields.join(" ").parse::<Position>().map_err(|error| error.to_string())?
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

fn go(words: &[&str]) -> Command {
    let perft = match words {
        ["perft", depth] => depth.parse().ok(),
        _ => None,
    };
    perft.map_or_else(|| Command::Go(Limits::parse(words)), Command::Perft)
}

fn number(name: &str, word: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{name} must be a whole number from {} to {}", range.start(), range.end())
    })
}

pub(super) fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(LONGEST_QUOTE).collect::<String>())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::{any_game, seeded};

    const NEARLY_COMMANDS: &str = "(go|position|position startpos moves|position fen|setoption name)\
        ( (depth|movetime|nodes|wtime|perft|moves|value|Hash|Seed|Level|w|-?[0-9]{1,22}|x?[a-h][0-8]|.{1,3}\
        |([WB.]{3}/){3}[WB.]{6}(/[WB.]{3}){3})){0,7}";

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn any_text_is_a_usable_command_or_one_printable_line_of_error(
            line in prop_oneof![any::<String>(), "(?s).{0,60}", NEARLY_COMMANDS],
        ) {
            match parse(&line) {
                Err(error) => prop_assert!(!error.is_empty() && !error.contains(char::is_control)),
                Ok(Command::Position(set)) => prop_assert_eq!(set.to_string().parse(), Ok(set)),
                Ok(Command::Go(limits)) => {
                    prop_assert_ne!(limits.depth, Some(0));
                    prop_assert!(!limits.remarks.concat().contains(char::is_control));
                }
                Ok(_) => {}
            }
        }

        #[test]
        fn captures_may_be_joined_or_stand_alone(game in any_game()) {
            let reached = game.iter().fold(Position::START, |now, &mv| now.play_unchecked(mv));
            let joined: String = game.iter().map(|mv| format!(" {mv}")).collect();
            for moves in [joined.replace('x', " x"), joined] {
                let line = format!("position startpos moves{moves}");
                prop_assert_eq!(parse(&line), Ok(Command::Position(reached)));
            }
        }
    }
}
