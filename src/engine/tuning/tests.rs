use super::*;
use crate::endgame::{Truth, book};
use crate::engine::board::STANDARD;
use crate::engine::expert::network::shipped;

const NO_FLYING: usize = Variant::NoFlying as usize;

fn trained() -> Vec<u8> {
    let plan = Plan { generations: 4, games: 32, window: 2, visits: 64, rate: 0.01, seed: 1 };
    let teacher = Teacher::SelfPlay { variant: Variant::NoFlying, play_out: 2, nodes: 40 };
    let mut last = Vec::new();
    let keep = |generation: Generation| {
        last = generation.weights;
        Ok(())
    };
    run(plan, teacher, None, keep).unwrap();
    last
}

#[test]
fn a_short_run_repeats_and_learns_that_pieces_matter() {
    let weights = trained();
    let network = Network::read(Variant::NoFlying, &weights).unwrap();
    let unseen = (0..40).flat_map(|seed| games::play(Variant::NoFlying, &network, 40, false, seed));
    let (agreeing, disagreeing): (Vec<_>, Vec<_>) = unseen
        .map(Sample::board::<NO_FLYING>)
        .filter(|it| it.us.material.abs_diff(it.them.material) >= 2)
        .partition(|it| (network.evaluate(it) > 0) == (it.us.material > it.them.material));

    assert_eq!(weights, trained());
    assert!(agreeing.len() > 2 * disagreeing.len(), "{}, {}", agreeing.len(), disagreeing.len());
}

#[test]
fn true_values_are_learned_and_survive_rounding() {
    let lessons = (0..40).flat_map(|seed| lessons::give(book(), shipped(Variant::Standard), seed));
    let known = Vec::from_iter(lessons.filter(|it| it.truth.is_some()).take(60));
    let random = &mut SmallRng::seed_from_u64(1);
    let layers = random_layers(Variant::Standard, random);
    let mut learner = Learner::new(Variant::Standard, layers, SmallRng::from_rng(random));

    learner.learn(std::slice::from_ref(&known), 300_000, 0.1);

    let network = Network::new(vec![learner.rounded; phase_count(Variant::Standard)]);
    let is_right = |sample: &&Sample| {
        let [_, win, _] = network.outputs(&sample.board::<STANDARD>());
        (win > 0) == (sample.truth == Some(Truth::Win))
    };
    assert!(known.iter().filter(|it| it.truth == Some(Truth::Win)).count() >= 10);
    assert!(known.iter().filter(is_right).count() >= 55);
}
