//! The network's first impression of the positions along a line, for a searcher that has a board of its own.

use super::accumulator::{Accumulator, Changes};
use super::line_slots::LineSlots;
use super::move_features::MoveFeatures;
use super::network::{Network, POLICY_ONE};
use super::policy::{first_score, second_score};
use super::score::PER_LOGIT;
use super::tactics::danger;
use super::weights::Weights;
use crate::rules::Position;
use crate::search::cell::Cell;
use crate::search::pattern_board::PatternBoard;
use crate::search::vector::vectorised;

/// Impressions are log-odds in whole numbers of this part of one.
pub(crate) const PARTS: i32 = 16;
/// The gap up to which a move gets the policy's second look.
const SECOND_LOOK: i32 = 4 * POLICY_ONE as i32;

pub(crate) struct Intuition {
    networks: [&'static Network; 2],
    slots: LineSlots,
    board: PatternBoard,
    /// The moves that are on the board, and an accumulator for the start and for each of them.
    line: Vec<Cell>,
    accumulators: Vec<Accumulator>,
    changes: Changes,
}

pub(crate) struct Impression {
    /// The mover's log-odds of winning.
    pub(crate) outlook: i32,
    /// For each move that was asked about, its log-odds below the likeliest of them.
    pub(crate) gaps: Vec<i32>,
}

impl Intuition {
    pub(crate) fn new(start: &Position) -> Self {
        let (networks, board) = (Weights::shipped_networks(start.rules()), PatternBoard::new(start));
        let slots = LineSlots::new(start.size());
        let accumulators = vec![Accumulator::of_board(networks, &slots, &board)];
        Self { networks, slots, board, line: Vec::new(), accumulators, changes: Changes::default() }
    }

    /// Of the position after a line from the start, and of some moves there.
    pub(crate) fn impression(&mut self, line: &[Cell], moves: impl Iterator<Item = Cell> + Clone) -> Impression {
        let eval = vectorised(
            #[inline(always)]
            || self.evaluate(line),
        );
        let recent = [1, 2].map(|back| Some(line[line.len().checked_sub(back)?]));
        let features = MoveFeatures::new(&self.board, &danger(&self.board), recent, eval);
        let mut scores: Vec<_> = moves.clone().map(|cell| first_score(&features, self.networks, cell)).collect();
        let top = |scores: &[i32]| scores.iter().copied().max().unwrap_or(0);
        let least = top(&scores) - SECOND_LOOK;
        for (score, cell) in scores.iter_mut().zip(moves).filter(|(score, _)| **score >= least) {
            *score += second_score(&features, self.networks, cell);
        }
        let top = top(&scores);
        let gaps = scores.into_iter().map(|score| (top - score) * PARTS / POLICY_ONE as i32).collect();
        Impression { outlook: eval * PARTS / PER_LOGIT as i32, gaps }
    }

    /// Takes back and plays only the moves in which this line differs from the last.
    #[inline(always)]
    fn evaluate(&mut self, line: &[Cell]) -> i32 {
        let shared = self.line.iter().zip(line).take_while(|(old, new)| old == new).count();
        self.line.drain(shared..).for_each(|_| self.board.undo());
        if self.accumulators.len() <= line.len() {
            self.accumulators.resize(line.len() + 1, Accumulator::EMPTY);
        }
        for &cell in &line[shared..] {
            self.changes.clear();
            self.board.place(cell, &mut self.changes);
            self.line.push(cell);
            let (before, after) = self.accumulators.split_at_mut(self.line.len());
            after[0].follow(&before[self.line.len() - 1], self.networks, &self.slots, &self.changes);
        }
        let head = &self.networks[self.board.to_move() as usize].head;
        head.score(&self.accumulators[line.len()], self.slots.count(), &self.board)
    }
}
