//! Counts the stones in many five-point spans at once, one span for each bit of a word.
//!
//! A [`Star`] packs the four lines through a point into the four 16-bit lanes of a word:
//!
//! ```text
//! bit  63 .. 48   47 .. 32   31 ... 16   15 ...... 0
//!      falling    rising     vertical    horizontal
//!
//! in each lane:
//! bit       15 .. 11   10  9  8  7  6  5  4  3  2  1  0
//! offset    unused     +5 +4 +3 +2 +1  0 -1 -2 -3 -4 -5
//! WINDOWS   0           1  1  1  1  1  1  1  1  1  1  1
//! CENTRES   0           0  0  0  0  0  1  0  0  0  0  0
//! STARTS    0           0  0  0  0  0  1  1  1  1  1  0
//! LANES     0           0  0  0  0  0  0  0  0  0  0  1
//! ```

use crate::rules::Direction;
use crate::rules::line::REACH;
use crate::search::cell::{Cell, bits};

pub(super) const LANE_BITS: u32 = 16;
/// All of the lowest lane.
const LANE: u64 = (1 << LANE_BITS) - 1;
/// Bit 0 of each lane. Multiplying by it copies the lowest lane to all four.
const LANES: u64 = 0x0001_0001_0001_0001;
/// The eleven cells of the lowest lane.
pub(super) const WINDOW: u64 = (1 << (2 * REACH + 1)) - 1;
pub(super) const WINDOWS: u64 = LANES * WINDOW;
const CENTRES: u64 = LANES << REACH;
/// The first cells of the five spans through the centre.
const STARTS: u64 = LANES * 0b11_1110;

/// The spans of a word of cells that could still become a winning row. A span is the bit of its first cell.
#[derive(Clone, Copy)]
pub(super) struct Spans {
    own: u64,
    vacant: u64,
    live: u64,
    /// The binary digits of each span's number of stones.
    digits: [u64; 3],
}

impl Spans {
    /// `free` has the cells that are own or vacant, and `exact` the spans that a sixth stone would spoil.
    #[inline(always)]
    pub(super) const fn new(own: u64, free: u64, exact: u64) -> Self {
        let pairs = free & free >> 1;
        let five_free = pairs & pairs >> 2 & free >> 4;
        let sixth_stone = own << 1 | own >> 5;
        let live = five_free & !(sixth_stone & exact);
        let (low, first_carry) = add(own, own >> 1, own >> 2);
        let (ones, second_carry) = add(low, own >> 3, own >> 4);
        Self { own, vacant: free & !own, live, digits: [ones, first_carry ^ second_carry, first_carry & second_carry] }
    }

    /// The spans with exactly so many stones, from two to five.
    #[inline(always)]
    pub(super) const fn with(&self, stones: u32) -> u64 {
        let [ones, twos, fours] = self.digits;
        let high_digit = if stones < 4 { twos } else { fours };
        let low_digit = if stones % 2 == 1 { ones } else { !ones };
        self.live & high_digit & low_digit
    }

    /// The vacant cells of the spans with exactly so many stones.
    #[inline(always)]
    pub(super) const fn gaps(&self, stones: u32) -> u64 {
        cover(self.with(stones)) & self.vacant
    }

    /// The first of each two neighbouring spans that share all their stones: an open two, three or four.
    #[inline(always)]
    pub(super) const fn open(&self, stones: u32) -> u64 {
        self.with(stones) & self.with(stones) >> 1 & self.vacant
    }

    /// The cells where six unbroken stones start.
    #[inline(always)]
    pub(super) const fn overlines(&self) -> u64 {
        let [ones, _, fours] = self.digits;
        fours & ones & self.own >> 5
    }
}

/// A full adder on each bit: the sums and the carries.
#[inline(always)]
const fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// All the cells of these spans.
#[inline(always)]
const fn cover(spans: u64) -> u64 {
    let pairs = spans | spans << 1;
    pairs | pairs << 2 | spans << 4
}

/// The four lines through a point, with a stone on it: eleven cells in each lane of a word.
#[derive(Clone, Copy)]
pub(super) struct Star {
    pub(super) centre: Cell,
    /// Only the spans through the centre.
    pub(super) spans: Spans,
}

impl Star {
    #[inline(always)]
    pub(super) const fn new(centre: Cell, own: u64, free: u64, exact: u64) -> Self {
        let mut spans = Spans::new(own | CENTRES, free | CENTRES, exact);
        spans.live &= STARTS;
        Self { centre, spans }
    }

    /// The cell of the lowest bit of a mask.
    #[inline(always)]
    pub(super) const fn first(&self, mask: u64) -> Cell {
        cell_of(self.centre, mask.trailing_zeros())
    }

    #[inline(always)]
    pub(super) fn cells(&self, mask: u64) -> impl Iterator<Item = Cell> + use<> {
        cells_around(self.centre, mask)
    }

    #[inline(always)]
    pub(super) const fn is_five(&self) -> bool {
        self.spans.with(5) != 0
    }

    #[inline(always)]
    pub(super) const fn is_four(&self) -> bool {
        self.spans.with(4) != 0
    }

    /// Whether the stone makes an overline or two fours. The two ends of an open four count as one.
    #[inline(always)]
    pub(super) const fn is_plain_foul(&self) -> bool {
        let completions = self.spans.gaps(4);
        self.spans.overlines() != 0 || several(completions & !self.spans.open(4))
    }

    /// Whether two lines have the shape of an open three.
    #[inline(always)]
    pub(super) const fn has_two_threes(&self) -> bool {
        several(lanes(self.spans.open(3)))
    }

    /// For each line with the shape of an open three, the cells that make it an open four.
    pub(super) fn threes(&self) -> impl Iterator<Item = u64> + use<> {
        let open = self.spans.open(3);
        let points = (open << 1 | open << 2 | open << 3 | open << 4) & self.spans.vacant;
        bits(lanes(open)).map(move |lane| points & LANE << lane)
    }

    /// The vacant cells where one more own stone could make or spoil a three or better through the centre.
    pub(super) const fn sensitive(&self) -> u64 {
        let loose = Spans::new(self.spans.own, self.spans.own | self.spans.vacant, 0);
        let [_, twos, fours] = loose.digits;
        let cells = cover(loose.live & STARTS & (twos | fours));
        (cells | cells << 1 | cells >> 1) & self.spans.vacant
    }
}

#[inline(always)]
const fn cell_of(centre: Cell, bit: u32) -> Cell {
    let direction = Direction::ALL[bit as usize / LANE_BITS as usize % 4];
    centre.along(direction, (bit % LANE_BITS) as i32 - REACH as i32)
}

/// The cells of a mask of the star around `centre`.
#[inline(always)]
pub(super) fn cells_around(centre: Cell, mask: u64) -> impl Iterator<Item = Cell> {
    bits(mask).map(move |bit| cell_of(centre, bit))
}

/// Bit 0 of each lane in which the mask has a bit.
#[inline(always)]
const fn lanes(mask: u64) -> u64 {
    // Adding this carries any bit of a lane into its top bit, which is otherwise unused.
    const BELOW_TOPS: u64 = LANES * (LANE >> 1);
    (mask + BELOW_TOPS) >> (LANE_BITS - 1) & LANES
}

/// All of each lane in which the mask has a bit.
#[inline(always)]
pub(super) const fn whole_lanes(mask: u64) -> u64 {
    lanes(mask) * LANE
}

/// In how many lanes the mask has a bit.
#[inline(always)]
pub(super) const fn lane_count(mask: u64) -> u32 {
    // The product has the sum of all four lanes in the highest.
    (lanes(mask).wrapping_mul(LANES) >> (3 * LANE_BITS)) as u32
}

/// Whether the mask has more than one bit.
#[inline(always)]
pub(super) const fn several(mask: u64) -> bool {
    mask & mask.wrapping_sub(1) != 0
}
