//! Where a text board and its points lie on screen.

use ratatui::layout::{Position, Rect};

use crate::activity::settings::Depth;
use crate::rules::{Point, Size};
use crate::tui::theme::Theme;

/// Room for the row numbers.
const LEFT_MARGIN: u16 = 4;

#[derive(Clone, Copy, Debug)]
pub(in crate::tui::draw) struct Geometry {
    pub(super) size: Size,
    pub(super) scale: u16,
    pub(super) area: Rect,
}

impl Geometry {
    /// The scales on offer, largest first. A round stone needs a middle row and one on each side of it, so its scales
    /// are odd. Letters are merely spaced out, and 16 colours have too few greys for large stones.
    pub(in crate::tui::draw) fn scales(theme: Theme) -> &'static [u16] {
        match theme.depth {
            _ if !theme.grows => &[1],
            _ if theme.has_letter_stones() => &[3, 2, 1],
            Depth::None | Depth::Sixteen => &[1],
            Depth::Indexed | Depth::True => &[7, 5, 3, 1],
        }
    }

    /// Width and height, coordinates included.
    pub(in crate::tui::draw) fn extent(size: Size, scale: u16) -> (u16, u16) {
        let side = u16::from(size.get());
        (LEFT_MARGIN + 2 * scale * side + u16::from(scale > 1), scale * side + 1)
    }

    pub(in crate::tui::draw) fn new(size: Size, scale: u16, x: u16, y: u16) -> Self {
        let (width, height) = Self::extent(size, scale);
        Self { size, scale, area: Rect { x, y, width, height } }
    }

    /// The cells that a point's stone can cover.
    pub(super) fn tile(self, point: Point) -> Rect {
        let from_top = u16::from(self.size.get().saturating_sub(point.row() + 1));
        let x = self.area.x + LEFT_MARGIN + 2 * self.scale * u16::from(point.column());
        Rect { x, y: self.area.y + self.scale * from_top, width: 2 * self.scale - 1, height: self.scale }
    }

    /// The cell where a point's lines cross.
    pub(super) fn centre(self, point: Point) -> Position {
        let tile = self.tile(point);
        Position::new(tile.x + self.scale - 1, tile.y + (self.scale - 1) / 2)
    }

    pub(in crate::tui::draw) fn point_at(self, at: Position) -> Option<Point> {
        let column = at.x.checked_sub(self.area.x + LEFT_MARGIN)? / (2 * self.scale);
        let row = u16::from(self.size.get()).checked_sub(at.y.checked_sub(self.area.y)? / self.scale + 1)?;
        Point::new(column.try_into().ok()?, row.try_into().ok()?).filter(|&point| self.size.contains(point))
    }
}
