//! The network's estimates as one search sees them: remembered, blurred, and faded by the 50-move count.

use super::network::Network;
use crate::engine::board::Board;
use crate::engine::score::Score;
use crate::engine::table::SCRAMBLE;

/// Few enough to stay in the processor's cache.
const MOST_REMEMBERED: u64 = 1 << 15;
/// An estimate fades to nothing as the 50-move count nears this, which makes the better side hurry.
const FADED_COUNT: Score = 72;
/// From this estimate on the game is decided, and each move that a capture is put off costs so much.
const DECIDED: Score = 400;
const PER_MOVE_OF_DELAY: Score = 3;

pub(in crate::engine) struct Estimator<'a> {
    network: &'a Network,
    /// The most by which an estimate is made wrong, and the seed that says how.
    pub(in crate::engine) blur: (Score, u64),
    /// Each is 48 bits of a position's hash, and below them its score.
    remembered: Vec<u64>,
}

impl<'a> Estimator<'a> {
    /// For a search of up to so many `nodes`.
    pub(super) fn new(network: &'a Network, nodes: u64) -> Self {
        let slots = nodes.clamp(1, MOST_REMEMBERED).next_power_of_two();
        Self { network, blur: (0, 0), remembered: vec![0; slots as usize] }
    }

    /// For the mover, `ply` moves from the root.
    #[inline(always)]
    pub(super) fn estimate<const V: usize>(&mut self, board: &Board<V>, ply: u8) -> Score {
        let ((blur, seed), key) = (self.blur, board.key());
        let hash = (key ^ key >> 29).wrapping_mul(SCRAMBLE);
        let index = (hash >> 48) as usize & (self.remembered.len() - 1);
        let slot = &mut self.remembered[index];
        if *slot >> 16 != hash << 16 >> 16 {
            *slot = hash << 16 | u64::from(self.network.evaluate(board) as u16);
        }
        let mut score = Score::from(*slot as i16);
        if blur > 0 {
            // A position is misjudged alike whenever one search meets it, and seldom by much.
            let hash = (key ^ seed).wrapping_mul(SCRAMBLE);
            let [.., first, second] = (hash ^ hash >> 32).wrapping_mul(SCRAMBLE).to_le_bytes();
            score += (Score::from(first) - Score::from(second)) * blur / 255;
        }
        match ply.checked_sub(board.count) {
            // Fading here too would reward putting the capture off until the horizon.
            Some(captured_at @ 1..) if score.abs() >= DECIDED => {
                score - score.signum() * PER_MOVE_OF_DELAY * Score::from(captured_at.min(30))
            }
            Some(1..) => score,
            _ => score * (FADED_COUNT - Score::from(board.count)) / FADED_COUNT,
        }
    }
}
