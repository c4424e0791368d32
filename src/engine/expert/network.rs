//! Expert's evaluation: a small network per phase, taught the true values by `engine::tuning`.

use std::array::from_fn;
use std::sync::LazyLock;

use super::features::{self, INPUTS};
use crate::engine::board::Board;
use crate::engine::score::Score;

pub(in crate::engine) const FIRST: usize = 128;
pub(in crate::engine) const SECOND: usize = 16;

/// One phase's weights, in the order of the file: input rows, hidden rows, hidden biases, outputs, bias.
pub(in crate::engine) const HIDDEN_AT: usize = INPUTS * FIRST;
pub(in crate::engine) const BIASES_AT: usize = HIDDEN_AT + FIRST * SECOND;
pub(in crate::engine) const OUTPUTS_AT: usize = BIASES_AT + SECOND;
pub(in crate::engine) const WEIGHTS: usize = OUTPUTS_AT + SECOND + 1;

const UNIT_BITS: u32 = 10;
/// A weight of 1 as the file stores it, in a little-endian `i16`.
pub(in crate::engine) const ONE: i32 = 1 << UNIT_BITS;
/// The score for an output of 1. The expected result, from -1 to 1, is `tanh` of the output.
pub(in crate::engine) const SCALE: Score = 200;
pub(super) const HIGHEST: Score = 2000;

pub(in crate::engine) static SHIPPED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; FIRST]);

struct Layers {
    inputs: [Row; INPUTS],
    /// By output, so that each is one dot product.
    hidden: [Row; SECOND],
    biases: [i32; SECOND],
    outputs: [i32; SECOND],
    bias: i32,
}

pub(in crate::engine) struct Network(Vec<Layers>);

impl Network {
    /// Weights that are missing count as zero.
    pub(in crate::engine) fn from_bytes(bytes: &[u8]) -> Self {
        let stored = bytes.as_chunks::<2>().0;
        let layers = |phase: usize| {
            let whole = |index: usize| {
                stored.get(phase * WEIGHTS + index).map_or(0, |&pair| i16::from_le_bytes(pair))
            };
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
        Self((0..features::PHASES).map(layers).collect())
    }

    /// The worth of a position in which the side to move has no capture.
    #[inline(always)]
    pub(in crate::engine) fn evaluate(&self, board: &Board) -> Score {
        let layers = &self.0[features::phase(board)];
        let mut sums = [0_i16; FIRST];
        for input in features::inputs(board) {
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
