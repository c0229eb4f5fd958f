//! The order in which moves are tried: the policy, bent by what has worked in this search.

use super::move_features::MoveFeatures;
use super::network::{Network, POLICY_ONE};
use super::policy::{first_score, second_score};
use crate::search::cell::{CELLS, Cell};
use crate::search::pattern_board::{PatternBoard, Threat};

/// A move and its score in one number, so that the greatest is the likeliest.
///
/// ```text
/// bit  31 ........ 9   8 .. 0
///      signed score    cell
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    #[inline]
    pub(super) fn new(cell: Cell, score: i32) -> Self {
        Self(score * CELLS as i32 + cell.index() as i32)
    }

    #[inline]
    pub(super) const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize % CELLS)
    }

    #[inline]
    pub(super) const fn score(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }

    /// The log-odds by which this move falls short of another.
    #[inline]
    pub(super) fn gap_to(self, top: Self) -> f32 {
        (top.score() - self.score()) as f32 / POLICY_ONE
    }
}

/// How often each move has cut the search off lately, from -1 to 1, by colour and by whether it is a threat.
pub(super) struct History([[[f32; CELLS]; 2]; 2]);

impl History {
    pub(super) const fn new() -> Self {
        Self([[[0.0; CELLS]; 2]; 2])
    }

    #[inline]
    fn slot(board: &PatternBoard, cell: Cell) -> (usize, usize) {
        (board.to_move() as usize, usize::from(board.threat(cell, board.to_move()) >= Threat::OpenThree))
    }

    #[inline]
    pub(super) fn get(&self, board: &PatternBoard, cell: Cell) -> f32 {
        let (side, kind) = Self::slot(board, cell);
        self.0[side][kind][cell.index()]
    }

    /// Moves a record toward 1, or toward -1 for a negative share.
    #[inline]
    pub(super) fn update(&mut self, board: &PatternBoard, cell: Cell, share: f32) {
        let (side, kind) = Self::slot(board, cell);
        let record = &mut self.0[side][kind][cell.index()];
        *record += share - *record * share.abs();
    }
}

/// Brings the likeliest of the moves from `next` on to that place, and gives it.
#[inline]
pub(super) fn pick(moves: &mut [ScoredMove], next: usize) -> Option<ScoredMove> {
    let rest = moves.get_mut(next..)?;
    let best = rest.iter().copied().max()?;
    let place = rest.iter().position(|&scored| scored == best)?;
    rest.swap(0, place);
    Some(best)
}

/// Any moves of a position in the order of the policy alone, the likeliest first.
pub(super) fn sorted_by_policy(
    features: &MoveFeatures,
    networks: [&Network; 2],
    cells: impl Iterator<Item = Cell>,
) -> Vec<ScoredMove> {
    let score = |cell| first_score(features, networks, cell) + second_score(features, networks, cell);
    let mut moves: Vec<_> = cells.map(|cell| ScoredMove::new(cell, score(cell))).collect();
    moves.sort_unstable_by(|a, b| b.cmp(a));
    moves
}
