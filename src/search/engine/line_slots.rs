//! The lines of a board that have room for a five, numbered without gaps.

use crate::rules::{Direction, Size};
use crate::search::cell::{CELLS, Cell, LINES};

/// Where the lines that are too short put their sums, which nobody reads.
const SPARE: u8 = LINES as u8 - 1;

#[derive(Clone)]
pub(crate) struct LineSlots {
    by_cell: [[u8; 4]; CELLS],
    count: usize,
}

impl LineSlots {
    pub(crate) fn new(size: Size) -> Self {
        let cells = || size.points().map(Cell::from);
        let mut lengths = [0; LINES];
        cells()
            .for_each(|cell| Direction::ALL.into_iter().for_each(|direction| lengths[cell.locate(direction).0] += 1));
        let (mut slots, mut count) = ([SPARE; LINES], 0);
        for (slot, _) in slots.iter_mut().zip(lengths).filter(|&(_, length)| length >= 5) {
            *slot = count;
            count += 1;
        }
        let mut by_cell = [[SPARE; 4]; CELLS];
        for cell in cells() {
            by_cell[cell.index()] = Direction::ALL.map(|direction| slots[cell.locate(direction).0]);
        }
        Self { by_cell, count: count.into() }
    }

    #[inline(always)]
    pub(crate) const fn count(&self) -> usize {
        self.count % LINES
    }

    /// The slot of a cell's line in a direction, by the direction's number. It is below [`LINES`].
    #[inline(always)]
    pub(crate) const fn of(&self, cell: Cell, direction: usize) -> usize {
        self.by_cell[cell.index()][direction] as usize % LINES
    }
}
