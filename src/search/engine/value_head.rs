//! The evaluation's one hidden layer, which the engine and the tuner share.
//!
//! It weighs the two sides against each other, which a single sum cannot do: a second fork is worth less than the
//! first, and neither is worth much against an open three.

use crate::search::pattern_board::{PatternBoard, Threat};

/// The sums that the accumulator keeps for each colour.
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

    /// The activations of the hidden layer.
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
        // Four separate sums fit one vector register; the compiler may not reorder a single one.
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
