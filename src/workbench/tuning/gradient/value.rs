//! The evaluation in fractions, and its slopes, along one game.
//!
//! A row counts in the sums from the move that puts it in to the move that takes it out. So its slope is the running
//! total of the sums' slopes when it goes out, less that total when it came in, and only changes cost any work.

use super::rows::Rows;
use super::{Losses, add_scaled};
use crate::rules::Colour;
use crate::search::cell::{Cell, LINES};
use crate::search::engine::accumulator::{Change, Changes, changes_from_nothing};
use crate::search::engine::layout::*;
use crate::search::engine::line_slots::LineSlots;
use crate::search::engine::pattern_code::PatternCode;
use crate::search::pattern_board::{PatternBoard, Patterns};

const HALF: usize = LINE_LANES / 2;

/// The accumulator's sums, or their slopes, each for Black and for White.
#[repr(C, align(32))]
struct Sums {
    points: [[f32; POINT_LANES]; 2],
    lines: [[[f32; LINE_LANES]; 2]; LINES],
}

impl Sums {
    const ZERO: Self = Self { points: [[0.0; POINT_LANES]; 2], lines: [[[0.0; LINE_LANES]; 2]; LINES] };
}

pub(super) struct Valuation<'a> {
    weights: &'a [f32],
    /// Black's and White's.
    sets: [usize; 2],
    slots: LineSlots,
    sums: Sums,
    /// The slopes of the sums, over all positions so far.
    totals: Sums,
}

impl<'a> Valuation<'a> {
    pub(super) fn new(weights: &'a [f32], board: &PatternBoard, rows: &mut Rows) -> Self {
        let (sets, mut sums) = (Colour::ALL.map(|colour| set_of(board.rules(), colour)), Sums::ZERO);
        for (side, set) in sets.map(|set| &weights[set * SET..]).into_iter().enumerate() {
            sums.points[side].copy_from_slice(&set[POINT_BIASES]);
            sums.lines.iter_mut().for_each(|line| line[side].copy_from_slice(&set[LINE_BIASES]));
        }
        let mut valuation = Self { weights, sets, slots: LineSlots::new(board.size()), sums, totals: Sums::ZERO };
        for colour in Colour::ALL {
            changes_from_nothing(board, colour).for_each(|change| valuation.apply(colour as usize, change, rows));
        }
        valuation
    }

    pub(super) fn follow(&mut self, changes: &Changes, rows: &mut Rows) {
        for side in 0..2 {
            changes.of(side).iter().for_each(|&change| self.apply(side, change, rows));
        }
    }

    /// Takes every row out again, which completes its slope.
    pub(super) fn finish(mut self, board: &PatternBoard, rows: &mut Rows, slopes: &mut [f32]) {
        for colour in Colour::ALL {
            let side = colour as usize;
            for Change { cell, new, .. } in changes_from_nothing(board, colour) {
                self.apply(side, Change { cell, old: new, new: Patterns::default() }, rows);
            }
            let set = &mut slopes[self.sets[side] * SET..];
            add_scaled(&mut set[POINT_BIASES], &self.totals.points[side], 1.0);
            self.totals.lines.iter().for_each(|line| add_scaled(&mut set[LINE_BIASES], &line[side], 1.0));
        }
    }

    #[inline]
    fn apply(&mut self, side: usize, Change { cell, old, new }: Change, rows: &mut Rows) {
        self.add_row(side, cell, old, -1.0, rows);
        self.add_row(side, cell, new, 1.0, rows);
    }

    #[inline(always)]
    fn add_row(&mut self, side: usize, cell: Cell, patterns: Patterns, sign: f32, rows: &mut Rows) {
        if patterns.has_two_or_more() {
            let (code, ranks) = PatternCode::ranked(patterns);
            let place = rows.find(self.weights, self.sets[side], code);
            let row = &mut rows.rows[place];
            add_scaled(&mut self.sums.points[side], &row.weights.point, sign);
            add_scaled(&mut row.slopes.point, &self.totals.points[side], -sign);
            for (direction, rank) in ranks.into_iter().enumerate() {
                let slot = self.slots.of(cell, direction);
                add_scaled(&mut self.sums.lines[slot][side], &row.weights.lines[rank], sign);
                add_scaled(&mut row.slopes.lines[rank], &self.totals.lines[slot][side], -sign);
            }
        }
    }

    /// The mover's log-odds of winning. With a result to learn, the loss and its slopes are added up too.
    pub(super) fn judge(
        &mut self,
        board: &PatternBoard,
        result: Option<f32>,
        slopes: &mut [f32],
        losses: &mut Losses,
    ) -> f32 {
        let mover = board.to_move() as usize;
        let (set, by_colour) = (&self.weights[self.sets[mover] * SET..][..SET], self.inputs(board));
        let inputs = [by_colour[mover], by_colour[1 - mover]];
        let hidden_rows = set[HIDDEN_ROWS].as_chunks::<UNITS>().0;
        let mut units: [f32; UNITS] = sum_of_rows(&set[HIDDEN_BIASES], [0]);
        inputs.as_flattened().iter().zip(hidden_rows).for_each(|(&input, row)| add_scaled(&mut units, row, input));
        let units = units.map(|unit| unit.max(0.0));
        let log_odds = dot(&units, &set[OUTPUTS]);
        let Some(result) = result else { return log_odds };

        let chance = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        losses.results -= f64::from(result * chance.ln() + (1.0 - result) * (1.0 - chance).ln());
        losses.positions += 1.0;
        let (error, slopes) = (chance - result, &mut slopes[self.sets[mover] * SET..][..SET]);
        let unit_slopes: [f32; UNITS] =
            std::array::from_fn(|unit| if units[unit] > 0.0 { error * set[OUTPUTS][unit] } else { 0.0 });
        add_scaled(&mut slopes[OUTPUTS], &units, error);
        add_scaled(&mut slopes[HIDDEN_BIASES], &unit_slopes, 1.0);
        for (row, &input) in slopes[HIDDEN_ROWS].as_chunks_mut::<UNITS>().0.iter_mut().zip(inputs.as_flattened()) {
            add_scaled(row, &unit_slopes, input);
        }
        let of_side = |side: usize| {
            std::array::from_fn(|input| dot(&unit_slopes, &hidden_rows[(side ^ mover) * SIDE_INPUTS + input]))
        };
        self.add_to_totals(&[of_side(0), of_side(1)]);
        log_odds
    }

    /// Black's inputs and White's.
    fn inputs(&self, board: &PatternBoard) -> [[f32; SIDE_INPUTS]; 2] {
        Colour::ALL.map(|colour| {
            let (side, mut squares, mut clashes) = (colour as usize, [0.0; LINE_LANES], [0.0; HALF]);
            for line in &self.sums.lines[..self.slots.count()] {
                let (own, other) = (clipped(&line[side]), clipped(&line[1 - side]));
                (0..LINE_LANES).for_each(|lane| squares[lane] += own[lane] * own[lane]);
                (0..HALF).for_each(|lane| clashes[lane] += own[lane] * other[HALF + lane]);
            }
            let mut inputs = [0.0; SIDE_INPUTS];
            inputs[POINT_INPUTS].copy_from_slice(&self.sums.points[side].map(|sum| sum.max(0.0)));
            add_scaled(&mut inputs[SQUARE_INPUTS], &squares, LINE_SCALE);
            add_scaled(&mut inputs[CLASH_INPUTS], &clashes, LINE_SCALE);
            inputs[FLAG_INPUTS].copy_from_slice(&FLAGS.map(|threat| f32::from(board.count(colour, threat).min(1))));
            inputs
        })
    }

    /// Carries the slopes of Black's inputs and White's back to the sums.
    fn add_to_totals(&mut self, input_slopes: &[[f32; SIDE_INPUTS]; 2]) {
        for side in 0..2 {
            let (slopes, others) = (&input_slopes[side], &input_slopes[1 - side]);
            for lane in POINT_INPUTS {
                self.totals.points[side][lane] += if self.sums.points[side][lane] > 0.0 { slopes[lane] } else { 0.0 };
            }
            let squares: [f32; LINE_LANES] = std::array::from_fn(|lane| 2.0 * LINE_SCALE * slopes[SQUARE_INPUTS][lane]);
            let clashes: [f32; LINE_LANES] = std::array::from_fn(|lane| {
                LINE_SCALE * if lane < HALF { slopes } else { others }[CLASH_INPUTS][lane % HALF]
            });
            for (line, total) in self.sums.lines[..self.slots.count()].iter().zip(&mut self.totals.lines) {
                let (own, other) = (line[side], clipped(&line[1 - side]));
                for lane in 0..LINE_LANES {
                    let slope = squares[lane] * own[lane] + clashes[lane] * other[lane ^ HALF];
                    total[side][lane] += if own[lane] > 0.0 && own[lane] < LINE_CEILING { slope } else { 0.0 };
                }
            }
        }
    }
}

#[inline(always)]
fn clipped(sums: &[f32; LINE_LANES]) -> [f32; LINE_LANES] {
    std::array::from_fn(|lane| sums[lane].clamp(0.0, LINE_CEILING))
}

#[inline(always)]
fn dot(units: &[f32; UNITS], weights: &[f32]) -> f32 {
    // Separate sums fit one vector register; the compiler may not reorder a single one.
    let mut partial = [0.0; 8];
    for (units, weights) in units.as_chunks::<8>().0.iter().zip(weights[..UNITS].as_chunks::<8>().0) {
        partial = std::array::from_fn(|lane| partial[lane] + units[lane] * weights[lane]);
    }
    partial.into_iter().sum()
}
