//! Expert's evaluation: a small network per variant and phase, learned by `engine::tuning`.

use std::array::from_fn;
use std::sync::OnceLock;

use super::features::{self, MOST_INPUTS, active_count, input_count, phase_count};
use crate::engine::board::Board;
use crate::engine::score::Score;
use crate::morris::Variant;

pub(in crate::engine) const FIRST: usize = 128;
pub(in crate::engine) const SECOND: usize = 16;

/// One phase's weights, in the order of the file: input rows, hidden rows, hidden biases, outputs, bias.
/// The file leaves out the input rows that its variant does not have.
pub(in crate::engine) const HIDDEN_AT: usize = MOST_INPUTS * FIRST;
pub(in crate::engine) const BIASES_AT: usize = HIDDEN_AT + FIRST * SECOND;
pub(in crate::engine) const OUTPUTS_AT: usize = BIASES_AT + SECOND;
pub(in crate::engine) const WEIGHTS: usize = OUTPUTS_AT + SECOND + 1;

const UNIT_BITS: u32 = 10;
/// A weight of 1 as the file stores it, in a little-endian `i16`.
pub(in crate::engine) const ONE: i32 = 1 << UNIT_BITS;
/// The score for an output of 1. The expected result, from -1 to 1, is `tanh` of the output.
pub(in crate::engine) const SCALE: Score = 200;
pub(super) const HIGHEST: Score = 2000;

pub(super) const fn shipped_weights(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::Standard => include_bytes!("weights/standard.bin"),
        Variant::NoFlying => include_bytes!("weights/no-flying.bin"),
        Variant::Lasker => include_bytes!("weights/lasker.bin"),
        Variant::Twelve => include_bytes!("weights/twelve.bin"),
    }
}

pub(in crate::engine) fn shipped(variant: Variant) -> &'static Network {
    static NETWORKS: [OnceLock<Network>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    NETWORKS[variant as usize]
        .get_or_init(|| Network::from_bytes(variant, shipped_weights(variant)))
}

/// The places of the weights that a variant's file holds for each phase, in its order.
pub(in crate::engine) fn stored_places(variant: Variant) -> impl Iterator<Item = usize> {
    (0..input_count(variant.rules()) * FIRST).chain(HIDDEN_AT..WEIGHTS)
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; FIRST]);

struct Layers {
    inputs: [Row; MOST_INPUTS],
    /// By output, so that each is one dot product.
    hidden: [Row; SECOND],
    biases: [i32; SECOND],
    outputs: [i32; SECOND],
    bias: i32,
}

pub(in crate::engine) struct Network(Vec<Layers>);

impl Network {
    /// Weights that are missing count as zero.
    pub(in crate::engine) fn from_bytes(variant: Variant, bytes: &[u8]) -> Self {
        let mut stored = bytes.as_chunks::<2>().0.iter();
        let layers = |_phase: usize| {
            let mut weights = vec![0; WEIGHTS];
            stored_places(variant)
                .zip(&mut stored)
                .for_each(|(place, &pair)| weights[place] = i16::from_le_bytes(pair));
            let whole = |place: usize| weights[place];
            Layers {
                inputs: from_fn(|row| Row(from_fn(|column| whole(row * FIRST + column)))),
                hidden: from_fn(|column| {
                    Row(from_fn(|row| whole(HIDDEN_AT + row * SECOND + column)))
                }),
                biases: from_fn(|column| whole(BIASES_AT + column).into()),
                outputs: from_fn(|column| whole(OUTPUTS_AT + column).into()),
                bias: whole(WEIGHTS - 1).into(),
            }
        };
        Self((0..phase_count(variant)).map(layers).collect())
    }

    /// The worth for its mover of a position that [is estimable](super::tree::is_estimable).
    #[inline(always)]
    pub(in crate::engine) fn evaluate<const V: usize>(&self, board: &Board<V>) -> Score {
        let layers = &self.0[features::phase(board)];
        let mut sums = [0_i16; FIRST];
        for &input in &features::inputs(board)[..const { active_count(Board::<V>::RULES) }] {
            for (sum, weight) in sums.iter_mut().zip(&layers.inputs[input].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for sum in &mut sums {
            *sum = (*sum).clamp(0, ONE as i16);
        }
        let mut output = 0;
        for ((row, bias), weight) in layers.hidden.iter().zip(layers.biases).zip(layers.outputs) {
            let mut sum = 0_i32;
            for (&value, &weight) in sums.iter().zip(&row.0) {
                sum = sum.wrapping_add(i32::from(value) * i32::from(weight));
            }
            output += ((sum >> UNIT_BITS) + bias).clamp(0, 8 * ONE) * weight;
        }
        (((output >> UNIT_BITS) + layers.bias) * SCALE / ONE).clamp(-HIGHEST, HIGHEST)
    }
}
