//! `morris-bot match`: games between two engine commands, refereed by this program's rules.

use std::io::{self, Write};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::opponent::Opponent;
use crate::cli::Failure;
use crate::endgame::{Truth, book};
use crate::morris::{Color, Line};

const OPENING_MOVES: usize = 4;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The two commands, each a program and its arguments with spaces between
    #[arg(num_args = 2, required = true, value_name = "COMMAND")]
    engines: Vec<String>,
    /// An option of the first engine
    #[arg(long, value_name = "NAME=VALUE")]
    first: Vec<String>,
    /// An option of the second
    #[arg(long, value_name = "NAME=VALUE")]
    second: Vec<String>,
    /// How many openings are played, each with both colours
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    /// For a whole move, capture included
    #[arg(long, default_value_t = 100, value_name = "MS")]
    movetime: u64,
    /// That of the first opening
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Random placements, none of which gives up the draw.
pub(super) fn opening(random: &mut StdRng) -> Line {
    let mut line = Line::default();
    for _ in 0..OPENING_MOVES {
        let mut moves = book().truth_of_moves(line.position()).unwrap_or_default();
        moves.retain(|&(_, truth)| truth == Truth::Draw);
        if moves.choose(random).is_none_or(|&(mv, _)| line.play(mv).is_err()) {
            break;
        }
    }
    line
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = [&arguments.first, &arguments.second];
    let starts = arguments
        .engines
        .iter()
        .zip(options)
        .map(|(command, options)| Opponent::start(command, options));
    let mut engines: Vec<Opponent> = starts.collect::<Result<_, _>>()?;
    let (time, [mut won, mut drawn, mut lost]) =
        (Duration::from_millis(arguments.movetime), [0_u32; 3]);
    for pair in 0..arguments.pairs {
        let opening = opening(&mut StdRng::seed_from_u64(arguments.seed.wrapping_add(pair)));
        for first in Color::BOTH {
            let mut line = opening.clone();
            engines.iter_mut().try_for_each(Opponent::new_game)?;
            while line.position().ending().is_none() {
                engines[usize::from(line.position().turn() != first)].play(&mut line, time)?;
            }
            *match line.position().ending().and_then(|ending| ending.winner()) {
                None => &mut drawn,
                Some(winner) if winner == first => &mut won,
                Some(_) => &mut lost,
            } += 1;
            let moves = Vec::from_iter(line.moves().iter().map(ToString::to_string)).join(" ");
            writeln!(
                io::stdout(),
                "first as {}: {moves} {}",
                first.key(),
                line.position().score()
            )?;
        }
    }
    let score = f64::from(100 * won + 50 * drawn) / f64::from((won + drawn + lost).max(1));
    Ok(writeln!(io::stdout(), "The first won {won}, drew {drawn} and lost {lost}: {score:.1}%")?)
}
