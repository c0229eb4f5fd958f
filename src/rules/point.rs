//! Board geometry: sizes, points and the four directions.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// The side length of a square board, from 5 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// A board size that is not a whole number from 5 to 20.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("board size {0} is not supported: use a whole number from 5 to 20")]
pub struct SizeError(String);

impl Size {
    /// Whether a board of this size has a dot on the point.
    pub(crate) fn is_star(self, point: Point) -> bool {
        let (side, centre) = (self.get(), self.centre());
        let is_star_line =
            |line: u8| side >= 13 && (line == 3 || line == side - 4) || side == 19 && line == centre.row();
        is_star_line(point.column()) && is_star_line(point.row()) || side % 2 == 1 && point == centre
    }

    /// 15×15, the usual board.
    pub const STANDARD: Self = Self(15);
    pub(crate) const LARGE: Self = Self(19);
    pub(crate) const MAX: Self = Self(20);

    /// Checks a side length.
    pub fn new(side: usize) -> Result<Self, SizeError> {
        match u8::try_from(side) {
            Ok(side @ 5..=20) => Ok(Self(side)),
            _ => Err(SizeError(side.to_string())),
        }
    }

    /// The side length.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Whether the point lies on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// Every point, in the order `a1`, `a2`, …, `b1`, ….
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.0).flat_map(move |column| (0..self.0).map(move |row| Point { column, row }))
    }

    pub(crate) const fn centre(self) -> Point {
        Point { column: self.0 / 2, row: self.0 / 2 }
    }

    /// The upper right corner.
    pub(crate) const fn last_point(self) -> Point {
        Point { column: self.0 - 1, row: self.0 - 1 }
    }

    pub(crate) const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `15`, `15x15` or `15×15`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let error = || SizeError(format!("`{}`", text.escape_debug()));
        let side = match text.split_once(['x', 'X', '×']) {
            Some((width, height)) if width.trim() == height.trim() => width,
            Some(_) => return Err(error()),
            None => text,
        };
        Self::new(side.trim().parse().map_err(|_| error())?)
    }
}

/// An intersection, from `a1` (lower left) to `t20`. The letter `i` is used.
///
/// ```
/// use gomoku_tutor::rules::Point;
///
/// let point: Point = "J10".parse()?;
/// assert_eq!((point.column(), point.row()), (9, 9));
/// assert_eq!(point.to_string(), "j10");
/// # Ok::<(), gomoku_tutor::rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

/// Text that is not a point.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("`{}` is not a point: write a column from a to t and a row from 1 to 20, like h8", .0.escape_debug())]
pub struct ParsePointError(String);

impl Point {
    /// The point in a column and row counted from 0, or `None` beyond the largest board.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        let point = Self { column, row };
        if Size::MAX.contains(point) { Some(point) } else { None }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The point so many columns right and rows up, if it is on the board.
    pub(crate) fn shifted(self, columns: i32, rows: i32, size: Size) -> Option<Self> {
        let point = Self {
            column: u8::try_from(i32::from(self.column) + columns).ok()?,
            row: u8::try_from(i32::from(self.row) + rows).ok()?,
        };
        size.contains(point).then_some(point)
    }

    /// The point so many steps along a direction, if it is on the board.
    pub(crate) fn along(self, direction: Direction, steps: i32, size: Size) -> Option<Self> {
        let (columns, rows) = direction.step();
        self.shifted(columns * steps, rows * steps, size)
    }

    /// Steps between two points when a diagonal step counts as one.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let read = || {
            let (letter, digits) = text.trim().split_at_checked(1)?;
            if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return None;
            }
            let column = letter.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
            Self::new(column, digits.parse::<u8>().ok()?.checked_sub(1)?)
        };
        read().ok_or_else(|| ParsePointError(text.chars().take(24).collect()))
    }
}

/// Reads points that are run together or set apart by spaces, commas or semicolons.
pub(crate) fn parse_points(text: &str) -> Result<Vec<Point>, ParsePointError> {
    let mut points = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '，')) {
        let mut start = 0;
        let mut after_digit = false;
        for (index, character) in word.char_indices() {
            if after_digit && character.is_ascii_alphabetic() {
                points.push(word[start..index].parse()?);
                start = index;
            }
            after_digit = character.is_ascii_digit();
        }
        if start < word.len() {
            points.push(word[start..].parse()?);
        }
    }
    Ok(points)
}

/// Writes points with a space between them.
pub(crate) fn spell_points<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    points.into_iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// From lower left to upper right.
    Rising,
    /// From upper left to lower right.
    Falling,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Rising, Self::Falling];

    /// One step as (columns, rows). Steps go the way that points are ordered.
    pub(crate) const fn step(self) -> (i32, i32) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_take_any_common_separator() {
        let points = parse_points("h8, I9;j10k11\ta1").unwrap();
        assert_eq!(spell_points(&points), "h8 i9 j10 k11 a1");
    }

    #[test]
    fn near_misses_are_not_points() {
        for text in ["", "h", "8", "h0", "h21", "u3", "h+8", "é8", "hh8", "h8.5", "h999"] {
            assert!(text.parse::<Point>().is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_are_square_and_bounded() {
        assert_eq!("19x19".parse(), Ok(Size::LARGE));
        for text in ["4", "21", "15x19", "-1", "big"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
