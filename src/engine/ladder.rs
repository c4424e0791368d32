//! How each rung of the ladder plays. No rung reads a clock, so each is the same on any machine.
//!
//! The low rungs look one move ahead and overlook mills, as newcomers do. The others search as
//! Expert does, but less far and with a blurred judgement. A rung's sight and its judgement grow
//! together, so it has no brilliant moves between absurd ones.

use rand::{Rng, RngExt};

use super::board::Board;
use super::evaluation::{PIECE, evaluate};
use super::expert::features::threats;
use super::score::Score;
use crate::morris::{Move, Position, Rung};

/// How a rung finds its move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Heuristic(Heuristic),
    /// `blur` is the most by which an estimate is off.
    Search {
        depth: u8,
        nodes: u64,
        blur: Score,
    },
}

/// All in percent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heuristic {
    /// The chance of noticing a point on which it can close a mill.
    chances: u32,
    /// The same for one on which the opponent could.
    dangers: u32,
    /// How much it cares for open lines and room to move.
    shape: Score,
}

const fn heuristic(chances: u32, dangers: u32, shape: Score) -> Method {
    Method::Heuristic(Heuristic { chances, dangers, shape })
}

const fn search(depth: u8, nodes: u64, blur: Score) -> Method {
    Method::Search { depth, nodes, blur }
}

const RUNGS: [Method; Rung::HIGHEST.number() as usize] = [
    heuristic(20, 0, 0),
    heuristic(36, 3, 0),
    heuristic(57, 8, 0),
    heuristic(80, 15, 0),
    heuristic(90, 38, 0),
    heuristic(97, 62, 0),
    heuristic(100, 80, 0),
    heuristic(100, 93, 0),
    heuristic(100, 100, 20),
    heuristic(100, 100, 80),
    search(1, 2_000, 200),
    search(2, 2_000, 305),
    search(2, 2_000, 218),
    search(2, 2_000, 150),
    search(3, 2_000, 210),
    search(4, 2_000, 160),
    search(4, 2_000, 75),
    search(100, 1_500, 38),
    search(100, 4_500, 18),
    search(100, 100_000, 0),
];

/// How much chance adds to a heuristic's liking for a move. It is less than any mill is worth.
const WHIM: Score = PIECE / 2;

impl Method {
    pub(super) fn of(rung: Rung) -> Self {
        RUNGS[usize::from(rung.number() - Rung::LOWEST.number())]
    }
}

impl Heuristic {
    /// The move that it likes best, and how it then rates the position.
    pub(super) fn choose<const V: usize>(
        self,
        position: &Position,
        random: &mut impl Rng,
    ) -> Option<(Move, Score)> {
        let mut noticed = |chance: u32| -> u32 {
            (0..24).map(|point| u32::from(random.random_ratio(chance, 100)) << point).sum()
        };
        let (chances, dangers) = (noticed(self.chances), noticed(self.dangers));
        let liking = |mv: Move| {
            let after = Board::<V>::of(&position.play_unchecked(mv));
            let lead = Score::from(after.them.material) - Score::from(after.us.material);
            let shape = -evaluate(&after) - PIECE * lead;
            let takes = mv.take.is_some() && chances >> mv.to.index() & 1 != 0;
            let exposed = (threats(after.us, after.empty()) & dangers).count_ones() as Score;
            2 * PIECE * Score::from(takes) - PIECE * exposed + shape * self.shape / 100
        };
        // Chance goes by the landing, so that one with many captures gains nothing by their number.
        let whims: [[Score; 24]; 25] =
            std::array::from_fn(|_| std::array::from_fn(|_| random.random_range(0..WHIM * 16)));
        let whim = |mv: Move| whims[mv.from.map_or(24, |it| it.index())][mv.to.index()];
        let victim = |mv: Move| mv.take.map(|take| whims[24][take.index()]);
        let moves = position.moves().into_iter();
        let best = moves.max_by_key(|&mv| (16 * liking(mv) + whim(mv), victim(mv)))?;
        Some((best, -evaluate(&Board::<V>::of(&position.play_unchecked(best)))))
    }
}
