//! How far the weights miss what search found in some games, and which way each should move.

mod policy;
mod rows;
#[cfg(test)]
mod tests;
mod value;

use rows::Rows;
use value::Valuation;

use super::example::Example;
use crate::search::engine::accumulator::Changes;
use crate::search::engine::layout::{SET, SETS};
use crate::search::engine::score::PER_LOGIT;
use crate::search::pattern_board::PatternBoard;

/// Sums of cross-entropies, and the numbers of positions behind them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Losses {
    pub(super) results: f64,
    pub(super) positions: f64,
    pub(super) first_look: f64,
    pub(super) second_look: f64,
    pub(super) moves: f64,
}

/// The gradient over a batch of games. The weights must not change until it is taken.
pub(super) struct Batch {
    rows: Rows,
    slopes: Vec<f32>,
    pub(super) losses: Losses,
}

impl Batch {
    pub(super) fn new() -> Self {
        Self { rows: Rows::new(), slopes: vec![0.0; SETS * SET], losses: Losses::default() }
    }

    pub(super) fn add(&mut self, weights: &[f32], example: &Example) {
        let (mut board, mut recent, mut changes) = (PatternBoard::new(&example.start), [None; 2], Changes::default());
        let mut valuation = Valuation::new(weights, &board, &mut self.rows);
        for target in &example.targets {
            if target.result.is_some() || target.best.is_some() {
                let log_odds = valuation.judge(&board, target.result, &mut self.slopes, &mut self.losses);
                if let Some(best) = target.best {
                    self.add_move(weights, &board, recent, (log_odds * PER_LOGIT) as i32, best);
                }
            }
            changes.clear();
            board.place(target.played, &mut changes);
            valuation.follow(&changes, &mut self.rows);
            recent = [Some(target.played), recent[0]];
        }
        valuation.finish(&board, &mut self.rows, &mut self.slopes);
    }

    /// Hands over the slope of the summed losses along each weight, and starts the next batch.
    pub(super) fn take_slopes(&mut self, take: impl FnOnce(&[f32])) {
        self.rows.drain_into(&mut self.slopes);
        take(&self.slopes);
        self.slopes.fill(0.0);
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32], terms: &[f32; N], scale: f32) {
    // A copy cannot overlap the sums, so the compiler may work on many at once.
    let terms = *terms;
    sums[..N].iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
