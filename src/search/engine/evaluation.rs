//! How good a position looks without search.
//!
//! Each vacant point adds the weights of its pattern code to a few running sums for each colour. A small layer of units
//! then weighs the two sides against each other, which a single sum cannot do: a second fork is worth less than the
//! first, and neither is worth much against an open three.

use super::pattern_code::PatternCode;
use super::score::{MAX_STATIC_EVAL, PER_LOGIT};
use super::weights::{Network, UNIT};
use crate::rules::Colour;
use crate::search::cell::Cell;
use crate::search::pattern_board::{Observer, PatternBoard, Patterns, Threat};

/// The running sums of one colour.
pub(crate) const LANES: usize = 16;
/// The classes whose presence the head is told of directly.
const FLAGS: [Threat; 8] = [
    Threat::Foul,
    Threat::OpenThree,
    Threat::OpenThreePlus,
    Threat::DoubleThree,
    Threat::Four,
    Threat::FourPlus,
    Threat::FourThree,
    Threat::OpenFour,
];
/// The mover's sums, the opponent's sums, the mover's flags, the opponent's flags.
pub(crate) const INPUTS: usize = 2 * (LANES + FLAGS.len());
pub(crate) const UNITS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

impl Lanes {
    #[inline]
    fn changed(mut self, old: &Self, new: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(new.0[lane]).wrapping_sub(old.0[lane]);
        }
        self
    }
}

/// The lanes of all vacant points added up, for Black and for White.
pub(super) type Accumulator = [Lanes; 2];

/// Adds up a whole board.
pub(super) fn sums(networks: [&Network; 2], board: &PatternBoard) -> Accumulator {
    Colour::ALL.map(|colour| {
        let lanes = |cell| &networks[colour as usize].lanes[PatternCode::of(board.patterns(cell, colour)).index()];
        board.vacant().into_iter().fold(Lanes::default(), |sum, cell| sum.changed(&Lanes::default(), lanes(cell)))
    })
}

/// What one stone changed. Noting it is cheap, and the sums are brought up to date only if they are needed.
#[derive(Clone, Copy)]
pub(super) struct DirtyCells {
    /// The old and the new patterns of the stone's own point and of the 40 that can lie in line with it.
    points: [[[Patterns; 2]; 2]; 64],
    count: usize,
}

impl Default for DirtyCells {
    fn default() -> Self {
        Self { points: [Default::default(); 64], count: 0 }
    }
}

impl DirtyCells {
    #[inline]
    pub(super) const fn are_pending(&self) -> bool {
        self.count > 0
    }

    #[inline]
    pub(super) const fn clear(&mut self) {
        self.count = 0;
    }

    /// The sums after these changes, which are then forgotten.
    pub(super) fn apply(&mut self, networks: [&Network; 2], mut sums: Accumulator) -> Accumulator {
        let points = &self.points[..std::mem::take(&mut self.count)];
        for (side, sum) in sums.iter_mut().enumerate() {
            let lanes = |patterns: &[Patterns; 2]| &networks[side].lanes[PatternCode::of(patterns[side]).index()];
            *sum = points.iter().fold(*sum, |sum, [old, new]| sum.changed(lanes(old), lanes(new)));
        }
        sums
    }
}

impl Observer for DirtyCells {
    #[inline]
    fn changed(&mut self, _: Cell, old: [Patterns; 2], new: [Patterns; 2]) {
        self.points[self.count % self.points.len()] = [old, new];
        self.count += 1;
    }
}

/// The layer that turns the sums into log-odds of winning.
#[derive(Clone)]
pub(crate) struct ValueHead {
    pub(crate) inputs: [[f32; UNITS]; INPUTS],
    pub(crate) biases: [f32; UNITS],
    pub(crate) outputs: [f32; UNITS],
    pub(crate) thresholds: [f32; 2 * LANES],
}

impl ValueHead {
    pub(crate) const WEIGHTS: usize = (INPUTS + 2) * UNITS + 2 * LANES;

    /// Takes the weights in the order of the fields.
    pub(crate) fn new(weights: &[f32]) -> Self {
        let mut weights = weights.iter().copied();
        let mut next = |_| weights.next().unwrap_or_default();
        Self {
            inputs: std::array::from_fn(|_| std::array::from_fn(&mut next)),
            biases: std::array::from_fn(&mut next),
            outputs: std::array::from_fn(&mut next),
            thresholds: std::array::from_fn(&mut next),
        }
    }

    /// The inputs for the sums of the mover and of the opponent.
    #[inline]
    pub(crate) fn inputs_for(&self, sums: [[f32; LANES]; 2], board: &PatternBoard) -> [f32; INPUTS] {
        let mut inputs = [0.0; INPUTS];
        let (lanes, flags) = inputs.split_at_mut(2 * LANES);
        for ((input, sum), threshold) in lanes.iter_mut().zip(sums.as_flattened()).zip(&self.thresholds) {
            *input = relu(sum - threshold);
        }
        for (flags, colour) in flags.chunks_exact_mut(FLAGS.len()).zip([board.to_move(), board.to_move().opponent()]) {
            for (flag, threat) in flags.iter_mut().zip(FLAGS) {
                *flag = f32::from(board.count(colour, threat).min(1));
            }
        }
        inputs
    }

    #[inline]
    pub(crate) fn units(&self, inputs: &[f32; INPUTS]) -> [f32; UNITS] {
        let mut units = self.biases;
        for (input, weights) in inputs.iter().zip(&self.inputs) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += input * weight);
        }
        units.map(relu)
    }

    #[inline]
    pub(crate) fn log_odds(&self, units: &[f32; UNITS]) -> f32 {
        let mut partial = [0.0; 4];
        for (units, weights) in units.as_chunks::<4>().0.iter().zip(self.outputs.as_chunks::<4>().0) {
            partial = std::array::from_fn(|lane| partial[lane] + units[lane] * weights[lane]);
        }
        partial.into_iter().sum()
    }
}

/// Unlike `max`, this need not mind NaN, and is one instruction.
#[inline]
fn relu(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// The score of a position for the side to move.
pub(super) fn evaluate(networks: [&Network; 2], sums: &Accumulator, board: &PatternBoard) -> i32 {
    let mover = board.to_move() as usize;
    let head = &networks[mover].head;
    let sums = [mover, 1 - mover].map(|side| sums[side].0.map(|sum| f32::from(sum) * UNIT));
    let log_odds = head.log_odds(&head.units(&head.inputs_for(sums, board)));
    ((log_odds * PER_LOGIT) as i32).clamp(-MAX_STATIC_EVAL, MAX_STATIC_EVAL)
}
