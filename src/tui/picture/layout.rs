//! Where a picture of the board lies on screen, and where its points lie in the picture.

use ratatui::layout::{Position, Rect};

use super::protocol::Protocol;
use crate::rules::{Point, Size};

// The margins beyond the outer lines, in tenths of the distance between two lines.
const LETTERED_MARGIN: u32 = 14;
const BARE_MARGIN: u32 = 8;
/// A larger picture would take long to draw and to send, and be no clearer.
const LARGEST_SIDE: u32 = 2_000;

/// How a terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Graphics {
    pub protocol: Protocol,
    /// The width and the height of a cell, in pixels. Neither is 0.
    pub cell: (u16, u16),
    /// The longest side that it takes.
    pub largest: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Layout {
    pub size: Size,
    pub graphics: Graphics,
    pub area: Rect,
    /// The pixels from one line to the next.
    pub(super) pitch: u32,
}

fn tenths(size: Size) -> u32 {
    10 * (u32::from(size.get()) - 1) + LETTERED_MARGIN + BARE_MARGIN
}

impl Layout {
    /// The largest board within so many cells, at the origin. `None` if some points could not be clicked, because the
    /// mouse is reported by cells and the lines would lie closer together than those.
    pub(in crate::tui) fn fitting(size: Size, graphics: Graphics, width: u16, height: u16) -> Option<Self> {
        let (cell_width, cell_height) = (u32::from(graphics.cell.0), u32::from(graphics.cell.1));
        let largest = graphics.largest.unwrap_or(LARGEST_SIDE).min(LARGEST_SIDE);
        let room = |cells: u16, cell: u32| u32::from(cells).min(largest / cell) * cell;
        let pitch = room(width, cell_width).min(room(height, cell_height)) * 10 / tenths(size);
        let side = (pitch * tenths(size)).div_ceil(10);
        let area =
            Rect::new(0, 0, side.div_ceil(cell_width).try_into().ok()?, side.div_ceil(cell_height).try_into().ok()?);
        (pitch >= cell_width.max(cell_height)).then_some(Self { size, graphics, area, pitch })
    }

    pub(in crate::tui) const fn at(self, x: u16, y: u16) -> Self {
        Self { area: Rect { x, y, ..self.area }, ..self }
    }

    /// The picture's width and height. It covers its cells exactly.
    pub(super) fn pixels(&self) -> (u32, u32) {
        let (width, height) = self.graphics.cell;
        (u32::from(self.area.width) * u32::from(width), u32::from(self.area.height) * u32::from(height))
    }

    /// The middle of the pixel at which a point's lines cross.
    pub(super) fn centre(&self, point: Point) -> (f32, f32) {
        let ((width, height), side) = (self.pixels(), self.pitch * tenths(self.size) / 10);
        let left = (width - side) / 2 + self.pitch * LETTERED_MARGIN / 10;
        let top = (height - side) / 2 + self.pitch * BARE_MARGIN / 10;
        let from_top = self.size.get().saturating_sub(point.row() + 1);
        (
            (left + self.pitch * u32::from(point.column())) as f32 + 0.5,
            (top + self.pitch * u32::from(from_top)) as f32 + 0.5,
        )
    }

    /// The point that is nearest to the middle of a cell.
    pub(in crate::tui) fn point_at(&self, at: Position) -> Option<Point> {
        let (left, bottom) = self.centre(Point::new(0, 0).filter(|_| self.area.contains(at))?);
        let middle = |cells: u16, cell: u16| (f32::from(cells) + 0.5) * f32::from(cell);
        let (x, y) =
            (middle(at.x - self.area.x, self.graphics.cell.0), middle(at.y - self.area.y, self.graphics.cell.1));
        let line = |pixels: f32| u8::try_from((pixels / self.pitch as f32 + 0.5).floor() as i32).ok();
        Point::new(line(x - left)?, line(bottom - y)?).filter(|&point| self.size.contains(point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cell_over_each_point_gives_that_point_at_any_size() {
        let mut boards = 0;
        for (cell, rows, size) in [(10, 20), (7, 15), (17, 37)].into_iter().flat_map(|cell| {
            (16..60).flat_map(move |rows| [Size::STANDARD, Size::LARGE].map(|size| (cell, rows, size)))
        }) {
            let graphics = Graphics { protocol: Protocol::Sixel, cell, largest: None };
            let Some(layout) = Layout::fitting(size, graphics, 200, rows).map(|layout| layout.at(3, 1)) else {
                continue;
            };
            assert!(layout.area.height <= rows);
            for point in size.points() {
                let (x, y) = layout.centre(point);
                assert_eq!(
                    layout.point_at(Position::new(3 + x as u16 / cell.0, 1 + y as u16 / cell.1)),
                    Some(point),
                    "{layout:?}"
                );
            }
            boards += 1;
        }
        assert!(boards > 200);
    }
}
