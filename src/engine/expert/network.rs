//! Expert's evaluation: a network for each variant and phase, learned by `engine::tuning`.
//!
//! A file of weights is one zstd frame. For each phase it holds a byte for each weight of the first
//! layer, input by input, and then each head's weights as little-endian `i16`.

use std::array::from_fn;
use std::io::{self, BufRead};
use std::ops::Range;
use std::sync::OnceLock;

use super::features::{self, HEADS, active_count, input_count, phase_count};
use crate::engine::board::{Board, STANDARD};
use crate::engine::score::Score;
use crate::morris::Variant;

pub(in crate::engine) const FIRST: usize = 128;
pub(in crate::engine) const SECOND: usize = 16;
/// The mover's prospects against a fallible opponent, whose `tanh` is the expected result, and the log
/// odds of a true win and of a true loss. Without a solution to learn from, the odds go unused.
pub(in crate::engine) const OUTPUTS: usize = 3;

/// A head's weights: a row for each unit of the second layer, their biases, a row for each output, and
/// their biases.
pub(in crate::engine) const BIASES_AT: usize = SECOND * FIRST;
pub(in crate::engine) const OUTPUTS_AT: usize = BIASES_AT + SECOND;
pub(in crate::engine) const LAST_BIASES_AT: usize = OUTPUTS_AT + OUTPUTS * SECOND;
pub(in crate::engine) const HEAD_WEIGHTS: usize = LAST_BIASES_AT + OUTPUTS;

/// A weight of 1 in the first layer, and in a head.
pub(in crate::engine) const FIRST_ONE: i16 = 64;
pub(in crate::engine) const ONE: i32 = 1024;
/// A score's expected result, from -1 to 1, is `tanh(score / SCALE)`.
pub(in crate::engine) const SCALE: Score = 200;
const HIGHEST: Score = 2000;

/// A win counts as this expected result, and then so much score for its log odds, so that a surer win
/// stays ahead of a sure one.
const SURE_WIN: f32 = 0.88;
const PER_LOG_ODDS: f32 = 16.0;
/// Where the odds are known, the prospects have this in place of [`SCALE`]. More sets better traps in a
/// drawn game, and walks into more of them.
const PRESSURE: Score = 40;
/// Between these log odds a win becomes so sure that what counts is to finish it, and each piece that
/// the loser lacks adds up to so much. The network has seen few lopsided games, so for this purpose a
/// lead adds 1 to the log odds for each piece after the first.
const SURE_ODDS: Range<i32> = 4 * ONE..6 * ONE;
const PER_PIECE_TAKEN: Score = 140;
/// Log odds are looked up in steps of a 16th, from -8 to 8.
const ODDS_STEPS: i32 = 16;
const ODDS: usize = 16 * ODDS_STEPS as usize;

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
    #[expect(clippy::expect_used, reason = "the files are part of the program, and tested")]
    NETWORKS[variant as usize]
        .get_or_init(|| Network::read(variant, shipped_weights(variant)).expect("shipped weights"))
}

/// One input's weights in the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::engine) struct Row(pub(in crate::engine) [i8; FIRST]);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::engine) struct Head(pub(in crate::engine) [i16; HEAD_WEIGHTS]);

#[derive(Clone)]
pub(in crate::engine) struct Layers {
    pub(in crate::engine) rows: Vec<Row>,
    pub(in crate::engine) heads: Vec<Head>,
}

impl Layers {
    fn read(variant: Variant, file: &mut impl io::Read) -> io::Result<Self> {
        let mut row = |_| {
            let mut bytes = [0; FIRST];
            file.read_exact(&mut bytes).map(|()| Row(bytes.map(u8::cast_signed)))
        };
        let rows = (0..input_count(variant)).map(&mut row).collect::<io::Result<_>>()?;
        let head = |_| {
            let mut pairs = [[0; 2]; HEAD_WEIGHTS];
            file.read_exact(pairs.as_flattened_mut()).map(|()| Head(pairs.map(i16::from_le_bytes)))
        };
        Ok(Self { rows, heads: (0..HEADS).map(head).collect::<io::Result<_>>()? })
    }

    /// The units of the first layer, from 0 to [`FIRST_ONE`].
    #[inline(always)]
    pub(in crate::engine) fn first<const V: usize>(&self, inputs: &[usize]) -> [i16; FIRST] {
        let mut sums = [0_i16; FIRST];
        for &input in &inputs[..const { active_count(Variant::ALL[V]) }] {
            for (sum, &weight) in sums.iter_mut().zip(&self.rows[input].0) {
                *sum = sum.wrapping_add(weight.into());
            }
        }
        for sum in &mut sums {
            *sum = (*sum).clamp(0, FIRST_ONE);
        }
        sums
    }
}

pub(in crate::engine) struct Network {
    pub(in crate::engine) phases: Vec<Layers>,
    /// What the odds of a win add to a score.
    worths: [i16; ODDS],
}

impl Network {
    pub(in crate::engine) fn new(phases: Vec<Layers>) -> Self {
        let worth = |step: usize| {
            let odds = ((step as f32 - (ODDS / 2) as f32) / ODDS_STEPS as f32).exp();
            (SCALE as f32 * (SURE_WIN * odds / (1.0 + odds)).atanh() + PER_LOG_ODDS * odds.ln_1p())
                as i16
        };
        Self { phases, worths: from_fn(worth) }
    }

    pub(in crate::engine) fn read(variant: Variant, file: &[u8]) -> io::Result<Self> {
        let mut file = io::BufReader::new(zstd::Decoder::with_buffer(file)?);
        let phases = (0..phase_count(variant)).map(|_| Layers::read(variant, &mut file));
        let phases = phases.collect::<io::Result<_>>()?;
        match file.fill_buf()? {
            [] => Ok(Self::new(phases)),
            _ => Err(io::Error::other("these are another variant's weights")),
        }
    }

    /// The [`OUTPUTS`], in units of [`ONE`].
    #[inline(always)]
    pub(in crate::engine) fn outputs<const V: usize>(&self, board: &Board<V>) -> [i32; OUTPUTS] {
        let layers = &self.phases[features::phase(board)];
        let first = layers.first::<V>(&features::inputs(board));
        let head = &layers.heads[features::head(board)].0;
        let mut second = [0; SECOND];
        for (unit, row) in second.iter_mut().zip(head.as_chunks::<FIRST>().0) {
            for (&value, &weight) in first.iter().zip(row) {
                *unit += i32::from(value) * i32::from(weight);
            }
        }
        for (unit, &bias) in second.iter_mut().zip(&head[BIASES_AT..]) {
            *unit = ((*unit >> FIRST_ONE.ilog2()) + i32::from(bias)).clamp(0, 8 * ONE);
        }
        let mut outputs = [0; OUTPUTS];
        for (index, output) in outputs.iter_mut().enumerate() {
            for (unit, &weight) in second.iter().zip(&head[OUTPUTS_AT + index * SECOND..]) {
                *output += unit * i32::from(weight);
            }
            *output = (*output >> ONE.ilog2()) + i32::from(head[LAST_BIASES_AT + index]);
        }
        outputs
    }

    /// The position's worth to its mover.
    #[inline(always)]
    pub(in crate::engine) fn evaluate<const V: usize>(&self, board: &Board<V>) -> Score {
        let [prospects, win, loss] = self.outputs(board);
        let score = match V {
            STANDARD => {
                prospects * PRESSURE / ONE + self.worth(win, board)
                    - self.worth(loss, &board.pass())
            }
            _ => prospects * SCALE / ONE,
        };
        score.clamp(-HIGHEST, HIGHEST)
    }

    /// What these log odds of the mover's win add to its score.
    #[inline(always)]
    fn worth<const V: usize>(&self, odds: i32, board: &Board<V>) -> Score {
        let step = (odds / (ONE / ODDS_STEPS) + ODDS as i32 / 2).clamp(0, ODDS as i32 - 1);
        let (theirs, Range { start, end }) = (board.them.material, SURE_ODDS);
        let surplus = i32::from(board.us.material.saturating_sub(theirs + 1));
        let sureness = (odds + surplus * ONE).clamp(start, end) - start;
        let taken = Score::from(Board::<V>::RULES.pieces.saturating_sub(theirs));
        Score::from(self.worths[step as usize]) + PER_PIECE_TAKEN * taken * sureness / (end - start)
    }
}
