//! What a stone would make on each line, and what its four lines add up to.

use std::sync::LazyLock;

use super::line_word::{AHEAD_SHIFT, BEHIND, CELL_BITS, EDGE};
use crate::rules::Direction;
use crate::rules::line::{Fours, REACH, Window};

/// What a stone on a vacant point would make on one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// No winning row can ever pass through the point.
    Dead,
    /// Six or more, where only five wins.
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two points make it an open three.
    OpenTwo,
    /// Three points make it an open three.
    WideTwo,
    /// Four or more points make it an open three.
    WidestTwo,
    ClosedThree,
    /// One point makes it an open four.
    OpenThree,
    /// Two points make it an open four.
    WideThree,
    ClosedFour,
    OpenFour,
    /// Two fours on the one line.
    DoubleFour,
    /// A winning row.
    Five,
}

impl Pattern {
    pub(crate) const COUNT: usize = 15;
    /// Padded to sixteen, so that any four bits index it.
    const BY_BITS: [Self; 16] = [
        Self::Dead,
        Self::Overline,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::WidestTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::ClosedFour,
        Self::OpenFour,
        Self::DoubleFour,
        Self::Five,
        Self::Dead,
    ];

    #[inline]
    pub(crate) const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    #[inline]
    pub(crate) const fn is_open_two(self) -> bool {
        matches!(self, Self::OpenTwo | Self::WideTwo | Self::WidestTwo)
    }

    /// Fours and better come from the rules; a lesser pattern is named after what one more stone makes of it.
    fn derive(window: Window, exact: bool, grown: impl Fn(i32) -> Self) -> Self {
        match window.fours(exact) {
            _ if window.wins(exact) => return Self::Five,
            _ if window.run() > 5 => return Self::Overline,
            Fours::Double(..) => return Self::DoubleFour,
            Fours::Open(..) => return Self::OpenFour,
            Fours::Closed(_) => return Self::ClosedFour,
            Fours::None => {}
        }
        let (mut best, mut open_threes) = (Self::Dead, 0);
        for next in (-4..=4).filter(|&offset| window.is_vacant(offset)).map(grown) {
            best = best.max(next);
            open_threes += u32::from(next.is_open_three());
        }
        match (window.open_four_points(exact).count(), open_threes) {
            (2, _) => Self::WideThree,
            (1, _) => Self::OpenThree,
            _ if best >= Self::ClosedFour => Self::ClosedThree,
            (_, 4..) => Self::WidestTwo,
            (_, 3) => Self::WideTwo,
            (_, 1..) => Self::OpenTwo,
            _ if best == Self::ClosedThree => Self::ClosedTwo,
            _ if best.is_open_two() => Self::OpenOne,
            _ if best == Self::ClosedTwo => Self::ClosedOne,
            _ => Self::Dead,
        }
    }
}

/// The four patterns of a point for one colour, four bits each. An occupied point has four dead ones.
///
/// ```text
/// bit  15 .. 12   11 .. 8   7 .... 4   3 ...... 0
///      falling    rising    vertical   horizontal
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Patterns(u16);

impl Patterns {
    const BITS: u16 = 4;
    const MASK: u16 = (1 << Self::BITS) - 1;

    /// The length of an array indexed by [`Self::index`].
    pub(crate) const COUNT: usize = 1 << 16;

    /// The inverse of [`Self::index`].
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn get(self, direction: Direction) -> Pattern {
        Pattern::BY_BITS[(self.0 >> (Self::BITS * direction as u16) & Self::MASK) as usize]
    }

    /// Whether any of the four is a two or better, which are those with one of their two high bits set.
    #[inline(always)]
    pub(crate) const fn has_two_or_more(self) -> bool {
        const { assert!(Pattern::ClosedTwo as u16 == 0b0100) };
        self.0 & 0xcccc != 0
    }

    #[inline]
    pub(crate) fn all(self) -> [Pattern; 4] {
        Direction::ALL.map(|direction| self.get(direction))
    }

    #[inline]
    pub(super) const fn with(self, direction: Direction, pattern: Pattern) -> Self {
        let shift = Self::BITS * direction as u16;
        Self(self.0 & !(Self::MASK << shift) | (pattern as u16) << shift)
    }
}

/// What a stone's four patterns add up to, weakest first.
///
/// Threes are taken at face value, so for Black in Renju any class that can hold two of them may be forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    Nothing,
    /// An overline or a double-four by Black in Renju.
    Foul,
    OpenTwo,
    ClosedThree,
    DoubleTwo,
    /// A closed three with an open two or another closed three.
    ClosedThreePlus,
    OpenThree,
    /// An open three with an open two or a closed three.
    OpenThreePlus,
    DoubleThree,
    Four,
    /// A closed four with an open two or a closed three.
    FourPlus,
    FourThree,
    /// An open four, or a double-four where that is legal.
    OpenFour,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = 14;

    fn derive(patterns: [Pattern; 4], restricted: bool) -> Self {
        let count = |test: fn(Pattern) -> bool| patterns.into_iter().filter(|&pattern| test(pattern)).count();
        let fours = count(|p| p >= Pattern::ClosedFour) + count(|p| p == Pattern::DoubleFour);
        let threes = count(Pattern::is_open_three);
        let closed_threes = count(|p| p == Pattern::ClosedThree);
        let lesser = closed_threes + count(Pattern::is_open_two);
        match (fours, threes, lesser) {
            _ if patterns.contains(&Pattern::Five) => Self::Five,
            _ if restricted && (fours > 1 || patterns.contains(&Pattern::Overline)) => Self::Foul,
            _ if fours > 1 || patterns.contains(&Pattern::OpenFour) => Self::OpenFour,
            (1, 1.., _) => Self::FourThree,
            (1, 0, 1..) => Self::FourPlus,
            (1, 0, 0) => Self::Four,
            (_, 2.., _) => Self::DoubleThree,
            (_, 1, 1..) => Self::OpenThreePlus,
            (_, 1, 0) => Self::OpenThree,
            (_, _, 2..) if closed_threes > 0 => Self::ClosedThreePlus,
            (_, _, 2..) => Self::DoubleTwo,
            (_, _, 1) if closed_threes > 0 => Self::ClosedThree,
            (_, _, 1) => Self::OpenTwo,
            _ => Self::Nothing,
        }
    }
}

/// Nothing behind the first obstacle matters, so the five cells on one side of a point come down to an *arm*:
/// a bit for each cell up to the obstacle, nearest first and set for an own stone, then a closing 1.
///
/// ```text
/// going outwards from the point    X . X O      . . . . .    O
/// the arm                          0b1_101      0b1_00000    0b1
/// ```
const ARMS: usize = 2 << REACH;

/// The lookups from line words to patterns and threats.
pub(super) struct PatternTables {
    /// Each colour's arm for the five cells behind a point, and for the five ahead.
    arms: [[[u8; 2]; 1 << (CELL_BITS * REACH)]; 2],
    /// By whether five must be exact, then by the two arms.
    patterns: [[Pattern; ARMS * ARMS]; 2],
    /// By whether the colour is restricted.
    threats: [[Threat; Patterns::COUNT]; 2],
}

pub(super) static TABLES: LazyLock<Box<PatternTables>> = LazyLock::new(PatternTables::build);

impl PatternTables {
    fn build() -> Box<Self> {
        let mut tables = Box::new(Self {
            arms: [false, true].map(|ahead| std::array::from_fn(|word| [0, 1].map(|colour| arm(word, colour, ahead)))),
            patterns: [false, true].map(pattern_table),
            threats: [[Threat::Nothing; Patterns::COUNT]; 2],
        });
        for (threats, restricted) in tables.threats.iter_mut().zip([false, true]) {
            for index in 0..Patterns::COUNT {
                // The order of the lines does not matter, so most entries repeat an earlier one.
                let lines = index as u16;
                let earlier = usize::from(lines.rotate_left(4).min(lines.rotate_left(8)).min(lines.rotate_left(12)));
                threats[index] = if earlier < index {
                    threats[earlier]
                } else {
                    Threat::derive(Patterns::from_index(index).all(), restricted)
                };
            }
        }
        tables
    }

    /// Both colours' patterns for the centre of a window.
    #[inline]
    pub(super) fn patterns(&self, window: u64, exact: [bool; 2]) -> [Pattern; 2] {
        let behind = self.arms[0][window as usize & BEHIND as usize];
        let ahead = self.arms[1][(window >> AHEAD_SHIFT) as usize & BEHIND as usize];
        let pattern = |colour: usize| {
            let index = usize::from(behind[colour]) * ARMS + usize::from(ahead[colour]);
            self.patterns[usize::from(exact[colour])][index % (ARMS * ARMS)]
        };
        [pattern(0), pattern(1)]
    }

    #[inline]
    pub(super) fn threat(&self, patterns: Patterns, restricted: bool) -> Threat {
        self.threats[usize::from(restricted)][patterns.index()]
    }
}

/// The arm of five cells of a line word, which lie either ahead of the point or behind it.
fn arm(word: usize, colour: u32, ahead: bool) -> u8 {
    let mut arm = 0;
    for step in 0..REACH {
        let place = if ahead { step } else { REACH - 1 - step };
        let cell = word >> (CELL_BITS * place) & EDGE as usize;
        let is_obstacle = cell >> colour & 1 == 1;
        if is_obstacle {
            return arm | 1 << step;
        }
        arm |= u8::from(cell != 0) << step;
    }
    arm | 1 << REACH
}

fn pattern_table(exact: bool) -> [Pattern; ARMS * ARMS] {
    let mut table = [Pattern::Dead; ARMS * ARMS];
    let mirrored = |mask: u32| mask.reverse_bits() >> (u32::BITS - REACH);
    // The cells of an arm: all the bits below its closing 1.
    let room = |arm: u32| (1 << arm.ilog2()) - 1;
    // One more stone gives a higher index, so going down meets every grown pattern first.
    for behind in (1..ARMS as u32).rev() {
        for ahead in (1..ARMS as u32).rev() {
            let own = mirrored(behind & room(behind)) | (ahead & room(ahead)) << (REACH + 1);
            let free = mirrored(room(behind)) | room(ahead) << (REACH + 1);
            let window = Window::new(own, free & !own);
            let index = behind as usize * ARMS + ahead as usize;
            let grown = |offset: i32| {
                let stone = 1 << (offset.abs() - 1);
                table[if offset < 0 { index + stone * ARMS } else { index + stone }]
            };
            table[index] = Pattern::derive(window, exact, grown);
        }
    }
    table
}
