//! `morris-bot accuracy`: how near Expert and the review come to the truth with the default tables.
//!
//! The games are drawn from a seed, between several players that are held to few nodes so that they go wrong.

use std::collections::HashSet;
use std::io::Write;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

use super::contest::opening;
use crate::cli::Failure;
use crate::coach;
use crate::endgame::{Goal, Tables, Truth, automatic_pieces};
use crate::engine::{DEFAULT_HASH_MEGABYTES, Engine, Request};
use crate::morris::{ByColor, Level, Line, Position};
use crate::puzzle::mining::shape;

/// Each with its nodes for a move.
const PLAYERS: [(Level, u64); 5] = [
    (Level::Hard, 200_000),
    (Level::Expert, 2_000),
    (Level::Hard, 20_000),
    (Level::Expert, 10_000),
    (Level::Medium, 20_000),
];
/// Medium's errors are too plain to call a position hard.
const STRONG_PLAYERS: usize = 4;
/// Games are played so many at a time, until there are enough hard positions.
const BATCH: u64 = 100;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    subject: Subject,
    /// The games that are reviewed
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// The hard positions that Expert is given
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    /// Which draw of games to use. Tune on one, and report another
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Expert's time for each position
    #[arg(long, default_value_t = 100, value_name = "MS")]
    movetime: u64,
    /// Give the review the solution, and not the default tables
    #[arg(long)]
    solved: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// How often Expert gives up the value, in the positions where another strong player did
    Moves,
    /// How many of the moves that gave up the value are marked, and how many others
    Review,
}

struct Judged {
    line: Line,

    /// For each move, whether it gave up the value.
    errs: Vec<bool>,
}

impl Judged {
    fn hard_positions(self) -> impl Iterator<Item = Position> {
        self.line
            .positions()
            .into_iter()
            .zip(self.errs)
            .filter_map(|(position, errs)| errs.then_some(position))
    }
}

pub(super) fn run(
    arguments: &Arguments,
    open: impl Fn(Goal) -> Result<Tables, Failure>,
) -> Result<(), Failure> {
    let (solution, usual) =
        (Arc::new(open(Goal::Solution)?), Arc::new(open(Goal::Pieces(automatic_pieces()))?));
    let draw = |numbers: Range<u64>, players: usize| {
        let play = |number: u64| play(&solution, arguments.seed << 32 | number, players);
        let games: Option<Vec<Judged>> = numbers.into_par_iter().map(play).collect();
        games.ok_or_else(|| Failure::Failed("The solution gave no value for some position.".into()))
    };
    let finding = match arguments.subject {
        Subject::Moves => {
            let (mut positions, mut shapes, mut games) = (Vec::new(), HashSet::new(), 0);
            while positions.len() < arguments.positions {
                let hard = draw(games..games + BATCH, STRONG_PLAYERS)?
                    .into_iter()
                    .flat_map(Judged::hard_positions);
                positions.extend(hard.filter(|it| shapes.insert(shape(it))));
                games += BATCH;
            }
            moves(
                &positions[..arguments.positions],
                &solution,
                &usual,
                Duration::from_millis(arguments.movetime),
            )
        }
        Subject::Review => reviews(
            &draw(0..arguments.games, PLAYERS.len())?,
            if arguments.solved { &solution } else { &usual },
        ),
    };
    Ok(writeln!(std::io::stdout(), "{finding}")?)
}

/// Between two of the first so many `players`.
fn play(solution: &Tables, seed: u64, players: usize) -> Option<Judged> {
    let (random, mut engine) = (&mut StdRng::seed_from_u64(seed), Engine::new(1));
    let (mut line, players) =
        (opening(random), ByColor::from_fn(|_| PLAYERS[random.random_range(0..players)]));
    loop {
        let (level, nodes) = players[line.position().turn()];
        let request = Request {
            nodes: Some(nodes),
            ..Request::new(*line.position(), level, random.next_u64())
        };
        let Some(mv) = engine.play(&request) else { break };
        line.play(mv).ok()?;
    }
    let truths: Vec<Truth> =
        line.positions().iter().map(|it| solution.truth(it)).collect::<Option<_>>()?;
    let errs = truths.windows(2).map(|pair| -pair[1] < pair[0]).collect();
    Some(Judged { line, errs })
}

fn moves(positions: &[Position], solution: &Tables, usual: &Arc<Tables>, time: Duration) -> String {
    let gives_up = |position: &&Position| {
        let mut engine = Engine::new(DEFAULT_HASH_MEGABYTES);
        engine.set_tables(Some(Arc::clone(usual)));
        engine.forget(Level::Expert);
        let request = Request { time: Some(time), ..Request::new(**position, Level::Expert, 0) };
        let after = engine.play(&request).map(|mv| position.play_unchecked(mv));
        after.and_then(|it| solution.truth(&it)).map(|reply| -reply) < solution.truth(position)
    };
    let thrown: Vec<&Position> = positions.par_iter().filter(gives_up).collect();
    let placing = thrown.iter().filter(|position| !position.hands_are_empty()).count();
    format!(
        "Expert gives up {}, {placing} of them while placing.",
        share(thrown.len(), positions.len())
    )
}

fn reviews(games: &[Judged], tables: &Arc<Tables>) -> String {
    let timed = |game: &Judged| {
        let began = Instant::now();
        (coach::review(&game.line, Some(Arc::clone(tables))), began.elapsed())
    };
    let reviews: Vec<_> = games.par_iter().map(timed).collect();
    let (mut found, mut wrong, mut blameless) = (0, 0, 0);
    for (Judged { line, errs, .. }, (review, _)) in games.iter().zip(&reviews) {
        let right = review.mistakes.iter().filter(|mistake| errs[mistake.ply]).count();
        (found, wrong) = (found + right, wrong + review.mistakes.len() - right);
        let winner = line.position().ending().and_then(|ending| ending.winner());
        blameless += usize::from(winner.is_some_and(|it| review.mistakes_of(line, !it).is_empty()));
    }
    let count =
        |kind: bool| games.iter().flat_map(|game| &game.errs).filter(|&&errs| errs == kind).count();
    let times = || reviews.iter().map(|&(_, time)| time);
    format!(
        "Mistakes found: {}. Sound moves marked: {}. Losers without a mark: {blameless}.\n\
         A review takes {:.2?} on average, and at most {:.2?}.",
        share(found, count(true)),
        share(wrong, count(false)),
        times().sum::<Duration>() / games.len().max(1) as u32,
        times().max().unwrap_or_default(),
    )
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
