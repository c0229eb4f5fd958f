//! Points as small numbers, sets of them, and the lines that they lie on.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::rules::{Colour, Direction, Point, Size};

const SIDE: usize = Size::MAX.get() as usize;

/// The length of an array indexed by [`Cell::index`]: a power of two, so that indexing needs no check.
pub(crate) const CELLS: usize = 512;
/// The length of an array indexed by the line of [`Cell::locate`].
pub(crate) const LINES: usize = 128;

/// A point as one number, `column * 20 + row`, the same on every size of board. Cells are ordered as points are.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

/// What one step in each [`Direction`] adds to a cell's number.
const STEPS: [i16; 4] = [SIDE as i16, 1, SIDE as i16 + 1, SIDE as i16 - 1];

// Lines are numbered so, and a cell's place along its line is its column, or on a vertical line its row:
//
//   horizontal     0 ..=  19   row
//   vertical      20 ..=  39   VERTICALS + column
//   rising        41 ..=  79   RISING + column - row
//   falling       80 ..= 118   FALLING + column + row
const VERTICALS: usize = SIDE;
const RISING: usize = 3 * SIDE;
const FALLING: usize = 4 * SIDE;

/// By cell and direction: the line, and the place along it.
static PLACES: [[[u8; 2]; 4]; CELLS] = {
    let mut places = [[[0; 2]; 4]; CELLS];
    let mut index = 0;
    while index < SIDE * SIDE {
        let (column, row) = ((index / SIDE) as u8, (index % SIDE) as u8);
        places[index] = [
            [row, column],
            [VERTICALS as u8 + column, row],
            [RISING as u8 + column - row, column],
            [FALLING as u8 + column + row, column],
        ];
        index += 1;
    }
    places
};

/// Where each kind of hash key starts among the numbers given to [`scramble`], so that no two kinds share a key.
/// The stones have the numbers below the first.
pub(crate) mod key_space {
    const BLOCK: u64 = super::CELLS as u64;

    pub(crate) const WHITE_TO_MOVE: u64 = 2 * BLOCK;
    pub(crate) const WHITE_ATTACKS: u64 = 3 * BLOCK;
    /// The solver's ruleset and board size.
    pub(crate) const SOLVER_GAME: u64 = 4 * BLOCK;
    /// A position in which every defence fails, by method and attacker.
    pub(crate) const LOST: u64 = 5 * BLOCK;
    /// What a search by threats asks of a position.
    pub(crate) const GOAL: u64 = 8 * BLOCK;
    /// What a search with a limit on stones asks of a position.
    pub(crate) const WITHIN: u64 = 32 * BLOCK;
    /// Its multiples stand for the engine's rulesets, and the board size is added.
    pub(crate) const ENGINE_GAME: u64 = 1 << 16;
    /// Its multiples are keys that are used once.
    pub(crate) const SALT: u64 = 1 << 32;
}

/// The Zobrist keys, by cell and colour.
static KEYS: [[u64; 2]; CELLS] = {
    let mut keys = [[0; 2]; CELLS];
    let mut stone = 0;
    while stone < 2 * CELLS {
        keys[stone / 2][stone % 2] = scramble(stone as u64);
        stone += 1;
    }
    keys
};

/// A well-mixed hash key for a small number: SplitMix64. See [`key_space`] for the numbers that are taken.
pub(crate) const fn scramble(number: u64) -> u64 {
    let mut key = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

impl Cell {
    /// The inverse of [`Self::index`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline]
    pub(crate) const fn point(self) -> Point {
        match Point::new((self.0 / SIDE as u16) as u8, (self.0 % SIDE as u16) as u8) {
            Some(point) => point,
            None => Size::MAX.last_point(),
        }
    }

    /// The cell so many steps away. The caller must know that it is on the board.
    #[inline]
    pub(crate) const fn along(self, direction: Direction, steps: i32) -> Self {
        Self(self.0.wrapping_add_signed(STEPS[direction as usize] * steps as i16))
    }

    /// The line through the cell, and the cell's place along it, from 0 to 19.
    #[inline]
    pub(crate) fn locate(self, direction: Direction) -> (usize, u32) {
        let [line, place] = PLACES[self.index()][direction as usize];
        (usize::from(line) % LINES, place.into())
    }

    /// The inverse of [`Self::locate`].
    #[inline]
    pub(crate) const fn at(line: usize, place: u32) -> Self {
        let place = place as usize;
        Self::from_index(match line / SIDE {
            0 => place * SIDE + line,
            1 => (line - VERTICALS) * SIDE + place,
            2 | 3 => place * (SIDE + 1) + RISING - line,
            _ => place * (SIDE - 1) + line - FALLING,
        })
    }

    /// The Zobrist key of a stone here.
    #[inline]
    pub(crate) fn key(self, colour: Colour) -> u64 {
        KEYS[self.index()][colour as usize]
    }
}

impl From<Point> for Cell {
    #[inline]
    fn from(point: Point) -> Self {
        Self(u16::from(point.column()) * SIDE as u16 + u16::from(point.row()))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.point().fmt(f)
    }
}

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = CELLS / WORD_BITS;

/// A set of cells, which iterates in order. Cell `n` is bit `n % 64` of word `n / 64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(crate) const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / WORD_BITS] >> (cell.index() % WORD_BITS) & 1 == 1
    }

    #[inline]
    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] |= 1 << (cell.index() % WORD_BITS);
    }

    #[inline]
    pub(crate) const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] &= !(1 << (cell.index() % WORD_BITS));
    }

    #[inline]
    pub(crate) const fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] ^= 1 << (cell.index() % WORD_BITS);
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Cell::from_index(word * WORD_BITS + self.0[word].trailing_zeros() as usize))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        Cells { bits: self.0[0], word: 0, set: self }
    }
}

/// The cells of a [`CellSet`].
pub(crate) struct Cells {
    set: CellSet,
    word: usize,
    bits: u64,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.set.0.get(self.word)?;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(self.word * WORD_BITS + bit))
    }
}

/// The places of the set bits of a mask, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}
