//! What the tests of every module need from the rules.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Color, Line, Move, Position, Variant};

/// The rows of a tab-separated file, without its header.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

pub(crate) fn moves(text: &str) -> Vec<Move> {
    let words = text.split_whitespace().filter(|word| *word != "-");
    words.map(|word| word.parse().unwrap()).collect()
}

pub(crate) fn line(text: &str) -> Line {
    Line::of(Position::START, &moves(text)).unwrap()
}

pub(crate) fn black_begins(text: &str) -> Line {
    Line::of(Position::START.with_turn(Color::Black), &moves(text)).unwrap()
}

pub(crate) fn play_all(start: Position, text: &str) -> Position {
    *Line::of(start, &moves(text)).unwrap().position()
}

/// Property tests run the same cases every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

pub(crate) fn any_game() -> impl Strategy<Value = Vec<Move>> {
    any_game_of(Variant::Standard)
}

/// The moves of a random game, which captures often enough to reach every phase.
fn any_game_of(variant: Variant) -> impl Strategy<Value = Vec<Move>> {
    proptest::collection::vec(any::<u16>(), 0..120).prop_map(move |picks| {
        let mut position = Position::start(variant);
        let step = |pick: u16| {
            let mut legal = position.moves();
            if !pick.is_multiple_of(4) && legal.iter().any(|mv| mv.take.is_some()) {
                legal.retain(|mv| mv.take.is_some());
            }
            let mv = *legal.get(usize::from(pick / 4) % legal.len().max(1))?;
            position = position.play_unchecked(mv);
            Some(mv)
        };
        picks.into_iter().map_while(step).collect()
    })
}

pub(crate) fn any_position() -> impl Strategy<Value = Position> {
    any_game().prop_map(|game| *Line::of(Position::START, &game).unwrap().position())
}

/// A random game of any variant.
pub(crate) fn any_line() -> impl Strategy<Value = Line> {
    proptest::sample::select(&Variant::ALL[..]).prop_flat_map(|variant| {
        any_game_of(variant)
            .prop_map(move |game| Line::of(Position::start(variant), &game).unwrap())
    })
}

pub(crate) fn position_of_any_variant() -> impl Strategy<Value = Position> {
    any_line().prop_map(|line| *line.position())
}
