//! The sizes of the network, and where each of its weights stands in a set.
//!
//! A file has [`SETS`] sets end to end. The ranges below follow each other and fill a set.

use std::ops::Range;

use super::move_features::{FEATURES, Pressure};
use super::pattern_code::{LINE_PARTS, POINT_PARTS};
use crate::rules::{Colour, Ruleset};
use crate::search::pattern_board::Threat;

/// The sums over all vacant points, for each colour.
pub(crate) const POINT_LANES: usize = 32;
/// The sums over the vacant points of each line, for each colour.
pub(crate) const LINE_LANES: usize = 16;
/// A line's sum counts between nothing and this.
pub(crate) const LINE_CEILING: f32 = 2.0;
/// What the products of a line's sums are multiplied by.
pub(crate) const LINE_SCALE: f32 = 0.25;
/// The classes whose presence the head is told of directly.
pub(crate) const FLAGS: [Threat; 8] = [
    Threat::Foul,
    Threat::OpenThree,
    Threat::OpenThreePlus,
    Threat::DoubleThree,
    Threat::Four,
    Threat::FourPlus,
    Threat::FourThree,
    Threat::OpenFour,
];

// The head's inputs for one colour. The mover's come first, and then the opponent's.
pub(crate) const POINT_INPUTS: Range<usize> = 0..POINT_LANES;
/// Over all lines: the square of each of the colour's sums.
pub(crate) const SQUARE_INPUTS: Range<usize> = next(POINT_INPUTS, LINE_LANES);
/// Over all lines: the first half of the colour's sums times the second half of the other colour's.
pub(crate) const CLASH_INPUTS: Range<usize> = next(SQUARE_INPUTS, LINE_LANES / 2);
pub(crate) const FLAG_INPUTS: Range<usize> = next(CLASH_INPUTS, FLAGS.len());
pub(crate) const SIDE_INPUTS: usize = FLAG_INPUTS.end;
pub(crate) const INPUTS: usize = 2 * SIDE_INPUTS;
pub(crate) const UNITS: usize = 32;

/// For each pressure, a point's worth as the mover's own and as the opponent's.
pub(crate) const WORTHS: usize = 2 * Pressure::COUNT;

pub(crate) const POINT_ROWS: Range<usize> = 0..POINT_PARTS * POINT_LANES;
pub(crate) const LINE_ROWS: Range<usize> = next(POINT_ROWS, LINE_PARTS * LINE_LANES);
/// What the sums start from. Those of a line are never above zero, so that an empty line counts for nothing.
pub(crate) const POINT_BIASES: Range<usize> = next(LINE_ROWS, POINT_LANES);
pub(crate) const LINE_BIASES: Range<usize> = next(POINT_BIASES, LINE_LANES);
/// A row of [`UNITS`] for each input.
pub(crate) const HIDDEN_ROWS: Range<usize> = next(LINE_BIASES, INPUTS * UNITS);
pub(crate) const HIDDEN_BIASES: Range<usize> = next(HIDDEN_ROWS, UNITS);
pub(crate) const OUTPUTS: Range<usize> = next(HIDDEN_BIASES, UNITS);
pub(crate) const WORTH_ROWS: Range<usize> = next(OUTPUTS, POINT_PARTS * WORTHS);
pub(crate) const MOVE_FEATURES: Range<usize> = next(WORTH_ROWS, FEATURES);

/// The number of weights in a set.
pub(crate) const SET: usize = MOVE_FEATURES.end;
/// One set each for freestyle, exact five, Black in Renju and White in Renju.
pub(crate) const SETS: usize = 4;

const fn next(before: Range<usize>, length: usize) -> Range<usize> {
    before.end..before.end + length
}

/// The set of weights for a colour under a ruleset.
pub(crate) const fn set_of(rules: Ruleset, colour: Colour) -> usize {
    match rules {
        Ruleset::Freestyle => 0,
        Ruleset::ExactFive => 1,
        Ruleset::Renju => 2 + colour as usize,
    }
}

/// The sum of some rows of a table whose rows have `N` weights.
#[inline(always)]
pub(crate) fn sum_of_rows<const N: usize>(table: &[f32], rows: impl IntoIterator<Item = usize>) -> [f32; N] {
    let (table, mut sum) = (table.as_chunks::<N>().0, [0.0; N]);
    for row in rows {
        sum.iter_mut().zip(&table[row]).for_each(|(sum, weight)| *sum += weight);
    }
    sum
}
