use std::collections::HashSet;

use proptest::prelude::*;

use super::features::{active_count, can_capture, input_count, inputs};
use super::network::{shipped, shipped_weights};
use super::*;
use crate::engine::board::STANDARD;
use crate::engine::{Engine, Request};
use crate::morris::testing::{moves, position_of_any_variant, rows, seeded};
use crate::morris::{Level, Variant};

fn choose(engine: &mut Engine, position: Position, seed: u64, depth: u8) -> Option<Move> {
    engine.play(&Request::to_depth(position, Level::Expert, seed, depth))
}

#[test]
fn the_shipped_weights_know_a_lost_position_and_fit_in_six_megabytes_with_the_book() {
    let worth = |position: &str| {
        shipped(Variant::Standard).evaluate(&Board::<STANDARD>::of(&position.parse().unwrap()))
    };
    let weights: usize = Variant::ALL.map(|it| shipped_weights(it).len()).iter().sum();

    assert!(worth("W.W/.W./B.W/W.B.WB/.W./B../W.. b 0 0 0") < -200);
    assert!(worth(".../.../.../....../.../.../... w 9 9 0").abs() < 60);
    assert!(weights + include_bytes!("../../endgame/book.bin").len() <= 6_000_000);
}

#[test]
fn a_win_in_one_move_is_taken() {
    let wins =
        rows(include_str!("../../../tests/data/tactics.tsv")).filter(|row| row[2] == "win 1");
    let checked = wins.inspect(|row| {
        let chosen = choose(&mut Engine::new(1), row[1].parse().unwrap(), 1, 3).unwrap();
        assert!(moves(row[3]).contains(&chosen), "{}", row[0]);
    });
    assert!(checked.count() > 3);
}

#[test]
fn a_won_game_is_finished_without_dawdling() {
    for start in
        ["WW./BBW/..B/BW.W.W/.WB/.WW/.B. w 0 0 11", "WW./.W./B.B/.BWW.W/.B./WBW/.W. w 0 0 25"]
    {
        let (mut position, mut engine) = (start.parse::<Position>().unwrap(), Engine::new(1));
        for _ in 0..15 {
            let request =
                Request { nodes: Some(10_000), ..Request::new(position, Level::Expert, 1) };
            position = engine.play(&request).map_or(position, |mv| position.play_unchecked(mv));
        }
        assert_eq!(position.score(), "1-0", "{start}");
    }
}

#[test]
fn the_opening_varies_with_the_seed() {
    let mut engine = Engine::new(1);

    let firsts: HashSet<_> =
        (0..12).map(|seed| choose(&mut engine, Position::START, seed, 2)).collect();

    assert!(firsts.len() > 2, "{firsts:?}");
}

#[test]
fn at_equal_depth_it_beats_medium_with_either_colour_in_every_variant() {
    let mut engine = Engine::new(1);
    for variant in Variant::ALL {
        let mut wins = 0;
        for seed in 0..6 {
            let (mut position, side) =
                (Position::start(variant), crate::morris::Color::BOTH[seed as usize % 2]);
            while position.ending().is_none() {
                let level = if position.turn() == side { Level::Expert } else { Level::Medium };
                let request = Request::to_depth(position, level, seed, 4);
                position = position.play(engine.play(&request).unwrap()).unwrap();
            }
            wins += u32::from(position.ending().unwrap().winner() == Some(side));
        }
        assert!(wins >= if variant.is_standard() { 5 } else { 4 }, "{variant}: {wins} of 6");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn captures_are_foreseen_exactly_and_inputs_are_distinct(position in position_of_any_variant()) {
        prop_assume!(position.ending().is_none());
        let (captures, inputs) = with_variant!(position.variant(), V => {
            let board = Board::<V>::of(&position);
            (can_capture(&board), inputs(&board))
        });
        prop_assert_eq!(captures, position.moves().iter().any(|mv| mv.take.is_some()));
        let active = &inputs[..active_count(position.variant())];
        prop_assert!(active.is_sorted_by(|a, b| a < b) && active.iter().all(|&input| input < input_count(position.variant())));
    }

    #[test]
    fn its_move_is_legal_and_repeats_by_seed(position in position_of_any_variant(), seed: u64) {
        let mut engine = Engine::new(1);
        let first = choose(&mut engine, position, seed, 3);

        prop_assert_eq!(choose(&mut engine, position, seed, 3), first);
        prop_assert_eq!(first.map(|mv| position.play(mv).is_ok()), position.ending().is_none().then_some(true));
    }
}
