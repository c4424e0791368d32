//! The shipped puzzles, as far as they can be checked without the solution. `morris-bot prove` does the rest.

use std::collections::HashSet;

use super::collection::ROWS;
use super::mining::{shape, table};
use super::*;
use crate::morris::testing::rows;
use crate::morris::{Color, Phase};

#[test]
fn a_released_number_keeps_its_position_and_its_answer_or_is_withdrawn() {
    let released = Vec::from_iter(rows(include_str!("../../tests/data/puzzles-1-to-369.tsv")));
    let released = Vec::from_iter(released.into_iter().filter(|row| row[0] != "number"));
    assert_eq!(released.len(), 369);
    for row in released {
        if let Some(Puzzle { exercise, .. }) = numbered(row[0].parse().unwrap()) {
            assert_eq!(exercise.line.start().to_string(), row[1]);
            assert!(row[3].starts_with(&exercise.line.moves()[0].to_string()), "{row:?}");
        }
    }
    assert_eq!(numbered(49), None, "it turned a draw into a loss");
}

#[test]
fn there_are_two_thousand_distinct_close_puzzles_of_every_theme_and_few_of_them_fly() {
    assert!(table(all()) == ROWS, "a row is not read whole");
    assert!(all().is_sorted_by(|a, b| a.number < b.number));
    let starts = || all().iter().map(|puzzle| puzzle.exercise.line.start());
    assert!(
        all().len() >= 2000 && HashSet::<_>::from_iter(starts().map(shape)).len() == all().len()
    );
    assert!(starts().all(|start| start.lead(Color::White).abs() <= 1));
    let flying =
        starts().filter(|start| Color::BOTH.iter().any(|&it| start.phase(it) == Phase::Flying));
    assert!(10 * flying.count() <= all().len());
    for theme in Idea::THEMES {
        assert!(all().iter().filter(|puzzle| puzzle.theme == theme).count() >= 50, "{theme}");
    }
    let year = HashSet::<_>::from_iter((20_000..20_366).map(|day| of_day(day).unwrap().number));
    assert_eq!(year.len(), 366);
}

#[test]
fn every_line_is_accepted_and_wins_what_its_theme_shows() {
    for Puzzle { exercise, theme, number, .. } in all() {
        let judged = (0..)
            .zip(exercise.line.moves().iter().step_by(2))
            .map(|(turn, &mv)| exercise.judge(turn, mv));
        let mut expected = vec![Some(Judgement::Right); exercise.length() - 1];
        expected.push(Some(Judgement::Solved));
        assert_eq!(Vec::from_iter(judged), expected, "{number}");
        let (start, end, solver) =
            (exercise.line.start(), exercise.line.position(), exercise.solver());
        if exercise.goal == Goal::Win {
            assert!(
                end.lead(solver) > start.lead(solver)
                    || end.ending().unwrap().winner() == Some(solver)
            );
            assert!([exercise.tactic().unwrap().idea, Idea::Flying].contains(theme), "{number}");
        }
    }
}

#[test]
fn every_wrong_move_of_a_sample_is_refuted_with_a_reason() {
    let mut refuted = 0;
    for Puzzle { exercise, number, .. } in all().iter().step_by(97) {
        let start = exercise.line.start();
        for mv in start.moves() {
            let Judgement::Wrong(reply) = exercise.judge(0, mv).unwrap() else { continue };
            let Refutation { reason, moves } = exercise.refute(0, mv, reply);
            let line = crate::morris::Line::of(start.play(mv).unwrap(), &moves).unwrap();
            let is_harmed = line.position().lead(start.turn()) < line.start().lead(start.turn());
            match reason {
                Reason::Punished(_) => assert!(is_harmed || line.position().ending().is_some()),
                reason => assert_ne!(reason, Reason::Deep, "{number} {mv}"),
            }
            refuted += 1;
        }
    }
    assert!(refuted > 100);
}

#[test]
fn a_turned_board_with_the_colours_swapped_has_the_same_shape() {
    let shape = |text: &str| shape(&text.parse().unwrap());
    let original = shape("WB./.../.../....../.../.../... w 8 8 0");

    assert_eq!(original, shape(".../.../.../....../.WB/.../... b 8 8 0"));
    assert_ne!(original, shape(".../WB./.../....../.../.../... w 8 8 0"));
}

#[test]
fn puzzles_follow_a_rating_that_rises_with_solving_and_never_repeat_while_others_are_left() {
    let career = |solved: bool| {
        let (mut progress, mut current) =
            (Progress::default(), numbered(highest_number()).unwrap());
        for _ in 0..30 {
            current = pick(Wish::Any, &progress, current.number).unwrap();
            assert_eq!(progress.attempt_at(current.number), None);
            progress.0.push(Attempt { puzzle: current.number, solved });
        }
        (progress.rating().points(), current.rating)
    };
    let (strong, weak) = (career(true), career(false));

    assert!(strong.0 > 1900 && weak.0 < 1000 && strong.1 > weak.1 + 600, "{strong:?} {weak:?}");
}

#[test]
fn a_miss_ends_the_streak_and_a_withdrawn_puzzle_still_counts_for_it() {
    let attempts = [true, true, false, true].into_iter().zip([49, 1000, 1001, 1002]);
    let progress = Progress(attempts.map(|(solved, puzzle)| Attempt { puzzle, solved }).collect());

    assert_eq!((progress.streak(), progress.best_streak(), progress.solved()), (1, 2, 3));
    assert_eq!(progress.ratings().len(), 4);
}
