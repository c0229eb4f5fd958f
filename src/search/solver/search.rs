//! The state that all parts of one call to the solver share.

use super::bitboard::Bitboard;
use super::dead_ends::DeadEnds;
use super::graph::{Graph, NodeId};
use super::weights::SolverWeights;
use crate::rules::Colour;
use crate::search::cell::{Cell, CellSet, key_space, scramble};
use crate::search::engine::intuition::Intuition;
use crate::search::{Budget, Exhausted};

/// An answer, unless a limit was reached first.
pub(super) type Searched<T> = Result<T, Exhausted>;

/// A four with one legal block.
#[derive(Clone, Copy)]
pub(super) struct Four {
    /// The cells of its star where it prepares further fours.
    pub(super) gains: u64,
    pub(super) cell: Cell,
    pub(super) block: Cell,
    pub(super) promise: u16,
    pub(super) is_jump: bool,
}

/// What a solver keeps from call to call.
#[derive(Debug, Default)]
pub(super) struct Caches {
    pub(super) dead_ends: DeadEnds,
    pub(super) graph: Graph,
    salts: u64,
}

pub(super) struct Search<'a> {
    pub(super) board: Bitboard,
    pub(super) attacker: Colour,
    pub(super) budget: Budget,
    /// Those of the pass that is under way, and those of the second pass.
    pub(super) weights: &'a SolverWeights,
    pub(super) second_weights: &'a SolverWeights,
    pub(super) dead_ends: &'a mut DeadEnds,
    pub(super) graph: &'a mut Graph,
    salts: &'a mut u64,
    /// The last proof of this call, which the next may resemble.
    pub(super) guide: Option<NodeId>,
    /// Both sides' moves from the root of the search by threats, and in the second pass the network that follows them.
    pub(super) path: Vec<Cell>,
    pub(super) intuition: Option<Box<Intuition>>,
    /// The fours still to try, for all levels of the search by fours.
    pub(super) fours: Vec<Four>,
    /// The last win by fours that was found, up to the four that cannot be stopped. Empty if a five is on offer.
    pub(super) fours_line: Vec<Cell>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: Bitboard,
        attacker: Colour,
        budget: Budget,
        second_weights: &'a SolverWeights,
        caches: &'a mut Caches,
    ) -> Self {
        let Caches { dead_ends, graph, salts } = caches;
        Self {
            board,
            attacker,
            budget,
            weights: &SolverWeights::FIRST,
            second_weights,
            dead_ends,
            graph,
            salts,
            guide: None,
            path: Vec::new(),
            intuition: None,
            fours: Vec::new(),
            fours_line: Vec::new(),
        }
    }

    pub(super) const fn defender(&self) -> Colour {
        self.attacker.opponent()
    }

    /// A hash key that has not been used with these caches.
    pub(super) const fn fresh_salt(&mut self) -> u64 {
        *self.salts += 1;
        scramble(*self.salts * key_space::SALT)
    }

    /// Runs `work` with one more stone on the board.
    #[inline]
    pub(super) fn with_stone<T>(&mut self, cell: Cell, colour: Colour, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.toggle(cell, colour);
        let result = work(self);
        self.board.toggle(cell, colour);
        result
    }

    /// Runs `work`, which may leave stones on the board, and takes them off again.
    pub(super) fn restoring_board<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let board = self.board.clone();
        let result = work(self);
        self.board = board;
        result
    }

    /// Runs `work` on at most so many of the remaining nodes.
    pub(super) fn with_node_limit<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.budget.ration(nodes);
        let result = work(self);
        self.budget.release(whole);
        result
    }

    /// Those of these vacant points that a colour may play.
    pub(super) fn legal(&mut self, cells: CellSet, colour: Colour) -> CellSet {
        if !self.board.restricts(colour) {
            return cells;
        }
        cells.into_iter().filter(|&cell| !self.board.is_forbidden(cell, colour)).collect()
    }
}
