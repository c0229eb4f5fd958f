//! The policy in fractions, and its slopes.

use super::Batch;
use crate::search::cell::Cell;
use crate::search::engine::layout::{MOVE_FEATURES, SET, set_of};
use crate::search::engine::move_features::MoveFeatures;
use crate::search::engine::movegen::root_candidates;
use crate::search::engine::tactics::danger;
use crate::search::pattern_board::PatternBoard;

/// The gap up to which a move gets a second look. It is wider than in search, which may be tuned.
const SECOND_LOOK: f32 = 4.5;

impl Batch {
    /// The first look is fitted by itself, since most moves get no other. The second learns what the first misses.
    pub(super) fn add_move(
        &mut self,
        weights: &[f32],
        board: &PatternBoard,
        recent: [Option<Cell>; 2],
        eval: i32,
        best: Cell,
    ) {
        let danger = danger(board);
        let features = MoveFeatures::new(board, &danger, recent, eval);
        let is_legal = |&cell: &Cell| !board.is_forbidden(cell, board.to_move());
        let cells: Vec<_> = root_candidates(board, &danger).into_iter().filter(is_legal).collect();
        let Some(best) = cells.iter().position(|&cell| cell == best) else { return };
        let sets = [board.to_move(), board.to_move().opponent()].map(|colour| set_of(board.rules(), colour));
        let (first_feature, worth) = (sets[0] * SET + MOVE_FEATURES.start, 2 * features.pressure as usize);
        let mut rows_of = |cell| [0, 1].map(|side| self.rows.find(weights, sets[side], features.codes(cell)[side]));
        let places: Vec<_> = cells.iter().map(|&cell| rows_of(cell)).collect();
        let rows = &mut self.rows.rows;

        let own_point =
            |&[own, enemy]: &[usize; 2]| rows[own].weights.worths[worth] + rows[enemy].weights.worths[worth + 1];
        let mut scores: Vec<_> = places.iter().map(own_point).collect();
        for (&cell, score) in cells.iter().zip(&mut scores) {
            features.first_look(cell, |feature| *score += weights[first_feature + feature]);
        }
        let errors = softmax_errors(&scores, best, &mut self.losses.first_look);
        for ((&cell, [own, enemy]), error) in cells.iter().zip(places).zip(errors) {
            rows[own].slopes.worths[worth] += error;
            rows[enemy].slopes.worths[worth + 1] += error;
            features.first_look(cell, |feature| self.slopes[first_feature + feature] += error);
        }

        let least = scores.iter().copied().fold(f32::MIN, f32::max) - SECOND_LOOK;
        let mut seen = Vec::with_capacity(2048);
        for (index, &cell) in cells.iter().enumerate() {
            if scores[index] >= least {
                features.second_look(cell, |feature| seen.push((index, first_feature + feature)));
            }
        }
        seen.iter().for_each(|&(index, weight)| scores[index] += weights[weight]);
        let errors = softmax_errors(&scores, best, &mut self.losses.second_look);
        seen.iter().for_each(|&(index, weight)| self.slopes[weight] += errors[index]);
        self.losses.moves += 1.0;
    }
}

/// Each move's predicted share, less one for the best move. Adds the cross-entropy to `loss`.
fn softmax_errors(scores: &[f32], best: usize, loss: &mut f64) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut shares: Vec<_> = scores.iter().map(|score| (score - top).max(-30.0).exp()).collect();
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    *loss -= f64::from(shares[best].ln());
    shares[best] -= 1.0;
    shares
}
