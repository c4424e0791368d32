//! Measures the engine: Hard's speed on fixed positions, and the move generator's counts.

use std::ops::ControlFlow::Continue;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::board::{Action, Board, with_variant};
use super::player::{DEFAULT_HASH_MEGABYTES, Engine, Request};
use crate::morris::{Level, Position};

const ROWS: &str = include_str!("../../tests/data/bench.tsv");

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) positions: usize,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

/// Searches each position to Hard's full depth on one thread, from an empty table and with no time
/// limit. Clearing the table counts towards the time.
pub(crate) fn run() -> Figures {
    let depth = Level::Hard.traits().depth;
    let mut figures = Figures { positions: 0, depth, nodes: 0, elapsed: Duration::ZERO };
    let mut engine = Engine::new(DEFAULT_HASH_MEGABYTES);
    for position in positions() {
        let request = Request::to_depth(position, Level::Hard, 0, depth);
        let (began, mut nodes) = (Instant::now(), 0);
        engine.forget(Level::Hard);
        engine.think(&request, &AtomicBool::new(false), |iteration| nodes = iteration.nodes);
        figures.elapsed += began.elapsed();
        figures.nodes += nodes;
        figures.positions += 1;
    }
    figures
}

pub(super) fn positions() -> impl Iterator<Item = Position> {
    ROWS.lines().skip(1).filter_map(|row| row.split('\t').nth(1)?.parse().ok())
}

/// The number of sequences of `depth` moves by the search's own generator, or `None` if stopped.
pub(crate) fn perft(position: &Position, depth: u8, stop: &AtomicBool) -> Option<u64> {
    let total =
        with_variant!(position.variant(), V => count(&Board::<V>::of(position), depth, stop));
    (!stop.load(Relaxed)).then_some(total)
}

fn count<const V: usize>(board: &Board<V>, depth: u8, stop: &AtomicBool) -> u64 {
    if depth == 0 {
        return 1;
    }
    if board.result(0).is_some() || stop.load(Relaxed) {
        return 0;
    }
    let mut total = 0;
    let mut visit = |action: Action| {
        total += if depth == 1 { 1 } else { count(&board.play(action), depth - 1, stop) };
        Continue(())
    };
    let _ = board.each_capture(&mut visit);
    let _ = board.each_quiet(&mut visit);
    total
}
