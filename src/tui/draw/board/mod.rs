//! The board in text. A point is two cells by one, or at scale n 2n by n.

mod geometry;
mod ruled;
mod wide;

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};

use crate::rules::Point;
use crate::tui::figure::Figure;
use crate::tui::theme::{Paint, Theme};
pub(super) use geometry::Geometry;

pub(super) fn draw(figure: &Figure, geometry: Geometry, theme: Theme, buffer: &mut Buffer) {
    let mut painter = Painter { geometry, theme, buffer };
    painter.buffer.set_style(geometry.area, painter.style(Paint::GRID, Paint::WOOD));
    for point in geometry.size.points() {
        painter.coordinates(point, figure.cursor);
    }
    match theme.wide_stones().filter(|_| geometry.scale == 1) {
        Some(stones) => painter.wide_board(figure, stones),
        None => painter.ruled_board(figure),
    }
}

struct Painter<'a> {
    geometry: Geometry,
    theme: Theme,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    fn style(&self, ink: Paint, ground: Paint) -> Style {
        Style::reset().fg(self.theme.colour(ink)).bg(self.theme.colour(ground))
    }

    /// A style that stands out with or without colours.
    fn badge(&self, ink: Paint, ground: Paint) -> Style {
        self.style(ink, ground).add_modifier(if self.theme.has_colour() { Modifier::BOLD } else { Modifier::REVERSED })
    }

    fn set(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.buffer.set_string(x, y, text, style);
    }

    /// The number or letter that belongs to a point on the left or lower edge. The cursor's stand out.
    fn coordinates(&mut self, point: Point, cursor: Option<Point>) {
        let (area, centre) = (self.geometry.area, self.geometry.centre(point));
        let (plain, lit) = (self.style(Paint::LETTERING, Paint::WOOD), self.badge(Paint::WHITE, Paint::CURSOR));
        if point.column() == 0 {
            let style = if cursor.is_some_and(|cursor| cursor.row() == point.row()) { lit } else { plain };
            self.write(area.x + 1, centre.y, &format!("{:>2}", point.row() + 1), style);
        }
        if point.row() == 0 {
            let style = if cursor.is_some_and(|cursor| cursor.column() == point.column()) { lit } else { plain };
            self.set(centre.x, area.bottom() - 1, point.letter(), style);
        }
    }
}
