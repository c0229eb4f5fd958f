//! The state that all parts of one search share.

use std::sync::LazyLock;

use super::accumulator::{Accumulator, Changes};
use super::line_slots::LineSlots;
use super::move_features::MoveFeatures;
use super::movegen;
use super::network::{Network, POLICY_ONE};
use super::ordering::{History, ScoredMove};
use super::parameters::SearchParameters;
use super::policy::{first_score, second_score};
use super::tactics::Danger;
use super::team::Member;
use super::transposition::TranspositionTable;
use crate::search::Budget;
use crate::search::cell::{Cell, key_space, scramble};
use crate::search::pattern_board::PatternBoard;
use crate::search::vector::vectorised;

pub(super) const MAX_PLY: usize = 96;

static LOGARITHMS: LazyLock<[f32; 64]> = LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

/// What the search keeps for each ply of the line that it is in.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// What the last move changed.
    changes: Changes,
    /// Whether this ply's accumulator has those changes.
    is_accumulated: bool,
    static_eval: Option<i32>,
    /// The move that led here.
    last_move: Option<Cell>,
    /// The last move to cut off at this ply.
    pub(super) killer: Option<Cell>,
}

/// What a thread keeps from one search to the next.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) table: TranspositionTable,
    /// One for each ply. They are large, so they are made when first needed, and used again.
    accumulators: Vec<Accumulator>,
}

/// One search. When its budget runs out it unwinds, and leaves the board at the root.
pub(super) struct Search<'a> {
    pub(super) board: PatternBoard,
    pub(super) networks: [&'a Network; 2],
    pub(super) parameters: SearchParameters,
    pub(super) table: &'a mut TranspositionTable,
    accumulators: &'a mut Vec<Accumulator>,
    slots: LineSlots,
    pub(super) member: Member,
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
        Memory { table, accumulators }: &'a mut Memory,
        budget: Budget,
        member: Member,
    ) -> Self {
        let mut stack = vec![Frame::default(); MAX_PLY + 1];
        let slots = LineSlots::new(board.size());
        accumulators.resize(accumulators.len().max(1), Accumulator::EMPTY);
        (accumulators[0], stack[0].is_accumulated) = (Accumulator::of_board(networks, &slots, &board), true);
        let salt = scramble(key_space::ENGINE_GAME * (board.rules() as u64 + 1) + u64::from(board.size().get()));
        let (history, logarithms) = (History::new(), &*LOGARITHMS);
        Self {
            board,
            networks,
            parameters,
            table,
            accumulators,
            slots,
            member,
            salt,
            budget,
            history,
            stack,
            moves: Vec::new(),
            logarithms,
        }
    }

    pub(super) fn hash(&self) -> u64 {
        self.board.hash() ^ self.salt
    }

    /// The score of the present position without search.
    #[inline]
    pub(super) fn static_eval(&mut self, ply: usize) -> i32 {
        let eval = self.stack[ply].static_eval.unwrap_or_else(|| {
            vectorised(
                #[inline(always)]
                || self.evaluate(ply),
            )
        });
        *self.stack[ply].static_eval.insert(eval)
    }

    /// Brings the accumulator up to date from the last ply that has one, and scores it.
    #[inline(always)]
    fn evaluate(&mut self, ply: usize) -> i32 {
        if self.accumulators.len() <= ply {
            self.accumulators.resize(ply + 1, Accumulator::EMPTY);
        }
        let known = self.stack[..=ply].iter().rposition(|frame| frame.is_accumulated).unwrap_or(0);
        for next in known + 1..=ply {
            let (before, after) = self.accumulators.split_at_mut(next);
            after[0].follow(&before[next - 1], self.networks, &self.slots, &self.stack[next].changes);
            self.stack[next].is_accumulated = true;
        }
        let head = &self.networks[self.board.to_move() as usize].head;
        head.score(&self.accumulators[ply], self.slots.count(), &self.board)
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
        let eval = self.static_eval(ply);
        vectorised(
            #[inline(always)]
            || self.score_moves(ply, danger, eval),
        );
    }

    #[inline(always)]
    fn score_moves(&mut self, ply: usize, danger: &Danger, eval: i32) {
        let features = MoveFeatures::new(&self.board, danger, self.recent(ply), eval);
        let start = self.moves.len();
        let killer = self.stack[ply].killer;
        let history_weight = self.parameters.history * POLICY_ONE;
        let killer_bonus = (self.parameters.killer * POLICY_ONE) as i32;
        let mut top = i32::MIN;
        for cell in movegen::candidates(&self.board, danger) {
            let score = first_score(&features, self.networks, cell)
                + (self.history.get(&self.board, cell) * history_weight) as i32
                + if killer == Some(cell) { killer_bonus } else { 0 };
            top = top.max(score);
            self.moves.push(ScoredMove::new(cell, score));
        }
        // The second look is costly, so only the likely moves get it.
        let least = top.saturating_sub((self.parameters.second_look * POLICY_ONE) as i32);
        for scored in self.moves[start..].iter_mut().filter(|scored| scored.score() >= least) {
            let cell = scored.cell();
            *scored = ScoredMove::new(cell, scored.score() + second_score(&features, self.networks, cell));
        }
    }

    /// Plays a move from `ply`.
    pub(super) fn place(&mut self, ply: usize, cell: Cell) {
        self.table.prefetch(self.board.hash_after(cell) ^ self.salt);
        let frame = &mut self.stack[ply + 1];
        (frame.last_move, frame.is_accumulated, frame.static_eval) = (Some(cell), false, None);
        frame.changes.clear();
        vectorised(
            #[inline(always)]
            || self.board.place(cell, &mut frame.changes),
        );
    }
}
