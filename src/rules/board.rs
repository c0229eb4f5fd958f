//! Stones on a grid, kept as one bit mask for each line and colour.

use std::fmt;

use thiserror::Error;

use super::line::{REACH, Window};
use super::{Colour, Direction, ParsePointError, Point, Size, parse_points, spell_points};

const SIDE: usize = Size::MAX.get() as usize;
const DIAGONALS: usize = 2 * SIDE - 1;
// Lines are numbered in four blocks: the rows, the columns, the rising diagonals and the falling ones.
const FIRST_COLUMN: usize = SIDE;
const FIRST_RISING: usize = FIRST_COLUMN + SIDE;
const FIRST_FALLING: usize = FIRST_RISING + DIAGONALS;
const LINES: usize = FIRST_FALLING + DIAGONALS;

/// Stones on a square grid, with no rules attached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Each line's stones, moved up by [`REACH`] bits so that a window never starts below bit 0:
    ///
    /// ```text
    /// bit  31 .. 25   24 .................. 5   4 .. 0
    ///      zero       the places 19 down to 0   zero
    /// ```
    lines: [[u32; LINES]; 2],
}

/// Stones that do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Something in a list of stones is not a point.
    #[error(transparent)]
    Syntax(#[from] ParsePointError),
    /// A stone lies beyond the edge.
    #[error("{0} is off the {1} board, which ends at {end}", end = .1.last_point())]
    OffBoard(Point, Size),
    /// A point is given twice.
    #[error("two stones on {0}: remove one of them")]
    Occupied(Point),
    /// No game can reach this position.
    #[error("both colours have a winning row: remove a stone from one of them")]
    TwoWinners,
}

/// The line through a point, and the point's place along it.
#[inline]
const fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (point.column() as usize, point.row() as usize);
    match direction {
        Direction::Horizontal => (row, column as u32),
        Direction::Vertical => (FIRST_COLUMN + column, row as u32),
        Direction::Rising => (FIRST_RISING + column + SIDE - 1 - row, column as u32),
        Direction::Falling => (FIRST_FALLING + column + row, column as u32),
    }
}

impl Board {
    /// An empty board.
    pub const fn new(size: Size) -> Self {
        Self { size, lines: [[0; LINES]; 2] }
    }

    /// A board from two lists of points, such as `"h8 i8"` and `"g8"`.
    pub fn from_lists(size: Size, black: &str, white: &str) -> Result<Self, SetupError> {
        let mut board = Self::new(size);
        for (colour, list) in [(Colour::Black, black), (Colour::White, white)] {
            for point in parse_points(list)? {
                board.place(point, colour)?;
            }
        }
        Ok(board)
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point, if there is one.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Colour> {
        let (line, place) = locate(point, Direction::Vertical);
        Colour::ALL.into_iter().find(|&colour| self.lines[colour as usize][line] >> (place + REACH) & 1 == 1)
    }

    /// Adds a stone to an empty point.
    pub fn place(&mut self, point: Point, colour: Colour) -> Result<(), SetupError> {
        if !self.size.contains(point) {
            return Err(SetupError::OffBoard(point, self.size));
        }
        if self.get(point).is_some() {
            return Err(SetupError::Occupied(point));
        }
        self.toggle(point, colour);
        Ok(())
    }

    /// Takes away the stone on a point and gives its colour.
    pub fn remove(&mut self, point: Point) -> Option<Colour> {
        let colour = self.get(point)?;
        self.toggle(point, colour);
        Some(colour)
    }

    /// The points that hold this colour, in order.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(move |&point| self.get(point) == Some(colour))
    }

    /// A colour's stones as a list that [`Self::from_lists`] reads.
    pub(crate) fn list(&self, colour: Colour) -> String {
        spell_points(&self.stones(colour).collect::<Vec<_>>())
    }

    /// Whether the point is on the board and has no stone.
    #[inline]
    pub(crate) fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    pub(crate) fn vacant_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.get(point).is_none())
    }

    pub(crate) fn count(&self, colour: Colour) -> usize {
        self.lines[colour as usize][..FIRST_COLUMN].iter().map(|row| row.count_ones() as usize).sum()
    }

    pub(crate) fn stone_count(&self) -> usize {
        self.count(Colour::Black) + self.count(Colour::White)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stone_count() == self.size.area()
    }

    /// Adds or removes a stone unchecked: the point must be on the board and not hold the other colour.
    #[inline]
    pub(crate) fn toggle(&mut self, point: Point, colour: Colour) {
        for direction in Direction::ALL {
            let (line, place) = locate(point, direction);
            self.lines[colour as usize][line] ^= 1 << (place + REACH);
        }
    }

    /// The line around a point on the board, as it looks with a stone of this colour there.
    #[inline]
    pub(crate) fn window(&self, point: Point, direction: Direction, colour: Colour) -> Window {
        let (line, place) = locate(point, direction);
        let last = u32::from(self.size.get()) - 1;
        let (column, row) = (u32::from(point.column()), u32::from(point.row()));
        let (behind, ahead) = match direction {
            Direction::Horizontal => (column, last - column),
            Direction::Vertical => (row, last - row),
            Direction::Rising => (column.min(row), last - column.max(row)),
            Direction::Falling => (column.min(last - row), (last - column).min(row)),
        };
        let up_to_last_point = (2 << (REACH + ahead)) - 1;
        let from_first_point = u32::MAX << REACH.saturating_sub(behind);
        let on_board = up_to_last_point & from_first_point;
        let own = self.lines[colour as usize][line] >> place;
        let enemy = self.lines[colour.opponent() as usize][line] >> place;
        Window::new(own, on_board & !(own | enemy))
    }
}

/// Draws the board in ASCII: `X` is Black, `O` is White.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size.get()).rev() {
            write!(f, "\n{:>2}", row + 1)?;
            for point in (0..self.size.get()).filter_map(|column| Point::new(column, row)) {
                f.write_str(match self.get(point) {
                    Some(Colour::Black) => " X",
                    Some(Colour::White) => " O",
                    None => " .",
                })?;
            }
        }
        f.write_str("\n  ")?;
        (b'a'..).take(self.size.get().into()).try_for_each(|letter| write!(f, " {}", char::from(letter)))
    }
}
