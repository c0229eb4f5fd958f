//! From the accumulator to a score, in whole numbers.
//!
//! Squaring a line's sums makes two useful points on one line worth more than the same two apart. A hidden layer then
//! weighs the sides against each other: a second fork is worth less than the first, and neither much against an open three.

use super::accumulator::Accumulator;
use super::layout::*;
use super::network::{LINE_ONE, Lanes, POINT_ONE, quantise};
use super::score::{MAX_STATIC_EVAL, PER_LOGIT};
use crate::search::pattern_board::PatternBoard;

const CEILING: i16 = (LINE_CEILING * LINE_ONE) as i16;
/// The whole number that stands for one in the inputs that come from lines. See [`product`].
const PRODUCT_ONE: f32 = (2.0 * LINE_ONE) * (2.0 * LINE_ONE) / 65_536.0 / LINE_SCALE;
/// An input times its weight has so many bits below the point, a hidden unit so many, and an output weight so many.
const SUM_BITS: u32 = 21;
const UNIT_BITS: u32 = 9;
const OUTPUT_BITS: u32 = 11;
/// Units that share one pass over the inputs.
const AT_ONCE: usize = 4;

pub(super) struct ValueHead {
    /// By unit, the mover's inputs and then the opponent's.
    weights: [Lanes<INPUTS>; UNITS],
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
}

/// The product of two sums of a line. Doubling each keeps two more bits in the upper half.
#[inline(always)]
const fn product(a: i16, b: i16) -> i16 {
    (((a << 1) as i32 * (b << 1) as i32) >> 16) as i16
}

impl ValueHead {
    pub(super) fn new(set: &[f32]) -> Self {
        let sum_one = (1 << SUM_BITS) as f32;
        let weight = |unit: usize, input: usize| {
            let is_product = (SQUARE_INPUTS.start..CLASH_INPUTS.end).contains(&(input % SIDE_INPUTS));
            quantise(set[HIDDEN_ROWS][input * UNITS + unit], sum_one / if is_product { PRODUCT_ONE } else { POINT_ONE })
        };
        Self {
            weights: std::array::from_fn(|unit| Lanes(std::array::from_fn(|input| weight(unit, input)))),
            biases: std::array::from_fn(|unit| (set[HIDDEN_BIASES][unit] * sum_one) as i32),
            outputs: std::array::from_fn(|unit| quantise(set[OUTPUTS][unit], (1 << OUTPUT_BITS) as f32).into()),
        }
    }

    /// The score for the side to move, whose head this is. `lines` is the number of lines in use.
    #[inline(always)]
    pub(super) fn score(&self, sums: &Accumulator, lines: usize, board: &PatternBoard) -> i32 {
        let (inputs, mut log_odds) = (inputs(sums, lines, board), 0_i32);
        // Hiding the length keeps this a loop, which the compiler turns into wide multiply-adds. Unrolled, it does not.
        let inputs = std::hint::black_box(&inputs.0[..]);
        let length = inputs.len().min(INPUTS);
        for first in (0..UNITS).step_by(AT_ONCE) {
            let mut sums = [0_i32; AT_ONCE];
            for (index, &input) in inputs[..length].iter().enumerate() {
                for (sum, weights) in sums.iter_mut().zip(&self.weights[first..first + AT_ONCE]) {
                    *sum = sum.wrapping_add(i32::from(input) * i32::from(weights.0[index]));
                }
            }
            for (unit, sum) in (first..).zip(sums) {
                let activation = sum.wrapping_add(self.biases[unit]).max(0) >> (SUM_BITS - UNIT_BITS);
                log_odds = log_odds.wrapping_add(activation.wrapping_mul(self.outputs[unit]));
            }
        }
        let score = (i64::from(log_odds) * PER_LOGIT as i64) >> (UNIT_BITS + OUTPUT_BITS);
        (score as i32).clamp(-MAX_STATIC_EVAL, MAX_STATIC_EVAL)
    }
}

#[inline(always)]
fn inputs(sums: &Accumulator, lines: usize, board: &PatternBoard) -> Lanes<INPUTS> {
    const HALF: usize = LINE_LANES / 2;
    // Black's clashes are in the first half, and White's in the second.
    let (mut squares, mut clashes) = ([[0_i16; LINE_LANES]; 2], [0_i16; LINE_LANES]);
    for line in &sums.lines[..lines] {
        let (mut black, mut white) = (line[0].0, line[1].0);
        for lane in 0..LINE_LANES {
            (black[lane], white[lane]) = (black[lane].clamp(0, CEILING), white[lane].clamp(0, CEILING));
        }
        for lane in 0..LINE_LANES {
            squares[0][lane] = squares[0][lane].saturating_add(product(black[lane], black[lane]));
            squares[1][lane] = squares[1][lane].saturating_add(product(white[lane], white[lane]));
            clashes[lane] = clashes[lane].saturating_add(product(black[lane], white[lane ^ HALF]));
        }
    }
    let (mut inputs, mover) = (Lanes::ZERO, board.to_move());
    for (inputs, colour) in inputs.0.as_chunks_mut::<SIDE_INPUTS>().0.iter_mut().zip([mover, mover.opponent()]) {
        let side = colour as usize;
        for lane in POINT_INPUTS {
            inputs[lane] = sums.points[side].0[lane].max(0);
        }
        inputs[SQUARE_INPUTS].copy_from_slice(&squares[side]);
        inputs[CLASH_INPUTS].copy_from_slice(&clashes[side * HALF..][..HALF]);
        for (input, threat) in inputs[FLAG_INPUTS].iter_mut().zip(FLAGS) {
            *input = if board.count(colour, threat) > 0 { POINT_ONE as i16 } else { 0 };
        }
    }
    inputs
}
