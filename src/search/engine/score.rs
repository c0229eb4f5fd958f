//! Scores, always from the view of the side to move.

/// A five on the board. A win that takes `n` more plies scores `WIN - n`.
const WIN: i32 = 30_000;
/// Beyond this a score stands for a win that the search has seen, and not for an estimate.
pub(crate) const DECISIVE: i32 = WIN - 1_000;
pub(super) const INFINITE: i32 = WIN + 1;
/// The largest static evaluation.
pub(super) const MAX_STATIC_EVAL: i32 = 2_400;
/// Points for each unit of the log-odds of winning.
pub(crate) const PER_LOGIT: f32 = 200.0;

pub(super) const fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}

pub(super) const fn is_decisive(score: i32) -> bool {
    score.abs() >= DECISIVE
}

/// The expected result, from 0 for a loss to 1 for a win.
pub(crate) fn win_chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}

/// Moves the end of a decided game this many plies further off. An estimate stays as it is.
pub(super) const fn delayed(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}
