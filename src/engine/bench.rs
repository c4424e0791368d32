//! Times Hard to its full depth on fixed positions from every phase.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::levels::Style;
use super::{DEFAULT_HASH_MEGABYTES, Engine, Request};
use crate::morris::{Level, Position};

const ROWS: &str = include_str!("../../tests/data/bench.tsv");

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) positions: usize,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

/// Searches each position on one thread, from an empty table and with no time limit.
/// Clearing the table counts towards the time.
pub(crate) fn run() -> Figures {
    let depth = Style::of(Level::Hard).depth;
    let mut figures = Figures { positions: 0, depth, nodes: 0, elapsed: Duration::ZERO };
    let mut engine = Engine::new(DEFAULT_HASH_MEGABYTES);
    for position in positions() {
        let request = Request {
            depth: Some(depth),
            time: Some(Duration::MAX),
            ..Request::new(position, Level::Hard, 0)
        };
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
