//! Learns Expert's network: play games, fit the weights to them, repeat. The targets come from the
//! games' own results, or from teachers that know the truth.

mod games;
mod learner;
mod lessons;

use std::collections::VecDeque;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use super::expert::features::phase_count;
use super::expert::network::Network;
use crate::morris::Variant;
use games::Sample;
use learner::Learner;
pub(crate) use lessons::Teachers;

/// A run with the same plan gives the same weights, on any number of threads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// Teachers know the standard rules alone.
    pub(crate) variant: Variant,
    pub(crate) generations: u32,
    pub(crate) games: u32,
    /// One self-play game in so many goes on after the placing.
    pub(crate) play_out: u32,
    /// Searched for each move.
    pub(crate) nodes: u64,
    /// How many generations' games are learned from.
    pub(crate) window: usize,
    /// How often a position is learned from, over all the generations that remember it.
    pub(crate) visits: usize,
    pub(crate) seed: u64,
}

pub(crate) struct Generation {
    pub(crate) number: u32,
    /// Mean squared error by phase, on the new games before they were learned from.
    pub(crate) errors: Vec<f32>,
    pub(crate) positions: usize,
    /// The contents of the variant's file in `expert/weights`.
    pub(crate) weights: Vec<u8>,
}

const FIRST_RATE: f32 = 2e-3;
const LAST_RATE: f32 = 1e-4;
/// `report` can end the run with an error.
pub(crate) fn run<E>(
    plan: Plan,
    teachers: Option<&Teachers>,
    mut report: impl FnMut(Generation) -> Result<(), E>,
) -> Result<(), E> {
    let learner =
        |phase: usize| Learner::new(plan.variant, StdRng::seed_from_u64(plan.seed ^ phase as u64));
    let mut learners: Vec<Learner> = (0..phase_count(plan.variant)).map(learner).collect();
    let mut remembered: Vec<VecDeque<Vec<Sample>>> = vec![VecDeque::new(); learners.len()];
    let weights =
        |learners: &[Learner]| learners.iter().flat_map(Learner::bytes).collect::<Vec<u8>>();
    for number in 1..=plan.generations {
        let network = Network::from_bytes(plan.variant, &weights(&learners));
        let first_seed = plan.seed << 40 | u64::from(number) << 24;
        let play = |game: u32| {
            let seed = first_seed + u64::from(game);
            let stops_after_placing = !game.is_multiple_of(plan.play_out);
            match teachers {
                None => games::play(plan.variant, &network, plan.nodes, stops_after_placing, seed),
                // Its own games show the pupil's errors, and the other network's show other play.
                Some(teachers) if number > 1 && game.is_multiple_of(2) => {
                    teachers.lesson(&network, plan.nodes, seed)
                }
                Some(teachers) => teachers.lesson(&teachers.pressure, plan.nodes, seed),
            }
        };
        let fresh: Vec<Sample> = (0..plan.games).into_par_iter().flat_map_iter(play).collect();

        let progress = number as f32 / plan.generations as f32;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress;
        let mut errors = vec![0.0; learners.len()];
        let lessons = learners.par_iter_mut().zip(&mut remembered).zip(&mut errors).enumerate();
        lessons.with_max_len(1).for_each(|(index, ((learner, remembered), error))| {
            let own: Vec<Sample> =
                fresh.iter().copied().filter(|sample| sample.phase() == index).collect();
            *error = learner.error(&own);
            let steps = own.len() * plan.visits;
            remembered.push_front(own);
            remembered.truncate(plan.window.min(number as usize / 2 + 1));
            learner.learn(remembered.make_contiguous(), steps, rate);
        });
        report(Generation { number, errors, positions: fresh.len(), weights: weights(&learners) })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Board, STANDARD};

    fn trained() -> Vec<u8> {
        let mut last = Vec::new();
        let plan = Plan {
            variant: Variant::Standard,
            generations: 4,
            games: 32,
            play_out: 2,
            nodes: 40,
            window: 2,
            visits: 16,
            seed: 1,
        };
        let keep = |generation: Generation| {
            last = generation.weights;
            Ok::<(), ()>(())
        };
        run(plan, None, keep).unwrap();
        last
    }

    #[test]
    fn a_short_run_repeats_and_learns_that_pieces_matter() {
        let weights = trained();
        let network = Network::from_bytes(Variant::Standard, &weights);
        let unseen =
            (0..40).flat_map(|seed| games::play(Variant::Standard, &network, 40, false, seed));
        let (mut agreeing, mut disagreeing) = (0, 0);
        for Sample { position, .. } in unseen {
            let [own, other] = [position.turn(), !position.turn()].map(|side| position.lost(side));
            if own.abs_diff(other) >= 2 {
                let is_liked = network.evaluate(&Board::<STANDARD>::of(&position)) > 0;
                *if is_liked == (own < other) { &mut agreeing } else { &mut disagreeing } += 1;
            }
        }

        assert_eq!(weights, trained());
        assert!(agreeing > 2 * disagreeing, "{agreeing} against {disagreeing}");
    }
}
