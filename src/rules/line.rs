//! What one stone makes on one line. Every shape in the rules is decided here.
//!
//! A [`Window`] has one bit for each of the eleven cells around the stone:
//!
//! ```text
//! bit          10  9  8  7  6  5  4  3  2  1  0
//! offset       +5 +4 +3 +2 +1  0 -1 -2 -3 -4 -5
//! CELLS         1  1  1  1  1  1  1  1  1  1  1
//! CENTRE        0  0  0  0  0  1  0  0  0  0  0
//! WITHIN_FOUR   0  1  1  1  1  0  1  1  1  1  0
//! ```

use std::ops::RangeInclusive;

/// Cells seen on each side of the stone: four for a five, and one more to notice a sixth stone.
pub(crate) const REACH: u32 = 5;
const CENTRE: u32 = 1 << REACH;
const CELLS: u32 = (1 << (2 * REACH + 1)) - 1;
/// The cells that can share a five with the centre.
const WITHIN_FOUR: u32 = 0b011_1101_1110;

/// Eleven cells of a line with a stone in the middle. Offsets run from -5 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    own: u32,
    vacant: u32,
}

/// The fours that the middle stone is part of, by the offsets of their completing points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fours {
    None,
    Closed(i32),
    Open(i32, i32),
    /// Two fours on one line, such as `X.XXX.X`.
    Double(i32, i32),
}

impl Fours {
    pub(crate) const fn count(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Closed(_) | Self::Open(..) => 1,
            Self::Double(..) => 2,
        }
    }
}

/// The bit of an offset, or no bit beyond the window.
#[inline]
const fn bit(offset: i32) -> u32 {
    if offset.unsigned_abs() <= REACH { 1 << (offset + REACH as i32) } else { 0 }
}

impl Window {
    /// Bit 5 of each mask is the middle; a cell in neither mask is an enemy stone or off the board.
    #[inline]
    pub(crate) const fn new(own: u32, vacant: u32) -> Self {
        Self { own: own & CELLS | CENTRE, vacant: vacant & CELLS & !CENTRE }
    }

    #[inline]
    pub(crate) const fn is_own(self, offset: i32) -> bool {
        self.own & bit(offset) != 0
    }

    #[inline]
    pub(crate) const fn is_vacant(self, offset: i32) -> bool {
        self.vacant & bit(offset) != 0
    }

    /// Whether the middle stone has two friends near enough to share a five. Without them it makes no three or better.
    #[inline]
    pub(crate) const fn has_two_friends(self) -> bool {
        let friends = self.own & WITHIN_FOUR;
        let all_but_one = friends & friends.wrapping_sub(1);
        all_but_one != 0
    }

    /// The window with one more own stone.
    #[inline]
    pub(crate) const fn with(self, offset: i32) -> Self {
        Self { own: self.own | bit(offset), vacant: self.vacant & !bit(offset) }
    }

    /// The offsets just outside the unbroken row through the middle.
    #[inline]
    pub(crate) const fn ends(self) -> [i32; 2] {
        // Both counts start from the centre, which is moved to the top bit and to the bottom bit.
        let below = (self.own << (u32::BITS - 1 - REACH)).leading_ones();
        let above = (self.own >> REACH).trailing_ones();
        [-(below as i32), above as i32]
    }

    /// The length of the unbroken row through the middle, as far as the window shows it.
    #[inline]
    pub(crate) const fn run(self) -> i32 {
        let [low, high] = self.ends();
        high - low - 1
    }

    #[inline]
    pub(crate) const fn wins(self, exact: bool) -> bool {
        if exact { self.run() == 5 } else { self.run() >= 5 }
    }

    /// A completing point must join the middle stone's row, so only that row's two ends can be one.
    #[inline]
    pub(crate) fn fours(self, exact: bool) -> Fours {
        if self.run() >= 5 {
            return Fours::None;
        }
        let [low, high] = self.ends();
        let completes = |end| self.is_vacant(end) && self.with(end).wins(exact);
        match (completes(low), completes(high)) {
            (true, true) if high - low == 5 => Fours::Open(low, high),
            (true, true) => Fours::Double(low, high),
            (true, false) => Fours::Closed(low),
            (false, true) => Fours::Closed(high),
            (false, false) => Fours::None,
        }
    }

    /// The offsets where one more stone makes an open four. A line that holds a four has none.
    #[inline]
    pub(crate) fn open_four_points(self, exact: bool) -> impl Iterator<Item = i32> {
        let is_three = self.fours(exact) == Fours::None;
        self.ends().into_iter().filter(move |&end| {
            is_three && self.is_vacant(end) && matches!(self.with(end).fours(exact), Fours::Open(..))
        })
    }

    /// The five-point spans through the middle that could still become a winning row.
    pub(crate) fn live_spans(self, exact: bool) -> impl Iterator<Item = RangeInclusive<i32>> {
        (-4..=0).map(|start| start..=start + 4).filter(move |span| {
            span.clone().all(|offset| self.is_own(offset) || self.is_vacant(offset))
                && !(exact && (self.is_own(span.start() - 1) || self.is_own(span.end() + 1)))
        })
    }

    /// The offsets of the own stones in a span.
    pub(crate) fn stones_in(self, span: RangeInclusive<i32>) -> Vec<i32> {
        span.filter(|&offset| self.is_own(offset)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `*` is the middle stone, `X` a friend, `.` vacant; anything else blocks.
    fn window(picture: &str) -> Window {
        let middle = picture.find('*').unwrap() as i32;
        let mask = |wanted| {
            (0..).zip(picture.chars()).filter(|&(_, cell)| cell == wanted).map(|(at, _)| bit(at - middle)).sum()
        };
        Window::new(mask('X'), mask('.'))
    }

    #[test]
    fn two_fours_can_share_a_line() {
        for picture in ["X.X*X.X", "XX.*X.XX", "XXX.*.XXX"] {
            assert_eq!(window(picture).fours(true).count(), 2, "{picture}");
        }
        assert_eq!(window(".XX*X.").fours(true), Fours::Open(-3, 2));
    }

    #[test]
    fn a_point_that_makes_six_completes_nothing_where_five_must_be_exact() {
        assert_eq!(window("X.*XXX.").fours(true), Fours::Closed(4));
        assert_eq!(window("X.*XXX.").fours(false), Fours::Open(-1, 4));
    }

    #[test]
    fn an_open_three_needs_room() {
        let points = |picture, exact| window(picture).open_four_points(exact).collect::<Vec<_>>();
        assert_eq!(points("..X*X..", true), [-2, 2]);
        assert_eq!(points("O.X*X..", true), [2]);
        assert_eq!(points("O.X*X.O", true), [0; 0]);
        assert_eq!(points("X..X*X..X", true), [0; 0]);
        assert_eq!(points("X..X*X..X", false), [-2, 2]);
    }
}
