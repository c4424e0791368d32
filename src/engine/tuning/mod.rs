//! Learns Expert's network: play games, fit the weights to them, repeat. The targets come from the
//! games' own results, or from the solution.

mod games;
mod learner;
mod lessons;
mod sample;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rayon::prelude::*;

use super::board::with_variant;
use super::expert::features::{phase, phase_count};
use super::expert::network::Network;
use crate::endgame::Tables;
use crate::morris::Variant;
use learner::{Learner, random_layers};
use sample::Sample;

/// The learning rate falls to this by the last generation.
const LAST_RATE: f32 = 5e-5;
/// Weights hold few repeats, and the higher levels lose by looking for them.
const COMPRESSION: i32 = 1;

/// A run with the same plan gives the same weights, on any number of threads.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Plan {
    #[arg(long)]
    generations: u32,
    /// Games in each generation
    #[arg(long)]
    games: u32,
    /// How many generations' games are learned from
    #[arg(long, default_value_t = 10)]
    window: usize,
    /// How often each position is learned from
    #[arg(long, default_value_t = 16)]
    visits: usize,
    /// The learning rate at first
    #[arg(long, default_value_t = 2e-3)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Where the targets come from.
#[derive(Clone, Copy)]
pub(crate) enum Teacher<'a> {
    /// One game in `play_out` goes on after the placing. Each move has a search of `nodes`.
    SelfPlay {
        variant: Variant,
        play_out: u32,
        nodes: u64,
    },
    Solution(&'a Tables),
}

pub(crate) struct Generation {
    pub(crate) number: u32,
    /// By phase, the new positions and the mean squared error on them before they were learned from.
    pub(crate) errors: Vec<(usize, f32)>,
    /// The contents of the variant's file in `expert/weights`.
    pub(crate) weights: Vec<u8>,
}

/// `start` is a file of weights to go on from. `report` can end the run with an error.
pub(crate) fn run(
    plan: Plan,
    teacher: Teacher<'_>,
    start: Option<&[u8]>,
    mut report: impl FnMut(Generation) -> io::Result<()>,
) -> io::Result<()> {
    let variant = match teacher {
        Teacher::SelfPlay { variant, .. } => variant,
        Teacher::Solution(_) => Variant::Standard,
    };
    let random = &mut SmallRng::seed_from_u64(plan.seed);
    let mut network = match start {
        Some(file) => Network::read(variant, file)?,
        None => Network::new(vec![random_layers(variant, random); phase_count(variant)]),
    };
    let learner =
        |layers| (Learner::new(variant, layers, SmallRng::from_rng(random)), VecDeque::new());
    let mut learners: Vec<(Learner, VecDeque<Vec<Sample>>)> =
        network.phases.iter().cloned().map(learner).collect();
    for number in 1..=plan.generations {
        let play = |game: u32| {
            let seed = (plan.seed << 40 | u64::from(number) << 24) + u64::from(game);
            match teacher {
                Teacher::SelfPlay { play_out, nodes, .. } => {
                    games::play(variant, &network, nodes, !game.is_multiple_of(play_out), seed)
                }
                Teacher::Solution(solution) => lessons::give(solution, &network, seed),
            }
        };
        let fresh: Vec<Sample> = (0..plan.games).into_par_iter().flat_map_iter(play).collect();

        let rate = plan.rate + (LAST_RATE - plan.rate) * number as f32 / plan.generations as f32;
        let phases = learners.par_iter_mut().enumerate().with_max_len(1);
        let errors = phases.map(|(index, (learner, remembered))| {
            let is_own =
                |it: &Sample| with_variant!(variant, V => phase(&it.board::<V>())) == index;
            let own = Vec::from_iter(fresh.iter().copied().filter(is_own));
            let (count, error) = (own.len(), learner.error(&own));
            remembered.push_front(own);
            remembered.truncate(plan.window.min(number as usize * 3 / 4 + 1));
            learner.learn(remembered.make_contiguous(), count * plan.visits, rate);
            (count, error)
        });
        let errors = errors.collect();
        network = Network::new(learners.iter().map(|(it, _)| it.rounded.clone()).collect());

        report(Generation { number, errors, weights: file(&network)? })?;
    }
    Ok(())
}

/// What [`Network::read`] reads.
fn file(network: &Network) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for layers in &network.phases {
        bytes.extend(layers.rows.iter().flat_map(|row| row.0).map(i8::cast_unsigned));
        bytes.extend(layers.heads.iter().flat_map(|head| head.0).flat_map(i16::to_le_bytes));
    }
    zstd::bulk::compress(&bytes, COMPRESSION)
}
