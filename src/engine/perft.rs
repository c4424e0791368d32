//! Counts move sequences with the search's own move generator, in order to check it.

use std::ops::ControlFlow::Continue;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::board::{Action, Board};
use crate::morris::Position;

/// The number of sequences of `depth` moves, or `None` if stopped.
pub(crate) fn perft(position: &Position, depth: u8, stop: &AtomicBool) -> Option<u64> {
    let total = count(&Board::of(position), depth, stop);
    (!stop.load(Relaxed)).then_some(total)
}

fn count(board: &Board, depth: u8, stop: &AtomicBool) -> u64 {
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
