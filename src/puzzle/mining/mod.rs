//! Finds puzzles and lessons in games between the computer's levels, and holds them to the solution.

mod composing;
mod proof;
mod rating;

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::{Exercise, Puzzle};
use crate::endgame::Tables;
use crate::engine::{Engine, Request};
use crate::morris::topology::{SYMMETRIES, image};
use crate::morris::{ByColor, Level, Move, Position, Rung};
use crate::tactics::Idea;

pub(crate) use composing::{answered, keepers, one_move, tactical};
pub(crate) use proof::flaw;
pub(crate) use rating::rating;

pub(crate) const GAMES_AT_ONCE: u64 = 500;
/// A game that has gone this long without a capture only repeats itself.
const STALE_COUNT: u8 = 12;
/// In pieces, either way.
const WIDEST_LEAD: i32 = 1;

/// How many puzzles each theme gets at most.
const fn quota(theme: Idea) -> usize {
    match theme {
        Idea::DoubleThreat => 500,
        Idea::Flying => 160,
        _ => 310,
    }
}

/// Equal for positions that differ only by a symmetry, the colours or the 50-move count.
pub(crate) type Shape = ([u32; 2], [u8; 2]);

pub(crate) fn shape(position: &Position) -> Shape {
    let sides = [position.turn(), !position.turn()];
    let pieces = sides.map(|side| position.pieces(side).bits());
    let images = (0..SYMMETRIES).map(|symmetry| pieces.map(|bits| image(bits, symmetry)));
    (images.fold(pieces, Ord::min), sides.map(|side| position.hand(side)))
}

/// Those of the solver's positions, so that no exercise is the tail of another.
pub(crate) fn shapes(exercise: &Exercise) -> Vec<Shape> {
    (0..exercise.length() as u8).map(|turn| shape(&exercise.position(turn))).collect()
}

/// A game between two levels drawn at random, as its positions with the 50-move count at 0.
pub(crate) fn game(seed: u64) -> Vec<Position> {
    let (random, mut engine) = (&mut StdRng::seed_from_u64(seed), Engine::new(1));
    let rungs = (4..=16).map(|number| Level::Rung(Rung::nearest(number)));
    let players = Vec::from_iter(rungs.chain([Level::Easy, Level::Medium]));
    let levels = ByColor::from_fn(|_| players.choose(random).copied().unwrap_or(Level::Easy));
    let next = |position: &Position| {
        let request = Request::new(*position, levels[position.turn()], random.next_u64());
        Some(position.play_unchecked(engine.play(&request)?)).filter(|it| it.count() < STALE_COUNT)
    };
    std::iter::successors(Some(Position::START), next).map(|it| it.without_count()).collect()
}

/// Those of `released` that still pass, and new ones numbered from `first` on. A released puzzle is a
/// number, a position and its first move. None begins as any of `taken` does.
pub(crate) fn mine(
    solution: &Tables,
    released: &[(u32, Position, Move)],
    (first, mut taken): (u32, HashSet<Shape>),
    seeds: std::ops::Range<u64>,
) -> Vec<Puzzle> {
    let keep = |&(number, position, mv): &(u32, Position, Move)| {
        let found = puzzle(solution, &position, &Idea::THEMES)
            .filter(|it| it.exercise.line.moves()[0] == mv)?;
        Some(Puzzle { number, ..found })
    };
    let mut puzzles = Vec::from_par_iter(released.par_iter().filter_map(keep));
    taken.extend(released.iter().map(|(_, position, _)| shape(position)));
    let kept = puzzles.len();
    for batch in seeds.clone().step_by(GAMES_AT_ONCE as usize) {
        let wanted = Vec::from_iter(
            Idea::THEMES.into_iter().filter(|&it| share_of_quota(&puzzles, it) < 100),
        );
        if wanted.is_empty() {
            break;
        }
        // One puzzle a game, so that no two look alike. It is that of the rarest theme.
        let harvest = |seed: u64| {
            let found = game(seed).into_iter().filter_map(|it| puzzle(solution, &it, &wanted));
            found.min_by_key(|it| (share_of_quota(&puzzles, it.theme), it.exercise.length() < 2))
        };
        let batch = batch..seeds.end.min(batch + GAMES_AT_ONCE);
        for found in Vec::from_par_iter(batch.into_par_iter().filter_map(harvest)) {
            let shapes = shapes(&found.exercise);
            let has_room = share_of_quota(&puzzles, found.theme) < 100;
            if has_room && shapes.iter().all(|shape| !taken.contains(shape)) {
                taken.extend(shapes);
                puzzles.push(found);
            }
        }
    }
    puzzles[kept..].shuffle(&mut StdRng::seed_from_u64(seeds.start));
    puzzles[kept..].iter_mut().zip(first..).for_each(|(puzzle, number)| puzzle.number = number);
    puzzles.par_iter_mut().for_each(|puzzle| puzzle.rating = rating(&puzzle.exercise));
    puzzles
}

/// How much of its quota a theme has, in percent.
fn share_of_quota(puzzles: &[Puzzle], theme: Idea) -> usize {
    100 * puzzles.iter().filter(|it| it.theme == theme).count() / quota(theme)
}

fn puzzle(solution: &Tables, position: &Position, wanted: &[Idea]) -> Option<Puzzle> {
    let is_close = position.lead(position.turn()).abs() <= WIDEST_LEAD;
    let (theme, draft) =
        is_close.then(|| tactical(solution, position))?.filter(|(it, _)| wanted.contains(it))?;
    Some(Puzzle { number: 0, theme, rating: 0, exercise: answered(solution, draft, true)? })
}

/// The text of `puzzles.tsv`.
pub(crate) fn table(puzzles: &[Puzzle]) -> String {
    let row = |Puzzle { number, theme, rating, exercise }: &Puzzle| {
        format!("{number}\t{theme}\t{rating}\t{}\n", columns(exercise))
    };
    format!("number\ttheme\trating\t{COLUMNS}\n{}", String::from_iter(puzzles.iter().map(row)))
}

pub(crate) const COLUMNS: &str = "position\tgoal\tline\tanswers";

pub(crate) fn columns(Exercise { goal, line, answers }: &Exercise) -> String {
    let moves = Vec::from_iter(line.moves().iter().map(Move::to_string)).join(" ");
    format!("{}\t{goal}\t{moves}\t{answers}", line.start())
}
