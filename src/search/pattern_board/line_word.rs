//! A line of the board as one word, two bits a cell.
//!
//! A cell's low bit is set where Black cannot pass, and its high bit where White cannot:
//!
//! ```text
//! 00 vacant    01 a white stone    10 a black stone    11 the edge
//! ```
//!
//! A line starts with [`REACH`] cells of edge. Shifted down by a point's place, it has the eleven cells around that
//! point in its lowest bits, which is the point's *window*:
//!
//! ```text
//! offset     +5 +4 +3 +2 +1  0 -1 -2 -3 -4 -5
//! bit        20 18 16 14 12 10  8  6  4  2  0
//! WITHIN_5   01 01 01 01 01 01 01 01 01 01 01
//! WITHIN_4   00 01 01 01 01 01 01 01 01 01 00
//! CENTRE     00 00 00 00 00 01 00 00 00 00 00
//! BEHIND     00 00 00 00 00 00 11 11 11 11 11
//! AHEAD      11 11 11 11 11 00 00 00 00 00 00
//! ```

use crate::rules::Colour;
use crate::rules::line::REACH;

pub(super) const CELL_BITS: u32 = 2;
/// Both bits of a cell.
pub(super) const EDGE: u64 = 0b11;

pub(super) const WITHIN_5: u32 = 0x15_5555;
pub(super) const WITHIN_4: u32 = 0x05_5554;
pub(super) const CENTRE: u32 = 1 << (CELL_BITS * REACH);
pub(super) const BEHIND: u32 = CENTRE - 1;
/// Where the cells ahead of the centre start.
pub(super) const AHEAD_SHIFT: u32 = CELL_BITS * (REACH + 1);
pub(super) const AHEAD: u32 = u32::MAX << AHEAD_SHIFT;

/// A stone's two bits: it stands in the way of the other colour.
#[inline]
pub(super) const fn obstacle(colour: Colour) -> u64 {
    1 << colour.opponent() as u64
}

/// The window of the point at this place. The bits above its eleven cells are not cleared.
#[inline]
pub(super) const fn window_at(line: u64, place: u32) -> u64 {
    line >> (CELL_BITS * place)
}

/// Sets the low bit of each vacant cell. The high bits mean nothing, so the result needs one of the masks.
#[inline]
pub(super) const fn vacant_cells(window: u32) -> u32 {
    !(window | window >> 1)
}

/// The steps from the centre of a window to the cell that has this bit.
#[inline]
pub(super) const fn offset_of(bit: u32) -> i32 {
    (bit / CELL_BITS) as i32 - REACH as i32
}
