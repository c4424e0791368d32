//! Finds puzzles in games that the computer plays against itself. A seed gives the same ones again.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::{Goal, Puzzle, proof};
use crate::engine::{Engine, Request, Verdict};
use crate::morris::topology::{SYMMETRIES, image};
use crate::morris::{ByColor, Color, Level, Line, Move, Phase, Position};

const PHASES: [Phase; 3] = [Phase::Placing, Phase::Sliding, Phase::Flying];
/// By the solver's moves, how many puzzles each phase gets. Long ones with one solution are rare.
const QUOTAS: [(usize, usize); 3] = [(2, 66), (3, 35), (4, 22)];
const PLAYERS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// Keeps Hard's games quick.
const PLAYING_DEPTH: u8 = 5;
/// Short wins are looked for this many moves before a game's end.
const ENDGAME: usize = 20;
/// Few games reach three pieces against three, so those endings are played out this many times.
const FLYING_ENDINGS: usize = 12;
/// A puzzle should not turn on the 50-move draw.
const HIGHEST_COUNT: u8 = 30;

/// Equal for positions that differ only by a symmetry, the colours or the 50-move count.
pub(super) type Shape = ([u32; 2], [u8; 2]);

pub(super) fn shape(position: &Position) -> Shape {
    let sides = [position.turn(), !position.turn()];
    let pieces = sides.map(|side| position.pieces(side).bits());
    let images = (0..SYMMETRIES).map(|symmetry| pieces.map(|bits| image(bits, symmetry)));
    (images.fold(pieces, Ord::min), sides.map(|side| position.hand(side)))
}

/// A whole collection, and how many games it took to find.
pub(crate) fn generate(seed: u64) -> (Vec<Puzzle>, usize) {
    let mut generator = Generator {
        engine: Engine::new(4),
        random: StdRng::seed_from_u64(seed),
        found: Vec::new(),
        seen: HashSet::new(),
    };
    let mut games = 0;
    while PHASES.into_iter().any(|phase| !generator.wanted(phase).is_empty()) {
        generator.explore_game();
        games += 1;
    }
    let Generator { mut found, mut random, .. } = generator;
    found.shuffle(&mut random);
    let numbered = found.into_iter().zip(1..).map(|(puzzle, number)| Puzzle { number, ..puzzle });
    (numbered.collect(), games)
}

/// The text of `puzzles.tsv`.
pub(crate) fn table(puzzles: &[Puzzle]) -> String {
    let row = |Puzzle { number, goal, line }: &Puzzle| {
        let (start, moves) =
            (line.start(), Vec::from_iter(line.moves().iter().map(Move::to_string)));
        format!("{number}\t{start}\t{}\t{}\n", <&str>::from(goal), moves.join(" "))
    };
    format!("number\tposition\tgoal\tline\n{}", String::from_iter(puzzles.iter().map(row)))
}

struct Generator {
    engine: Engine,
    random: StdRng,
    found: Vec<Puzzle>,
    /// Positions inside solutions too, so that no puzzle is the tail of another.
    seen: HashSet<Shape>,
}

impl Generator {
    fn explore_game(&mut self) {
        let game = self.play(Position::START);
        self.harvest(&game, Phase::Placing);
        self.harvest(&won_endgame(&game), Phase::Sliding);
        let both_fly =
            |it: &&Position| Color::BOTH.map(|side| it.phase(side)) == [Phase::Flying; 2];
        let Some(&fork) = game.iter().find(both_fly) else { return };
        for _ in 0..FLYING_ENDINGS {
            if !self.wanted(Phase::Flying).is_empty() {
                let ending = self.play(fork);
                self.harvest(&won_endgame(&ending), Phase::Flying);
            }
        }
    }

    /// Every position from `start` to the game's end, between two levels drawn at random.
    fn play(&mut self, start: Position) -> Vec<Position> {
        let levels = ByColor::from_fn(|_| PLAYERS[self.random.next_u32() as usize % PLAYERS.len()]);
        let next = |position: &Position| {
            let (level, seed) = (levels[position.turn()], self.random.next_u64());
            let request = Request::to_depth(*position, level, seed, PLAYING_DEPTH);
            Some(position.play_unchecked(self.engine.play(&request)?))
        };
        std::iter::successors(Some(start), next).collect()
    }

    /// Takes at most one puzzle, so that no two look alike.
    fn harvest(&mut self, positions: &[Position], phase: Phase) {
        let mut positions = positions.to_vec();
        positions.retain(|it| it.phase(it.turn()) == phase && it.count() <= HIGHEST_COUNT);
        positions.shuffle(&mut self.random);
        let wanted = self.wanted(phase);
        if let Some(puzzle) = positions.iter().find_map(|start| self.puzzle(start, &wanted)) {
            self.seen.extend(shapes(&puzzle));
            self.found.push(puzzle);
        }
    }

    /// The lengths of which `phase` still has too few.
    fn wanted(&self, phase: Phase) -> Vec<usize> {
        let of_phase = self.found.iter().filter(|it| it.line.start().phase(it.solver()) == phase);
        let count = |length| of_phase.clone().filter(|it| it.length() == length).count();
        let short = QUOTAS.into_iter().filter(|&(length, quota)| count(length) < quota);
        short.map(|(length, _)| length).collect()
    }

    fn puzzle(&mut self, start: &Position, wanted: &[usize]) -> Option<Puzzle> {
        let longest = *wanted.last()?;
        if self.seen.contains(&shape(start)) {
            return None;
        }
        let (goal, length) = if start.phase(start.turn()) == Phase::Placing {
            let forced = |&moves: &usize| proof::is_forced(start, Goal::Capture, moves);
            (Goal::Capture, (1..=longest).find(forced)?)
        } else {
            (Goal::Win, self.quickest_win(start, longest)?)
        };
        let moves = wanted.contains(&length).then(|| proof::only_line(start, goal, length))??;
        let puzzle = Puzzle { number: 0, goal, line: Line::of(*start, &moves).ok()? };
        let is_new = shapes(&puzzle).all(|shape| !self.seen.contains(&shape));
        is_new.then_some(puzzle)
    }

    /// Hard's search sifts positions far quicker than the proof, which has the last word.
    fn quickest_win(&mut self, position: &Position, longest: usize) -> Option<usize> {
        let (seed, depth) = (self.random.next_u64(), 2 * longest as u8 - 1);
        let request = Request::to_depth(*position, Level::Hard, seed, depth);
        let mut verdict = Verdict::Estimate(0);
        self.engine.think(&request, &AtomicBool::new(false), |it| verdict = it.verdict);
        let Verdict::WinsIn(moves) = verdict else { return None };
        moves.try_into().ok()
    }
}

/// The winner's last positions. A drawn game has none.
fn won_endgame(game: &[Position]) -> Vec<Position> {
    let winner = game.last().and_then(|last| last.ending()?.winner());
    game.iter().rev().take(ENDGAME).filter(|it| Some(it.turn()) == winner).copied().collect()
}

/// The solver's positions, but for the last, which is too short to be a puzzle.
fn shapes(puzzle: &Puzzle) -> impl Iterator<Item = Shape> {
    (0..puzzle.length() as u8 - 1).map(|turn| shape(&puzzle.position(turn)))
}
