//! Move generation: which points the search considers at all.

use super::tactics::{self, Danger};
use crate::rules::Point;
use crate::search::cell::{Cell, CellSet};
use crate::search::pattern_board::{Pattern, PatternBoard, Threat};

/// The moves worth a look inside the search, forbidden ones included.
#[inline(always)]
pub(super) fn candidates(board: &PatternBoard, danger: &Danger) -> CellSet {
    const FEW: usize = 12;
    if let Some(answers) = tactics::answers(board, danger) {
        return answers;
    }
    let mover = board.to_move();
    let idle = *board.cells(mover, Threat::Nothing) & *board.cells(mover.opponent(), Threat::Nothing);
    let lively = *board.vacant() - idle;
    if lively.len() >= FEW { lively } else { lively | with_pattern(board, Pattern::ClosedOne) }
}

/// The moves worth a look at the root, where a quiet move near the stones may be best too.
pub(crate) fn root_candidates(board: &PatternBoard, danger: &Danger) -> CellSet {
    if let Some(answers) = tactics::answers(board, danger) {
        return answers;
    }
    let size = board.size();
    let stones = size.points().filter(|&point| !board.vacant().contains(point.into()));
    let around = |stone: Point| {
        (-2..=2).flat_map(move |columns| (-2..=2).filter_map(move |rows| stone.shifted(columns, rows, size)))
    };
    let near: CellSet = stones.flat_map(around).map(Cell::from).collect();
    candidates(board, danger) | (near & with_pattern(board, Pattern::ClosedOne))
}

/// The vacant points where either colour would make this pattern or a better one.
fn with_pattern(board: &PatternBoard, weakest: Pattern) -> CellSet {
    let mover = board.to_move();
    let has = |cell, colour| board.patterns(cell, colour).all().into_iter().any(|pattern| pattern >= weakest);
    board.vacant().into_iter().filter(|&cell| has(cell, mover) || has(cell, mover.opponent())).collect()
}
