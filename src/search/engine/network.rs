//! One set of weights as search reads it: in whole numbers, with the parts of each pattern code added up.

use super::layout::*;
use super::move_features::{FEATURES, Pressure};
use super::pattern_code::PatternCode;
use super::value_head::ValueHead;
use crate::search::vector::vectorised;

/// The whole numbers that stand for one: in the sums over points, in those over a line, and in a move's score.
pub(super) const POINT_ONE: f32 = 512.0;
pub(super) const LINE_ONE: f32 = 2048.0;
pub(super) const POLICY_ONE: f32 = 512.0;

/// Aligned for the widest vectors in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Lanes<const N: usize>(pub(super) [i16; N]);

impl<const N: usize> Lanes<N> {
    pub(super) const ZERO: Self = Self([0; N]);

    #[inline(always)]
    fn quantised(weights: &[f32], one: f32) -> Self {
        let mut lanes = Self::ZERO;
        lanes.0.iter_mut().zip(weights).for_each(|(lane, &weight)| *lane = quantise(weight, one));
        lanes
    }

    /// Takes one point's old lanes out of the sum, and puts its new ones in.
    #[inline(always)]
    pub(super) fn replace(&mut self, old: &Self, new: &Self) {
        let mut sum = *self;
        for lane in 0..N {
            sum.0[lane] = sum.0[lane].wrapping_add(new.0[lane]).wrapping_sub(old.0[lane]);
        }
        *self = sum;
    }
}

/// What a vacant point adds for one colour: to the sums over all points, and to those of its lines by rank.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row {
    pub(super) point: Lanes<POINT_LANES>,
    pub(super) lines: [Lanes<LINE_LANES>; 4],
}

pub(super) struct Network {
    pub(super) rows: Box<[Row; PatternCode::COUNT]>,
    pub(super) point_biases: Lanes<POINT_LANES>,
    pub(super) line_biases: Lanes<LINE_LANES>,
    pub(super) head: ValueHead,
    /// By pattern code, then by pressure: the point's worth as the mover's own, and as the opponent's.
    pub(super) worth: Box<[[[i16; 2]; Pressure::COUNT]; PatternCode::COUNT]>,
    pub(super) features: Box<[i16; FEATURES]>,
}

impl Network {
    pub(super) fn new(set: &[f32]) -> Self {
        let mut network = Self {
            rows: filled(Row { point: Lanes::ZERO, lines: [Lanes::ZERO; 4] }),
            point_biases: Lanes::quantised(&set[POINT_BIASES], POINT_ONE),
            line_biases: Lanes::quantised(&set[LINE_BIASES], LINE_ONE),
            head: ValueHead::new(set),
            worth: filled([[0; 2]; Pressure::COUNT]),
            features: filled(0),
        };
        vectorised(
            #[inline(always)]
            || network.add_up_parts(set),
        );
        for (feature, &weight) in network.features.iter_mut().zip(&set[MOVE_FEATURES]) {
            *feature = quantise(weight, POLICY_ONE);
        }
        network
    }

    #[inline(always)]
    fn add_up_parts(&mut self, set: &[f32]) {
        for (code, parts) in PatternCode::all() {
            let (row, of_point) = (&mut self.rows[code.index()], parts.of_point());
            row.point = Lanes::quantised(&sum_of_rows::<POINT_LANES>(&set[POINT_ROWS], of_point), POINT_ONE);
            for (rank, line) in row.lines.iter_mut().enumerate() {
                if let Some(of_line) = parts.of_line(rank) {
                    *line = Lanes::quantised(&sum_of_rows::<LINE_LANES>(&set[LINE_ROWS], of_line), LINE_ONE);
                }
            }
            let worths = Lanes::<WORTHS>::quantised(&sum_of_rows::<WORTHS>(&set[WORTH_ROWS], of_point), POLICY_ONE);
            self.worth[code.index()].as_flattened_mut().copy_from_slice(&worths.0);
        }
    }
}

/// The nearest whole number of such units, within the range of the type.
#[inline(always)]
pub(super) fn quantise(weight: f32, one: f32) -> i16 {
    // Adding this leaves the rounded number in the low bits. Unlike `round` and `as`, that is done on many at once.
    const ROUNDER: f32 = 12_582_912.0;
    ((weight * one).clamp(i16::MIN.into(), i16::MAX.into()) + ROUNDER).to_bits() as i16
}

/// A large array that never passes through the stack.
fn filled<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has the array's length"))
}
