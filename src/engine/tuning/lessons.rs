//! Positions of the kind that a search estimates, each with its true value.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::games::Sample;
use crate::endgame::{Tables, Truth};
use crate::engine::board::{Board, STANDARD};
use crate::engine::deepening::Budget;
use crate::engine::expert::Search;
use crate::engine::expert::features::threats;
use crate::engine::expert::network::{Network, SCALE};
use crate::engine::expert::tree::can_capture;
use crate::engine::table::TranspositionTable;
use crate::morris::{Move, Position, Variant};

/// The book plays this many moves, so no earlier position is searched.
const BOOK_MOVES: usize = 9;
const RANDOM_MOVE_CHANCE: f64 = 0.05;
/// Games are decided around the end of placing, so most are broken off soon after it.
const SHORT_GAME: usize = 24;
const SHORT_GAME_CHANCE: f64 = 0.7;
const STALE_COUNT: u8 = 16;
/// From each position of a game, so many side lines of up to so many moves give a sample each.
const SIDE_LINES: usize = 6;
const LONGEST_SIDE_LINE: u32 = 7;
/// The target for a win, and how far the prospects in self-play move that of a win and of a draw.
const WON: f32 = 0.82;
const PRESSURE_WHEN_DECIDED: f32 = 0.16;
const PRESSURE_WHEN_DRAWN: f32 = 0.3;

/// What a network is taught by.
pub(crate) struct Teachers {
    pub(super) solution: Tables,
    /// Learned from self-play, it knows in which drawn positions a fallible opponent goes wrong.
    pub(super) pressure: Network,
}

impl Teachers {
    /// `pressure` is a file of weights.
    pub(crate) fn new(solution: Tables, pressure: &[u8]) -> Self {
        Self { solution, pressure: Network::from_bytes(Variant::Standard, pressure) }
    }

    /// The samples around one game that `player` plays against itself.
    pub(super) fn lesson(&self, player: &Network, nodes: u64, seed: u64) -> Vec<Sample> {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut table = TranspositionTable::selective(nodes as usize * 16);
        let budget = Budget { nodes, may_answer_early: true, ..Budget::to_depth(60) };
        let length = if random.random_bool(SHORT_GAME_CHANCE) { SHORT_GAME } else { usize::MAX };
        let (mut position, mut samples) = (Position::START, Vec::new());
        let opening = random.random_range(2..=BOOK_MOVES);
        for ply in 0..length {
            let mv = if ply < opening {
                self.safe_move(&position, random)
            } else if random.random_bool(RANDOM_MOVE_CHANCE) {
                plausible_move(&position, random)
            } else {
                let mut search = Search::new(player, None, &mut table, budget);
                search.run(&position, position.moves(), random, |_| {}).map(|(mv, _)| mv)
            };
            let Some(mv) = mv.filter(|_| position.count() < STALE_COUNT) else { break };
            position = position.play_unchecked(mv);
            if ply >= BOOK_MOVES {
                samples.extend(
                    (0..SIDE_LINES).filter_map(|_| self.sample(&side_line(position, random)?)),
                );
            }
        }
        samples
    }

    /// One that does not lose, if a few tries find one.
    fn safe_move(&self, position: &Position, random: &mut StdRng) -> Option<Move> {
        let tries = Vec::from_iter((0..3).filter_map(|_| plausible_move(position, random)));
        let is_safe =
            |&mv: &Move| self.solution.truth(&position.play_unchecked(mv)) != Some(Truth::Win);
        tries.iter().copied().find(is_safe).or(tries.first().copied())
    }

    /// The network is not told the 50-move count, so the value is that with the count at 0.
    fn sample(&self, position: &Position) -> Option<Sample> {
        let board = Board::<STANDARD>::of(position);
        let pressure = (self.pressure.evaluate(&board) as f32 / SCALE as f32).tanh();
        let target = match self.solution.truth(&position.without_count())? {
            Truth::Win => WON + PRESSURE_WHEN_DECIDED * pressure,
            Truth::Draw => PRESSURE_WHEN_DRAWN * pressure,
            Truth::Loss => PRESSURE_WHEN_DECIDED * pressure - WON,
        };
        Some(Sample { position: *position, target })
    }
}

/// A few moves on, and then past any captures. `None` if the game ends first.
fn side_line(mut position: Position, random: &mut StdRng) -> Option<Position> {
    let mut left =
        random.random_range(0..=LONGEST_SIDE_LINE).min(random.random_range(0..=LONGEST_SIDE_LINE));
    while left > 0 || can_capture(&Board::<STANDARD>::of(&position)) {
        position = position.play_unchecked(plausible_move(&position, random)?);
        left = left.saturating_sub(1);
    }
    position.ending().is_none().then_some(position)
}

/// A capture if there is one, mostly a block if there is one, and else any move.
fn plausible_move(position: &Position, random: &mut StdRng) -> Option<Move> {
    let (board, mut moves) = (Board::<STANDARD>::of(position), position.moves());
    let dangers = if random.random_bool(0.85) { threats(board.them, board.empty()) } else { 0 };
    let urgency = |mv: &Move| (mv.take.is_some(), dangers >> mv.to.index() & 1);
    let most = moves.iter().map(urgency).max()?;
    moves.retain(|mv| urgency(mv) == most);
    moves.choose(random).copied()
}
