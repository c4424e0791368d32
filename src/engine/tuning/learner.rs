//! One phase's network in floating point, fitted by Adam on squared error.

use std::array::from_fn;

use multiversion::multiversion;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::games::Sample;
use crate::engine::expert::features::{MOST_ACTIVE, active_count};
use crate::engine::expert::network::{
    BIASES_AT, FIRST, HIDDEN_AT, ONE, OUTPUTS_AT, SECOND, WEIGHTS, stored_places,
};
use crate::morris::Variant;
use crate::morris::topology::SYMMETRIES;

const UNIT: f32 = ONE as f32;
const BATCH: usize = 1024;
const ERROR_SAMPLES: usize = 50_000;
/// The sum of the active rows must fit an `i16`.
const LARGEST_INPUT_WEIGHT: f32 = i16::MAX as f32 / UNIT / MOST_ACTIVE as f32;
const LARGEST_WEIGHT: f32 = 8.0;

pub(super) struct Learner {
    variant: Variant,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    random: StdRng,
}

struct Pass {
    active: [usize; MOST_ACTIVE],
    first: [f32; FIRST],
    second: [f32; SECOND],
    value: f32,
}

impl Learner {
    pub(super) fn new(variant: Variant, mut random: StdRng) -> Self {
        let weight = |index: usize| {
            random.random_range(if index < HIDDEN_AT { -0.08..0.1 } else { -0.2..0.2 })
        };
        let (weights, zeros) = ((0..WEIGHTS).map(weight).collect(), vec![0.0; WEIGHTS]);
        Self {
            variant,
            weights,
            gradient: zeros.clone(),
            momentum: zeros,
            variance: vec![1.0; WEIGHTS],
            random,
        }
    }

    pub(super) fn bytes(&self) -> impl Iterator<Item = u8> {
        stored_places(self.variant)
            .flat_map(|place| ((self.weights[place] * UNIT).round() as i16).to_le_bytes())
    }

    pub(super) fn error(&self, samples: &[Sample]) -> f32 {
        let squared =
            |sample: &Sample| (self.forward(sample.inputs(0)).value - sample.target).powi(2);
        let some = || samples.iter().step_by(samples.len() / ERROR_SAMPLES + 1);
        some().map(squared).sum::<f32>() / some().count().max(1) as f32
    }

    /// Learns from `count` samples, drawn at random and each under a random symmetry.
    pub(super) fn learn(&mut self, generations: &[Vec<Sample>], count: usize, rate: f32) {
        for _ in 0..count / BATCH {
            batch(self, generations, rate);
        }
    }

    #[inline(always)]
    fn forward(&self, active: [usize; MOST_ACTIVE]) -> Pass {
        let mut first = [0.0_f32; FIRST];
        for &input in &active[..active_count(self.variant.rules())] {
            add_scaled(&mut first, &self.weights[input * FIRST..][..FIRST], 1.0);
        }
        let first = first.map(|sum| sum.clamp(0.0, 1.0));
        let mut second: [f32; SECOND] = from_fn(|column| self.weights[BIASES_AT + column]);
        for (value, row) in first.iter().zip(self.weights[HIDDEN_AT..].as_chunks::<SECOND>().0) {
            add_scaled(&mut second, row, *value);
        }
        let second = second.map(|sum| sum.max(0.0));
        let output = dot(&second, &self.weights[OUTPUTS_AT..]) + self.weights[WEIGHTS - 1];
        Pass { active, first, second, value: output.tanh() }
    }

    /// The slope leaves out that of `tanh`, as cross-entropy does, so a confident mistake is still corrected.
    #[inline(always)]
    fn backward(&mut self, Pass { active, first, second, value }: Pass, target: f32) {
        let slope = value - target;
        self.gradient[WEIGHTS - 1] += slope;
        add_scaled(&mut self.gradient[OUTPUTS_AT..][..SECOND], &second, slope);
        let at_second: [f32; SECOND] = from_fn(|column| {
            if second[column] > 0.0 { slope * self.weights[OUTPUTS_AT + column] } else { 0.0 }
        });
        add_scaled(&mut self.gradient[BIASES_AT..][..SECOND], &at_second, 1.0);
        let mut at_first = [0.0; FIRST];
        for (row, &value) in first.iter().enumerate() {
            let at = HIDDEN_AT + row * SECOND;
            add_scaled(&mut self.gradient[at..][..SECOND], &at_second, value);
            let is_open = (value > 0.0) & (value < 1.0);
            at_first[row] = dot(&at_second, &self.weights[at..]) * f32::from(is_open);
        }
        for &input in &active[..active_count(self.variant.rules())] {
            add_scaled(&mut self.gradient[input * FIRST..][..FIRST], &at_first, 1.0);
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for (index, ((weight, gradient), (momentum, variance))) in
            self.weights.iter_mut().zip(&mut self.gradient).zip(moments).enumerate()
        {
            // The small terms keep unused weights' moments out of the slow, subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * *gradient * *gradient + 1e-8;
            let largest = if index < HIDDEN_AT { LARGEST_INPUT_WEIGHT } else { LARGEST_WEIGHT };
            *weight = (*weight - rate * *momentum / variance.sqrt()).max(-largest).min(largest);
            *gradient = 0.0;
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn batch(learner: &mut Learner, generations: &[Vec<Sample>], rate: f32) {
    let random = &mut learner.random;
    let drawn: Vec<Sample> =
        (0..BATCH).filter_map(|_| generations.choose(random)?.choose(random).copied()).collect();
    for sample in drawn {
        let symmetry = learner.random.random_range(0..SYMMETRIES as u8).into();
        learner.backward(learner.forward(sample.inputs(symmetry)), sample.target);
    }
    learner.step(rate);
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], row: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

#[inline(always)]
fn dot(left: &[f32; SECOND], right: &[f32]) -> f32 {
    let right = &right[..SECOND];
    let quarter = |lane: usize| {
        (0..4).map(|step| left[lane + 4 * step] * right[lane + 4 * step]).sum::<f32>()
    };
    (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
}
