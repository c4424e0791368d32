//! `morris-bot ladder`: how each rung scores against the one below, and how Adaptive holds a player.

use std::io::{self, Write};
use std::sync::Arc;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::contest::opening;
use crate::cli::Failure;
use crate::endgame::Tables;
use crate::engine::{Engine, Request};
use crate::game::AdaptiveRating;
use crate::morris::{Color, Level, Move, Position, Rung};

/// Each simulated person plays this many games, of which those from the tenth on count.
const CAREER: u64 = 29;
const FIRST_COUNTED: u64 = 10;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Let Adaptive play novices, Medium and Hard instead
    #[arg(long)]
    adaptive: bool,
    /// The games that count, for each figure
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value_t = 1, value_name = "STEP")]
    from: i32,
    #[arg(long, default_value_t = 20, value_name = "STEP")]
    to: i32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Player {
    /// Plays anything.
    Random,
    /// Closes a mill where it can.
    Greedy,
    /// Also leaves no mill to be closed, where it can.
    Careful,
    Computer(Level),
}

impl Player {
    fn choose(self, position: &Position, engine: &mut Engine, random: &mut StdRng) -> Option<Move> {
        let takes = |mv: &Move| mv.take.is_some();
        let liking = |mv: &Move| match self {
            Self::Careful => (takes(mv), !position.play_unchecked(*mv).moves().iter().any(takes)),
            _ => (matches!(self, Self::Greedy) && takes(mv), true),
        };
        if let Self::Computer(level) = self {
            return engine.play(&Request::new(*position, level, random.next_u64()));
        }
        let mut moves = position.moves();
        let most = moves.iter().map(liking).max()?;
        moves.retain(|mv| liking(mv) == most);
        moves.choose(random).copied()
    }
}

pub(super) fn run(arguments: &Arguments, tables: Tables) -> Result<(), Failure> {
    let (tables, at) =
        (Arc::new(tables), |number: i32| Player::Computer(Level::Rung(Rung::nearest(number))));
    let &Arguments { games, seed, .. } = arguments;
    let percent = |halves: u64, games: u64| 50.0 * halves as f64 / games.max(1) as f64;
    if arguments.adaptive {
        let careers = games.div_ceil(CAREER + 1 - FIRST_COUNTED);
        let [medium, hard] = [Level::Medium, Level::Hard].map(Player::Computer);
        for person in [Player::Random, Player::Greedy, Player::Careful, medium, hard] {
            let played: Vec<(u64, Rung)> = (0..careers)
                .into_par_iter()
                .flat_map_iter(|nth| career(person, seed + nth, &tables))
                .collect();
            let score =
                percent(played.iter().map(|&(halves, _)| halves).sum(), played.len() as u64);
            let rung = played.iter().map(|(_, rung)| f64::from(rung.number())).sum::<f64>()
                / played.len() as f64;
            writeln!(io::stdout(), "{person:?}: {score:.1}%, at step {rung:.1} on average")?;
        }
        return Ok(());
    }
    let start = |pair: u64| *opening(&mut StdRng::seed_from_u64(seed + pair)).position();
    let starts: Vec<Position> = (0..games.div_ceil(2)).into_par_iter().map(start).collect();
    for number in arguments.from..=arguments.to {
        let novice = [(Rung::LOWEST, Player::Random), (Rung::BEGINNER, Player::Greedy)];
        let novice =
            novice.into_iter().filter(|&(rung, _)| rung == Rung::nearest(number)).map(|(_, it)| it);
        for opponent in (number > 1).then(|| at(number - 1)).into_iter().chain(novice) {
            let game = |nth: u64| {
                play([at(number), opponent], starts[nth as usize / 2], (seed << 32) + nth, &tables)
            };
            let score = percent((0..games).into_par_iter().map(game).sum(), games);
            writeln!(io::stdout(), "Step {number} against {opponent:?}: {score:.1}%")?;
        }
    }
    Ok(())
}

/// The person's half points and Adaptive's rung, in each game that counts.
fn career(person: Player, seed: u64, tables: &Arc<Tables>) -> Vec<(u64, Rung)> {
    let mut rating = AdaptiveRating::default();
    let game = |number: u64| {
        let rung = rating.rung();
        let halves = play(
            [person, Player::Computer(Level::Rung(rung))],
            Position::START,
            (seed << 32) + number,
            tables,
        );
        if halves != 1 {
            rating = rating.after(halves == 2);
        }
        (number >= FIRST_COUNTED).then_some((halves, rung))
    };
    (1..=CAREER).filter_map(game).collect()
}

/// The half points of the first player, who is White for an even seed.
fn play(players: [Player; 2], mut position: Position, seed: u64, tables: &Arc<Tables>) -> u64 {
    let (first, random) = (Color::BOTH[(seed % 2) as usize], &mut StdRng::seed_from_u64(seed));
    let mut engine = Engine::new(crate::engine::DEFAULT_HASH_MEGABYTES);
    engine.set_tables(Some(Arc::clone(tables)));
    while let Some(mv) =
        players[usize::from(position.turn() != first)].choose(&position, &mut engine, random)
    {
        position = position.play_unchecked(mv);
    }
    position
        .ending()
        .and_then(|ending| ending.winner())
        .map_or(1, |winner| 2 * u64::from(winner == first))
}
