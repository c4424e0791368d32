//! Positions of the kind that a search estimates, each with its true value.
//!
//! The pupil plays itself, looking one move ahead, and is asked about all that it looks at. The solution
//! mostly holds it back from errors, so games stay close. Those that it lets through are the pupil's own.

use multiversion::multiversion;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::sample::Sample;
use crate::endgame::Tables;
use crate::engine::board::{Board, STANDARD};
use crate::engine::expert::network::{Network, ONE, OUTPUTS, shipped};
use crate::morris::{Position, Variant};

/// The book plays this many moves, so earlier positions matter little.
const BOOK_MOVES: u8 = 9;
const PLACEMENTS: u8 = 18;
/// A lesson is an opening and so many games that branch from it and from each other.
const BRANCHES: usize = 5;
/// Games are decided around the end of placing, so most are broken off soon after it.
const SHORT_GAME: u8 = 10;
const LONG_GAME: u8 = 70;
const LONG_GAME_CHANCE: f64 = 0.2;
/// With fewer pieces, the default tables play.
const FEWEST_PIECES: u8 = 9;
/// A game ends once the pupil has expected such a result for so many moves.
const DECIDED: (f32, u8) = (0.97, 3);
/// The chance of asking about a position of which the pupil is sure. It grows with its doubt.
const SURE_CHANCE: f32 = 0.03;
const CHANCE_PER_VARIANCE: f32 = 5.0;
const CHANCE_IN_BOOK: f32 = 0.2;
/// How much the prospects count when the pupil chooses.
const PROSPECTS_WEIGHT: f32 = 0.2;
/// How far a choice strays from the best expected result, and how often the solution checks it.
const TEMPERATURES: [f32; 4] = [0.02, 0.05, 0.1, 0.25];
const CARE: [f64; 4] = [0.5, 0.8, 0.9, 0.97];
/// The part of No flying's expected result that becomes the prospects. That network learned from its
/// own games, so it knows in which drawn positions a fallible player goes wrong.
const PROSPECTS_SHARE: f32 = 0.5;

struct Lesson<'a> {
    solution: &'a Tables,
    pupil: &'a Network,
    random: SmallRng,
    samples: Vec<Sample>,
}

pub(super) fn give(solution: &Tables, pupil: &Network, seed: u64) -> Vec<Sample> {
    let random = SmallRng::seed_from_u64(seed);
    let mut lesson = Lesson { solution, pupil, random, samples: Vec::new() };
    let mut starts = lesson.play(Position::START, 0);
    for _ in 1..BRANCHES {
        let Some(&(position, ply)) = starts.choose(&mut lesson.random) else { break };
        starts.extend(lesson.play(position, ply));
    }
    lesson.samples
}

impl Lesson<'_> {
    /// Returns the positions from which another game may branch, each with its ply.
    fn play(&mut self, mut position: Position, first: u8) -> Vec<(Position, u8)> {
        let temperature = TEMPERATURES[self.random.random_range(..TEMPERATURES.len())];
        let care = CARE[self.random.random_range(..CARE.len())];
        let length = if self.random.random_bool(LONG_GAME_CHANCE) { LONG_GAME } else { SHORT_GAME };
        let random_opening = self.random.random_range(3..=BOOK_MOVES);
        let (mut starts, mut decided) = (Vec::new(), 0);
        for ply in first..first.max(PLACEMENTS) + length {
            let mut choices = Vec::new();
            for mv in position.moves() {
                // The network is not told the 50-move count, so it learns the value with the count at 0.
                let next = position.play_unchecked(mv).without_count();
                let whim = -(-self.random.random::<f32>().ln()).ln();
                let worth = if ply < random_opening { 0.0 } else { -self.look_at(&next, ply) };
                choices.push((worth + temperature * whim, worth, next));
            }
            choices.sort_by(|a, b| b.0.total_cmp(&a.0));
            let is_checked = self.random.random_bool(care);
            let truth = is_checked.then(|| self.solution.truth(&position)).flatten();
            let keeps =
                |next: &Position| truth.is_none_or(|it| self.solution.truth(next) == Some(-it));
            let Some(&(_, worth, next)) = choices.iter().find(|(.., next)| keeps(next)) else {
                break;
            };
            position = next;
            decided = if worth.abs() > DECIDED.0 { decided + 1 } else { 0 };
            if decided >= DECIDED.1
                || position.hands_are_empty() && position.on_board() < FEWEST_PIECES
            {
                break;
            }
            if decided == 0 && (BOOK_MOVES - 2..PLACEMENTS + SHORT_GAME).contains(&ply) {
                starts.push((position, ply + 1));
            }
        }
        starts
    }

    /// What the pupil expects for the mover. The more it doubts, the likelier the position is a sample.
    fn look_at(&mut self, position: &Position, ply: u8) -> f32 {
        if position.ending().is_some() {
            return -1.0;
        }
        let board = Board::<STANDARD>::of(position);
        let [prospects, win, loss] = outputs(self.pupil, &board).map(|it| it as f32 / ONE as f32);
        let [win, loss] = [win, loss].map(|odds| 1.0 / (1.0 + (-odds).exp()));
        let doubt = SURE_CHANCE + CHANCE_PER_VARIANCE * (win * (1.0 - win) + loss * (1.0 - loss));
        if self.random.random::<f32>() < doubt * if ply < BOOK_MOVES { CHANCE_IN_BOOK } else { 1.0 }
        {
            let sample = Sample::new(board, 0.0, None);
            let teacher = shipped(Variant::NoFlying);
            let [pressure, ..] =
                outputs(teacher, &sample.board::<{ Variant::NoFlying as usize }>());
            let prospects = PROSPECTS_SHARE * (pressure as f32 / ONE as f32).tanh();
            self.samples.push(Sample::new(board, prospects, self.solution.truth(position)));
        }
        win - loss + PROSPECTS_WEIGHT * prospects
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn outputs<const V: usize>(network: &Network, board: &Board<V>) -> [i32; OUTPUTS] {
    network.outputs(board)
}
