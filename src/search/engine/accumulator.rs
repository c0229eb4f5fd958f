//! The network's first layer, which is kept up to date as stones are played.
//!
//! Each vacant point adds the weights of its pattern code to one sum over the board, and to a sum for each of its four
//! lines. The first tells what shapes there are. The others tell which of them lie on one line, and so work together.

use super::layout::{LINE_LANES, POINT_LANES};
use super::line_slots::LineSlots;
use super::network::{Lanes, Network};
use super::pattern_code::PatternCode;
use crate::rules::Colour;
use crate::search::cell::{Cell, LINES};
use crate::search::pattern_board::{Observer, PatternBoard, Patterns};

/// One point's patterns for one colour, before and after a stone.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub(crate) cell: Cell,
    pub(crate) old: Patterns,
    pub(crate) new: Patterns,
}

/// Room for a stone's own point and the 40 that can lie in line with it. A power of two spares a bounds check.
const MAX_CHANGES: usize = 64;

/// What one stone changed. Noting it is cheap, and the accumulator is brought up to date only if it is needed.
#[derive(Clone)]
pub(crate) struct Changes {
    by_colour: [[Change; MAX_CHANGES]; 2],
    counts: [usize; 2],
}

impl Default for Changes {
    fn default() -> Self {
        Self { by_colour: [[Change::default(); MAX_CHANGES]; 2], counts: [0; 2] }
    }
}

impl Changes {
    #[inline(always)]
    pub(crate) const fn clear(&mut self) {
        self.counts = [0; 2];
    }

    #[inline(always)]
    pub(crate) fn of(&self, side: usize) -> &[Change] {
        &self.by_colour[side][..self.counts[side] % MAX_CHANGES]
    }
}

impl Observer for Changes {
    #[inline(always)]
    fn changed(&mut self, cell: Cell, old: [Patterns; 2], new: [Patterns; 2]) {
        for side in 0..2 {
            let (old, new) = (old[side], new[side]);
            // Writing every change, and counting only those that matter, needs no branch.
            self.by_colour[side][self.counts[side] % MAX_CHANGES] = Change { cell, old, new };
            self.counts[side] += usize::from((old != new) & (old.has_two_or_more() | new.has_two_or_more()));
        }
    }
}

/// The changes that lead from a board with no patterns to this one.
pub(crate) fn changes_from_nothing(board: &PatternBoard, colour: Colour) -> impl Iterator<Item = Change> {
    let change = move |cell| Change { cell, old: Patterns::default(), new: board.patterns(cell, colour) };
    board.vacant().into_iter().map(change).filter(|change| change.new.has_two_or_more())
}

/// The sums, each for Black and for White.
#[derive(Clone)]
pub(super) struct Accumulator {
    pub(super) points: [Lanes<POINT_LANES>; 2],
    pub(super) lines: [[Lanes<LINE_LANES>; 2]; LINES],
}

impl Accumulator {
    pub(super) const EMPTY: Self = Self { points: [Lanes::ZERO; 2], lines: [[Lanes::ZERO; 2]; LINES] };

    /// Adds up a whole board.
    pub(super) fn of_board(networks: [&Network; 2], slots: &LineSlots, board: &PatternBoard) -> Self {
        let points = networks.map(|network| network.point_biases);
        let mut sums = Self { points, lines: [networks.map(|network| network.line_biases); LINES] };
        for colour in Colour::ALL {
            let changes: Vec<_> = changes_from_nothing(board, colour).collect();
            sums.apply(networks[colour as usize], slots, colour as usize, &changes);
        }
        sums
    }

    /// Becomes the accumulator of the position one stone after another.
    #[inline(always)]
    pub(super) fn follow(&mut self, before: &Self, networks: [&Network; 2], slots: &LineSlots, changes: &Changes) {
        self.points = before.points;
        self.lines[..slots.count()].copy_from_slice(&before.lines[..slots.count()]);
        self.apply(networks[0], slots, 0, changes.of(0));
        self.apply(networks[1], slots, 1, changes.of(1));
    }

    #[inline(always)]
    fn apply(&mut self, network: &Network, slots: &LineSlots, side: usize, changes: &[Change]) {
        let (rows, mut points) = (&*network.rows, self.points[side]);
        for change in changes {
            let ((old, old_ranks), (new, new_ranks)) =
                (PatternCode::ranked(change.old), PatternCode::ranked(change.new));
            let (old, new) = (&rows[old.index()], &rows[new.index()]);
            points.replace(&old.point, &new.point);
            for direction in 0..4 {
                let line = &mut self.lines[slots.of(change.cell, direction)][side];
                line.replace(&old.lines[old_ranks[direction]], &new.lines[new_ranks[direction]]);
            }
        }
        self.points[side] = points;
    }
}
