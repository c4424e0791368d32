//! Estimates a puzzle's rating from the rungs of the ladder that solve it.

use crate::engine::{Engine, Request};
use crate::morris::{Level, Rung};
use crate::puzzle::{Exercise, Judgement};

/// The rating of a puzzle that every rung solves, and what each rung that fails adds.
const LOWEST: i32 = 500;
const PER_RUNG: i32 = 100;
const TRIES: u64 = 5;
/// From this rung on, chance plays little part and a try is slow.
const STEADY_RUNG: u8 = 19;

pub(crate) fn rating(exercise: &Exercise) -> i32 {
    let mut engine = Engine::new(1);
    let mut penalty = |number: u8| {
        let (level, tries) = (
            Level::Rung(Rung::nearest(number.into())),
            if number < STEADY_RUNG { TRIES } else { 1 },
        );
        let failures =
            (0..tries).filter(|&seed| !solves(exercise, &mut engine, level, seed)).count();
        PER_RUNG * failures as i32 / tries as i32
    };
    LOWEST + (Rung::LOWEST.number()..=Rung::HIGHEST.number()).map(&mut penalty).sum::<i32>()
}

fn solves(exercise: &Exercise, engine: &mut Engine, level: Level, seed: u64) -> bool {
    let judge = |turn: u8| {
        let seed = seed << 8 | u64::from(level.rung()?.number());
        exercise.judge(turn, engine.play(&Request::new(exercise.position(turn), level, seed))?)
    };
    let last = (0..exercise.length() as u8).map(judge).find(|it| *it != Some(Judgement::Right));
    matches!(last, Some(Some(Judgement::Solved | Judgement::AlsoSolved)))
}
