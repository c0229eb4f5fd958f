//! The state that all parts of one search share.

use std::sync::LazyLock;

use super::evaluation::{Accumulator, DirtyCells, accumulate, evaluate};
use super::move_features::MoveFeatures;
use super::movegen;
use super::ordering::{History, ScoredMove};
use super::parameters::SearchParameters;
use super::policy::{first_score, second_score};
use super::tactics::Danger;
use super::transposition::TranspositionTable;
use super::weights::{Network, UNIT};
use crate::search::Budget;
use crate::search::cell::{Cell, key_space, scramble};
use crate::search::pattern_board::PatternBoard;

pub(super) const MAX_PLY: usize = 96;

static LOGARITHMS: LazyLock<[f32; 64]> = LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

/// What the search keeps for each ply of the line that it is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    accumulator: Accumulator,
    /// What the accumulator of the ply before lacks, until `accumulator` is worked out.
    dirty: DirtyCells,
    /// The move that led here.
    last_move: Option<Cell>,
    /// The last move to cut off at this ply.
    pub(super) killer: Option<Cell>,
}

/// One search. When its budget runs out it unwinds, and leaves the board at the root.
pub(super) struct Search<'a> {
    pub(super) board: PatternBoard,
    pub(super) networks: [&'a Network; 2],
    pub(super) parameters: SearchParameters,
    pub(super) table: &'a mut TranspositionTable,
    /// Keeps the entries of different rules and sizes apart.
    salt: u64,
    pub(super) budget: Budget,
    pub(super) history: History,
    pub(super) stack: Vec<Frame>,
    /// The move lists of all the positions on the stack, end to end.
    pub(super) moves: Vec<ScoredMove>,
    logarithms: &'static [f32; 64],
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: PatternBoard,
        networks: [&'a Network; 2],
        parameters: SearchParameters,
        table: &'a mut TranspositionTable,
        budget: Budget,
    ) -> Self {
        let mut stack = vec![Frame::default(); MAX_PLY + 1];
        stack[0].accumulator = accumulate(networks, &board);
        let salt = scramble(key_space::ENGINE_GAME * (board.rules() as u64 + 1) + u64::from(board.size().get()));
        let (history, logarithms) = (History::new(), &*LOGARITHMS);
        Self { board, networks, parameters, table, salt, budget, history, stack, moves: Vec::new(), logarithms }
    }

    pub(super) fn hash(&self) -> u64 {
        self.board.hash() ^ self.salt
    }

    /// Brings the accumulator up to date from the last ply that has one, and evaluates the position.
    pub(super) fn static_eval(&mut self, ply: usize) -> i32 {
        let known = self.stack[..=ply].iter().rposition(|frame| !frame.dirty.are_pending()).unwrap_or(0);
        let mut accumulator = self.stack[known].accumulator;
        for frame in &mut self.stack[known + 1..=ply] {
            accumulator = frame.dirty.apply(self.networks, accumulator);
            frame.accumulator = accumulator;
        }
        evaluate(self.networks, &accumulator, &self.board)
    }

    /// The natural logarithm, which stops growing at the end of its table.
    #[inline]
    pub(super) fn logarithm(&self, number: usize) -> f32 {
        self.logarithms[number.min(self.logarithms.len() - 1)]
    }

    /// The opponent's last move and the mover's.
    fn recent(&self, ply: usize) -> [Option<Cell>; 2] {
        [self.stack[ply].last_move, self.stack[ply.saturating_sub(1)].last_move]
    }

    /// Appends the moves of the present position to [`Self::moves`], scored but unsorted.
    pub(super) fn list_moves(&mut self, ply: usize, danger: &Danger) {
        let features = MoveFeatures::new(&self.board, danger, self.recent(ply));
        let start = self.moves.len();
        let killer = self.stack[ply].killer;
        let history_weight = self.parameters.history / UNIT;
        let killer_bonus = (self.parameters.killer / UNIT) as i32;
        let mut top = i32::MIN;
        for cell in movegen::candidates(&self.board, danger) {
            let score = first_score(&features, self.networks, cell)
                + (self.history.get(&self.board, cell) * history_weight) as i32
                + if killer == Some(cell) { killer_bonus } else { 0 };
            top = top.max(score);
            self.moves.push(ScoredMove::new(cell, score));
        }
        // The second look is costly, so only the likely moves get it.
        let least = top.saturating_sub((self.parameters.second_look / UNIT) as i32);
        for scored in self.moves[start..].iter_mut().filter(|scored| scored.score() >= least) {
            let cell = scored.cell();
            *scored = ScoredMove::new(cell, scored.score() + second_score(&features, self.networks, cell));
        }
    }

    /// Plays a move from `ply`.
    pub(super) fn place(&mut self, ply: usize, cell: Cell) {
        self.table.prefetch(self.board.hash_after(cell) ^ self.salt);
        let frame = &mut self.stack[ply + 1];
        frame.last_move = Some(cell);
        frame.dirty.clear();
        self.board.place(cell, &mut frame.dirty);
    }
}
