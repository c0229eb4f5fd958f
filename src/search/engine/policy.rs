//! How likely each move is to be the best, as log-odds. It orders the moves and decides how deep each is searched.

use super::move_features::MoveFeatures;
use super::network::Network;
use super::pattern_code::PatternCode;
use crate::search::cell::Cell;

/// The score of a move from its own point alone.
#[inline(always)]
pub(super) fn first_score(features: &MoveFeatures, networks: [&Network; 2], cell: Cell) -> i32 {
    let (mover, pressure) = (features.board.to_move() as usize, features.pressure as usize);
    let [own_code, enemy_code] = features.codes(cell).map(PatternCode::index);
    let [gained, _] = networks[mover].worth[own_code][pressure];
    let [_, denied] = networks[1 - mover].worth[enemy_code][pressure];
    let mut score = i32::from(gained) + i32::from(denied);
    features.first_look(cell, |feature| score += i32::from(networks[mover].features[feature]));
    score
}

/// What the points on a move's lines add to [`first_score`].
#[inline(always)]
pub(super) fn second_score(features: &MoveFeatures, networks: [&Network; 2], cell: Cell) -> i32 {
    let weights = &networks[features.board.to_move() as usize].features;
    let mut score = 0;
    features.second_look(cell, |feature| score += i32::from(weights[feature]));
    score
}
