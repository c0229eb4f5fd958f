//! The order in which moves are tried: the policy, bent by what has worked in this search.

use super::policy::{self, MoveFeatures};
use super::search::Search;
use super::tactics::Danger;
use super::weights::UNIT;
use crate::search::cell::{CELLS, Cell};
use crate::search::pattern_board::{PatternBoard, Threat};

/// A move and its score in one number, so that the greatest is the likeliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    #[inline]
    fn new(cell: Cell, score: i32) -> Self {
        Self(score * CELLS as i32 + cell.index() as i32)
    }

    #[inline]
    pub(super) const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize % CELLS)
    }

    #[inline]
    const fn score(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }

    /// The log-odds by which this move falls short of another.
    #[inline]
    pub(super) fn gap_to(self, top: Self) -> f32 {
        (top.score() - self.score()) as f32 * UNIT
    }
}

/// How often each move has cut the search off lately, from -1 to 1, by colour and by whether it is a threat.
pub(super) struct History([[[f32; CELLS]; 2]; 2]);

impl History {
    pub(super) const fn new() -> Self {
        Self([[[0.0; CELLS]; 2]; 2])
    }

    #[inline]
    fn place(board: &PatternBoard, cell: Cell) -> (usize, usize) {
        (board.to_move() as usize, usize::from(board.threat(cell, board.to_move()) >= Threat::OpenThree))
    }

    #[inline]
    fn get(&self, board: &PatternBoard, cell: Cell) -> f32 {
        let (side, kind) = Self::place(board, cell);
        self.0[side][kind][cell.index()]
    }

    /// Moves a record toward 1, or toward -1 for a negative share.
    #[inline]
    pub(super) fn update(&mut self, board: &PatternBoard, cell: Cell, share: f32) {
        let (side, kind) = Self::place(board, cell);
        let record = &mut self.0[side][kind][cell.index()];
        *record += share - *record * share.abs();
    }
}

impl Search<'_> {
    /// Appends the moves of the present position to the move stack, unsorted.
    pub(super) fn list_moves(&mut self, ply: usize, danger: &Danger) {
        let view = MoveFeatures::new(&self.board, danger, self.recent(ply));
        let (start, killer) = (self.moves.len(), self.stack[ply].killer);
        let (history_weight, killer_bonus) = (self.parameters.history / UNIT, (self.parameters.killer / UNIT) as i32);
        let mut top = i32::MIN;
        for cell in policy::candidates(&self.board, danger) {
            let score = view.first_score(self.networks, cell)
                + (self.history.get(&self.board, cell) * history_weight) as i32
                + if killer == Some(cell) { killer_bonus } else { 0 };
            top = top.max(score);
            self.moves.push(ScoredMove::new(cell, score));
        }
        let least = top.saturating_sub((self.parameters.second_look / UNIT) as i32);
        for ranked in self.moves[start..].iter_mut().filter(|ranked| ranked.score() >= least) {
            *ranked = ScoredMove::new(ranked.cell(), ranked.score() + view.second_score(self.networks, ranked.cell()));
        }
    }

    /// Brings the likeliest of the moves from `next` on to that place, and gives it.
    #[inline]
    pub(super) fn pick(&mut self, next: usize) -> Option<ScoredMove> {
        let rest = self.moves.get_mut(next..)?;
        let best = rest.iter().copied().max()?;
        rest.swap(0, rest.iter().position(|&ranked| ranked == best)?);
        Some(best)
    }
}

/// Any moves of a position in order, the likeliest first.
pub(super) fn ranked(search: &Search, danger: &Danger, cells: impl Iterator<Item = Cell>) -> Vec<ScoredMove> {
    let view = MoveFeatures::new(&search.board, danger, [None; 2]);
    let score = |cell| view.first_score(search.networks, cell) + view.second_score(search.networks, cell);
    let mut moves: Vec<_> = cells.map(|cell| ScoredMove::new(cell, score(cell))).collect();
    moves.sort_unstable_by(|a, b| b.cmp(a));
    moves
}
