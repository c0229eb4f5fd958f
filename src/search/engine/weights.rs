//! The tuned numbers: their layout, and the lookup tables that search reads.
//!
//! They are [`SETS`] sets end to end, and each set is laid out so:
//!
//! ```text
//! 0                              HEAD             FEATURES               SET
//! | a row for each of the PARTS  | the value head | one a move feature   |
//!
//! a row:  | LANES for the accumulator | own, opponent's | own, opponent's | own, opponent's |
//!                                       the policy's weights, for each Pressure
//! ```

use std::sync::{Arc, LazyLock, OnceLock};

use super::move_features::{self, Pressure};
use super::pattern_code::{PARTS, Parts, PatternCode};
use super::value_head::{LANES, ValueHead};
use super::weights_file::{self, Fault};
use crate::rules::{Colour, Ruleset};
use crate::search::pattern_board::Patterns;

/// A part's weights: its lanes for the evaluation, then for each pressure its worth to the mover and to the opponent.
pub(crate) const ROW: usize = LANES + 2 * Pressure::COUNT;
/// Where the weights of the evaluation's head start in a set. The rows of the parts come before them.
pub(crate) const HEAD: usize = PARTS * ROW;
/// Where the weights of the move features start in a set.
pub(crate) const FEATURES: usize = HEAD + ValueHead::WEIGHTS;
/// The number of weights in a set.
pub(crate) const SET: usize = FEATURES + move_features::FEATURES;
/// One set each for freestyle, exact five, Black in Renju and White in Renju.
pub(crate) const SETS: usize = 4;

/// Lanes and move scores are whole numbers in these units.
pub(super) const UNIT: f32 = 1.0 / 512.0;

static SHIPPED: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Arc::new(Weights::read(include_bytes!("weights.bin")).expect("a test reads the shipped weights")));

/// The set of weights for a colour under a ruleset.
pub(crate) const fn set_of(rules: Ruleset, colour: Colour) -> usize {
    match rules {
        Ruleset::Freestyle => 0,
        Ruleset::ExactFive => 1,
        Ruleset::Renju => 2 + colour as usize,
    }
}

/// All four sets. The network of a set is built when it is first played with.
pub(crate) struct Weights {
    values: Vec<f32>,
    networks: [OnceLock<Network>; SETS],
}

impl Weights {
    pub(crate) fn shipped() -> Arc<Self> {
        Arc::clone(&SHIPPED)
    }

    /// Reads a file of the tuner's.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Fault> {
        Ok(Self { values: weights_file::decode(bytes, SETS * SET)?, networks: Default::default() })
    }

    pub(crate) fn set(&self, set: usize) -> &[f32] {
        &self.values[set * SET..][..SET]
    }

    /// Black's network and White's.
    pub(super) fn networks(&self, rules: Ruleset) -> [&Network; 2] {
        Colour::ALL
            .map(|colour| set_of(rules, colour))
            .map(|set| self.networks[set].get_or_init(|| Network::new(self.set(set))))
    }
}

/// What one point adds to the accumulator of one colour, or the sum of many such.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

/// One set of weights, quantised, with the parts of each pattern code added up.
pub(super) struct Network {
    lanes: Box<[Lanes; PatternCode::COUNT]>,
    /// By pattern code, then by pressure: the point's worth as the mover's own, and as the opponent's.
    pub(super) worth: Box<[[[i16; 2]; Pressure::COUNT]; PatternCode::COUNT]>,
    pub(super) features: Box<[i16; move_features::FEATURES]>,
    pub(super) head: ValueHead,
}

impl Network {
    #[inline]
    pub(super) fn lanes_of(&self, patterns: Patterns) -> &Lanes {
        &self.lanes[PatternCode::of(patterns).index()]
    }

    fn new(set: &[f32]) -> Self {
        // Adding a half and truncating is many times quicker than `round` on baseline x86-64.
        let quantise = |weight: f32| (weight / UNIT + 0.5f32.copysign(weight)) as i16;
        let mut network = Self {
            lanes: filled(Lanes::default()),
            worth: filled([[0; 2]; Pressure::COUNT]),
            features: filled(0),
            head: ValueHead::new(&set[HEAD..FEATURES]),
        };
        for (code, parts) in PatternCode::all() {
            let row = sum_of_parts(set, parts).map(quantise);
            network.lanes[code.index()].0.copy_from_slice(&row[..LANES]);
            network.worth[code.index()].as_flattened_mut().copy_from_slice(&row[LANES..]);
        }
        for (feature, &weight) in network.features.iter_mut().zip(&set[FEATURES..]) {
            *feature = quantise(weight);
        }
        network
    }
}

/// The row of a pattern code.
#[inline]
pub(crate) fn sum_of_parts(set: &[f32], parts: Parts) -> [f32; ROW] {
    let mut sum = [0.0; ROW];
    for part in parts {
        sum.iter_mut().zip(&set[usize::from(part) * ROW..][..ROW]).for_each(|(sum, weight)| *sum += weight);
    }
    sum
}

/// A large array that never passes through the stack.
fn filled<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has the array's length"))
}
