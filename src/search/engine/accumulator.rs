//! How good a position looks without search.
//!
//! Each vacant point adds the weights of its pattern code to an accumulator, which is updated as stones are played.
//! The value head turns the accumulator into a score.

use super::score::{MAX_STATIC_EVAL, PER_LOGIT};
use super::value_head::LANES;
use super::weights::{Lanes, Network, UNIT};
use crate::rules::Colour;
use crate::search::cell::Cell;
use crate::search::pattern_board::{Observer, PatternBoard, Patterns};

/// The lanes of all vacant points added up, for Black and for White.
pub(super) type Accumulator = [Lanes; 2];

/// The sum with one point's old lanes taken out and its new ones put in.
#[inline]
fn replace(mut sum: Lanes, old: &Lanes, new: &Lanes) -> Lanes {
    for lane in 0..LANES {
        sum.0[lane] = sum.0[lane].wrapping_add(new.0[lane]).wrapping_sub(old.0[lane]);
    }
    sum
}

/// Adds up a whole board.
pub(super) fn accumulate(networks: [&Network; 2], board: &PatternBoard) -> Accumulator {
    Colour::ALL.map(|colour| {
        let mut sum = Lanes::default();
        for cell in *board.vacant() {
            let lanes = networks[colour as usize].lanes_of(board.patterns(cell, colour));
            sum = replace(sum, &Lanes::default(), lanes);
        }
        sum
    })
}

/// Room for a stone's own point and the 40 that can lie in line with it. A power of two spares a bounds check.
const MAX_DIRTY: usize = 64;

/// What one stone changed. Noting it is cheap, and the accumulator is brought up to date only if it is needed.
#[derive(Clone, Copy)]
pub(super) struct DirtyCells {
    /// For each point the old patterns and then the new, each for Black and for White.
    points: [[[Patterns; 2]; 2]; MAX_DIRTY],
    count: usize,
}

impl Default for DirtyCells {
    fn default() -> Self {
        Self { points: [Default::default(); MAX_DIRTY], count: 0 }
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

    /// The accumulator after these changes, which are then forgotten.
    pub(super) fn apply(&mut self, networks: [&Network; 2], mut accumulator: Accumulator) -> Accumulator {
        let points = &self.points[..std::mem::take(&mut self.count)];
        for (side, sum) in accumulator.iter_mut().enumerate() {
            let lanes = |patterns: &[Patterns; 2]| networks[side].lanes_of(patterns[side]);
            *sum = points.iter().fold(*sum, |sum, [old, new]| replace(sum, lanes(old), lanes(new)));
        }
        accumulator
    }
}

impl Observer for DirtyCells {
    #[inline]
    fn changed(&mut self, _: Cell, old: [Patterns; 2], new: [Patterns; 2]) {
        self.points[self.count % MAX_DIRTY] = [old, new];
        self.count += 1;
    }
}

/// The score of a position for the side to move.
pub(super) fn evaluate(networks: [&Network; 2], accumulator: &Accumulator, board: &PatternBoard) -> i32 {
    let mover = board.to_move() as usize;
    let head = &networks[mover].head;
    let sums = [mover, 1 - mover].map(|side| accumulator[side].0.map(|sum| f32::from(sum) * UNIT));
    let inputs = head.inputs_for(sums, board);
    let log_odds = head.log_odds(&head.units(&inputs));
    ((log_odds * PER_LOGIT) as i32).clamp(-MAX_STATIC_EVAL, MAX_STATIC_EVAL)
}
