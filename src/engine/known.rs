//! Expert's answer when the endgame tables hold the position.

use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Iteration, Request, Verdict};
use crate::endgame::{Tables, Value};
use crate::morris::{Level, Move};

/// The tables count to the next capture, so a verdict's distance is that of their own line of play.
pub(super) fn answer(tables: Option<&Tables>, request: &Request) -> Option<(Move, Iteration)> {
    let tables = tables.filter(|_| request.level == Level::Expert)?;
    let began = Instant::now();
    let (mv, value) = tables.choose(&request.position, &mut StdRng::seed_from_u64(request.seed))?;
    let mut line = tables.line(&request.position.play_unchecked(mv));
    line.insert(0, mv);
    let winners_moves = line.len().div_ceil(2) as i32;
    let verdict = match value {
        Value::Win(_) => Verdict::WinsIn(winners_moves),
        Value::Draw => Verdict::Estimate(0),
        Value::Loss(_) => Verdict::LosesIn(winners_moves),
    };
    Some((mv, Iteration { depth: 1, verdict, nodes: 1, elapsed: began.elapsed(), line }))
}
