//! Self-play, and what each of its positions turned out to be worth.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::sample::Sample;
use crate::engine::board::{Board, with_variant};
use crate::engine::deepening::Budget;
use crate::engine::expert::Search;
use crate::engine::expert::network::{Network, SCALE};
use crate::engine::table::TranspositionTable;
use crate::morris::{Position, Variant};

/// How much a position's target leans on what followed, and not on its own search.
const LAMBDA: f32 = 0.85;
/// Makes a quick win worth more than a slow one.
const DISCOUNT: f32 = 0.997;
/// Random moves show the network the mistakes that a search has to refute.
const RANDOM_MOVE_CHANCE: f64 = 0.04;
/// The network is not told the 50-move count, so it learns only from positions where that matters little.
const LATEST_COUNT: u8 = 14;
/// A level game that has gone this long without a capture is not played out.
const STALE_COUNT: u8 = 22;

/// A game that `stops_after_placing` takes its result from the search.
pub(super) fn play(
    variant: Variant,
    network: &Network,
    nodes: u64,
    stops_after_placing: bool,
    seed: u64,
) -> Vec<Sample> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut table = TranspositionTable::selective(nodes as usize * 16);
    let budget = Budget { nodes, may_answer_early: true, ..Budget::to_depth(60) };
    let (mut position, mut played) = (Position::start(variant), Vec::new());
    let random_opening = random.random_range(1..=6);
    // What the position after the last move is worth to its mover.
    let mut later = 0.0;
    while let Some((best, score)) = Search::new(network, None, &mut table, budget).run(
        &position,
        position.moves(),
        &mut random,
        |_| {},
    ) {
        let explores = played.len() < random_opening || random.random_bool(RANDOM_MOVE_CHANCE);
        let mv = explores
            .then(|| position.moves().choose(&mut random).copied())
            .flatten()
            .unwrap_or(best);
        let value = (score as f32 / SCALE as f32).tanh();
        if stops_after_placing && position.hands_are_empty() {
            later = value;
            break;
        }
        played.push((position, value, mv == best));
        position = position.play_unchecked(mv);
        if position.count() >= STALE_COUNT && value.abs() < 0.15 {
            break;
        }
    }
    if position.ending().and_then(|ending| ending.winner()).is_some() {
        later = -1.0;
    }
    let mut samples = Vec::new();
    for (position, value, was_best) in played.into_iter().rev() {
        later = DISCOUNT * if was_best { value + LAMBDA * (-later - value) } else { value };
        if position.count() <= LATEST_COUNT {
            samples.push(
                with_variant!(variant, V => Sample::new(Board::<V>::of(&position), later, None)),
            );
        }
    }
    samples
}
