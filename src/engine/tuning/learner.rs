//! One phase's network in floating point, fitted by Adam on cross-entropy.

use std::array::from_fn;

use multiversion::multiversion;
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::sample::Sample;
use crate::endgame::Truth;
use crate::engine::board::with_variant;
use crate::engine::expert::features::{HEADS, active_count, head, input_count, inputs};
use crate::engine::expert::network::{
    BIASES_AT, FIRST, FIRST_ONE, HEAD_WEIGHTS, Head, LAST_BIASES_AT, Layers, ONE, OUTPUTS,
    OUTPUTS_AT, Row, SECOND,
};
use crate::morris::Variant;
use crate::morris::topology::SYMMETRIES;

const ERROR_SAMPLES: usize = 50_000;
const LARGEST_INPUT_WEIGHT: f32 = 1.95;
const LARGEST_WEIGHT: f32 = 8.0;
/// A sample that is judged better than this teaches little. It is learned from less often, and counts for more.
const SMALL_ERROR: f32 = 0.25;

/// What suits a first layer of that size.
#[derive(Clone, Copy)]
struct Regimen {
    batch: usize,
    /// The first layer's weights are rounded to multiples of this, so that they compress.
    grain: f32,
    /// Draws the weights of rare inputs to zero.
    decay: f32,
}

const OF_PAIRS: Regimen = Regimen { batch: 16_384, grain: 3.0, decay: 0.05 };
const OF_LINES: Regimen = Regimen { batch: 2_048, grain: 1.0, decay: 0.0 };

/// Some weights, and Adam's state for them.
struct Fitted {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Fitted {
    fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self { weights, gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, decay: f32, largest: f32) {
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, gradient), (momentum, variance)) in
            self.weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The small terms keep unused weights out of the slow, subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * *gradient * *gradient + 1e-5;
            let change = *momentum / variance.sqrt() + decay * *weight;
            *weight = (*weight - rate * change).max(-largest).min(largest);
            *gradient = 0.0;
        }
    }
}

pub(super) struct Learner {
    variant: Variant,
    regimen: Regimen,
    rows: Fitted,
    heads: Fitted,
    /// As a file holds them. Samples are judged with these rows, so that the rounding is learned too.
    pub(super) rounded: Layers,
    steps: i32,
    random: SmallRng,
}

/// Weights to begin with. The odds begin at 0, and stay so where there is no truth to learn.
pub(super) fn random_layers(variant: Variant, random: &mut SmallRng) -> Layers {
    let head = Head(from_fn(|index| match index < OUTPUTS_AT + SECOND {
        true => random.random_range(-160..=160),
        false => 0,
    }));
    let rows = (0..input_count(variant)).map(|_| Row(from_fn(|_| random.random_range(-2..=3))));
    Layers { rows: rows.collect(), heads: vec![head; HEADS] }
}

impl Learner {
    pub(super) fn new(variant: Variant, rounded: Layers, random: SmallRng) -> Self {
        let rows = rounded.rows.iter().flat_map(|row| row.0);
        let heads = rounded.heads.iter().flat_map(|head| head.0);
        Self {
            variant,
            regimen: if variant.is_standard() { OF_PAIRS } else { OF_LINES },
            rows: Fitted::new(rows.map(|it| f32::from(it) / f32::from(FIRST_ONE)).collect()),
            heads: Fitted::new(heads.map(|it| f32::from(it) / ONE as f32).collect()),
            rounded,
            steps: 0,
            random,
        }
    }

    /// The mean squared error of the expected result.
    pub(super) fn error(&mut self, samples: &[Sample]) -> f32 {
        let some =
            Vec::from_iter(samples.iter().copied().step_by(samples.len() / ERROR_SAMPLES + 1));
        with_variant!(self.variant, V => batch::<V>(self, &some, None)) / some.len().max(1) as f32
    }

    /// Learns from about `count` samples, drawn at random.
    pub(super) fn learn(&mut self, generations: &[Vec<Sample>], count: usize, rate: f32) {
        for _ in 0..count.div_ceil(self.regimen.batch) {
            let random = &mut self.random;
            let drawn = (0..self.regimen.batch)
                .filter_map(|_| generations.choose(random)?.choose(random).copied());
            let drawn = Vec::from_iter(drawn);
            with_variant!(self.variant, V => batch::<V>(self, &drawn, Some(rate)));
        }
    }

    /// The sample's squared error. If it `learns`, its gradient is added up.
    #[inline(always)]
    fn judge<const V: usize>(&mut self, sample: Sample, learns: bool) -> f32 {
        let board = sample.board::<V>().image(self.random.random_range(0..SYMMETRIES));
        let (active, at) = (inputs(&board), head(&board) * HEAD_WEIGHTS);
        let (weights, whole) = (&self.heads.weights[at..], self.rounded.first::<V>(&active));
        let (mut first, mut second) = ([0.0; FIRST], [0.0; SECOND]);
        for (value, whole) in first.iter_mut().zip(whole) {
            *value = f32::from(whole) / f32::from(FIRST_ONE);
        }
        for (unit, value) in second.iter_mut().enumerate() {
            *value = (dot(&first, &weights[unit * FIRST..]) + weights[BIASES_AT + unit]).max(0.0);
        }
        let output = |index: usize| {
            dot(&second, &weights[OUTPUTS_AT + index * SECOND..]) + weights[LAST_BIASES_AT + index]
        };
        let miss = |index: usize, result: Truth| match sample.truth {
            Some(truth) => 1.0 / (1.0 + (-output(index)).exp()) - f32::from(truth == result),
            None => 0.0,
        };
        let slopes: [f32; OUTPUTS] =
            [output(0).tanh() - sample.prospects(), miss(1, Truth::Win), miss(2, Truth::Loss)];
        let chance = (slopes.iter().map(|it| it.abs()).sum::<f32>() / SMALL_ERROR).clamp(0.1, 1.0);
        if learns && self.random.random::<f32>() < chance {
            let active = &active[..const { active_count(Variant::ALL[V]) }];
            self.backward(active, at, &first, &second, slopes.map(|slope| slope / chance));
        }
        if sample.truth.is_some() { slopes[1] - slopes[2] } else { slopes[0] }.powi(2)
    }

    #[inline(always)]
    fn backward(
        &mut self,
        active: &[usize],
        at: usize,
        first: &[f32; FIRST],
        second: &[f32; SECOND],
        slopes: [f32; OUTPUTS],
    ) {
        let (weights, gradient) = (&self.heads.weights[at..], &mut self.heads.gradient[at..]);
        let (mut at_first, mut at_second) = ([0.0; FIRST], [0.0; SECOND]);
        for (index, slope) in slopes.into_iter().enumerate() {
            gradient[LAST_BIASES_AT + index] += slope;
            add_scaled::<SECOND>(&mut gradient[OUTPUTS_AT + index * SECOND..], second, slope);
            add_scaled::<SECOND>(&mut at_second, &weights[OUTPUTS_AT + index * SECOND..], slope);
        }
        for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
            gradient[BIASES_AT + unit] += at_second[unit];
            add_scaled::<FIRST>(&mut gradient[unit * FIRST..], first, at_second[unit]);
            add_scaled::<FIRST>(&mut at_first, &weights[unit * FIRST..], at_second[unit]);
        }
        for (slope, &value) in at_first.iter_mut().zip(first) {
            *slope *= f32::from((value > 0.0) & (value < 1.0));
        }
        for &input in active {
            add_scaled::<FIRST>(&mut self.rows.gradient[input * FIRST..], &at_first, 1.0);
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps += 1;
        // The variance begins too low, which would make the first steps too long.
        let rate = rate * (1.0 - 0.995_f32.powi(self.steps));
        let Regimen { grain, decay, .. } = self.regimen;
        self.rows.step(rate, decay, LARGEST_INPUT_WEIGHT);
        self.heads.step(rate, 0.0, LARGEST_WEIGHT);
        let grains = f32::from(FIRST_ONE) / grain;
        for (row, weights) in self.rounded.rows.iter_mut().zip(self.rows.weights.chunks(FIRST)) {
            for (whole, weight) in row.0.iter_mut().zip(weights) {
                *whole = low_byte((weight * grains).round_ties_even() * grain);
            }
        }
        for (head, weights) in
            self.rounded.heads.iter_mut().zip(self.heads.weights.chunks(HEAD_WEIGHTS))
        {
            head.0 = from_fn(|index| (weights[index] * ONE as f32).round_ties_even() as i16);
        }
    }
}

/// The samples' summed squared error. With a `rate`, they are learned from.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn batch<const V: usize>(learner: &mut Learner, samples: &[Sample], rate: Option<f32>) -> f32 {
    let mut error = 0.0;
    for &sample in samples {
        error += learner.judge::<V>(sample, rate.is_some());
    }
    if let Some(rate) = rate {
        learner.step(rate);
    }
    error
}

/// Of a small whole number. A cast would check the range, one number at a time.
#[inline(always)]
fn low_byte(whole: f32) -> i8 {
    const UNITS_IN_LAST_PLACE: f32 = 12_582_912.0;
    (whole + UNITS_IN_LAST_PLACE).to_bits() as i8
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32], row: &[f32], scale: f32) {
    for (sum, value) in sums[..N].iter_mut().zip(&row[..N]) {
        *sum += scale * value;
    }
}

/// In 16 lanes, since the compiler may not reorder a sum of floats by itself.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right[..N].as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let quarter = |at: usize| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}
