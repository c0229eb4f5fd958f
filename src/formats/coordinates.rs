//! Most formats count rows from the top, and the rules count them from the bottom.

use crate::rules::{Point, Size};

/// The point in a column and a row counted from 0 at the top left.
pub(super) fn point_from_top(column: i64, top: i64, size: Size) -> Option<Point> {
    let row = (size.get() - 1).checked_sub(u8::try_from(top).ok()?)?;
    Point::new(u8::try_from(column).ok()?, row).filter(|&point| size.contains(point))
}

/// A point's row counted from 0 at the top.
pub(super) fn row_from_top(point: Point, size: Size) -> u8 {
    (size.get() - 1).saturating_sub(point.row())
}
