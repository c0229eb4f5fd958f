//! Stones, shapes and marks, drawn over the empty board.

use tiny_skia::{Color, Pixmap};

use super::canvas::{At, Canvas, colour};
use super::layout::Layout;
use super::wood;
use crate::rules::{Colour, Point};
use crate::tui::figure::{Figure, Look};
use crate::tui::theme::{Paint, Theme};
use crate::tutor::Mark;

// Sizes are in distances between two lines.
const STONE: f32 = 0.475;
const BADGE: f32 = 0.34;
const SHAPE_LINE: f32 = 0.13;

const WHITE: u32 = 0xffffff;
const BLACK: u32 = 0x000000;

struct Painter<'a> {
    canvas: Canvas,
    layout: &'a Layout,
    theme: Theme,
}

pub(super) fn paint(figure: &Figure, layout: &Layout, theme: Theme, empty_board: Pixmap) -> Option<Pixmap> {
    let mut painter = Painter { canvas: Canvas::new(empty_board, layout.pitch)?, layout, theme };
    let points = || figure.points.iter().map(|(point, look)| (layout.centre(*point), look));
    for (at, look) in points() {
        painter.underlay(at, look);
    }
    for (at, look) in points() {
        look.stone.into_iter().for_each(|stone| painter.stone(at, stone, if look.is_ghost { 0.86 } else { 1.0 }));
    }
    for (shape, stones) in figure.shapes.iter().enumerate() {
        painter.shape(shape, stones);
    }
    for (at, look) in points() {
        match look.stone {
            Some(stone) => painter.on_stone(at, stone, look),
            None => painter.on_wood(at, look),
        }
    }
    if let Some(cursor) = figure.cursor {
        painter.cursor(cursor, figure);
    }
    Some(painter.canvas.pixmap)
}

fn solid(paint: Paint) -> Color {
    colour(paint.rgb(), 1.0)
}

impl Painter<'_> {
    fn underlay(&mut self, at: At, look: &Look) {
        if look.stone.is_some() && !look.is_ghost {
            self.canvas.disc(self.canvas.offset(at, 0.04, 0.06), STONE, colour(BLACK, 0.28));
        } else if look.is_allowed {
            self.canvas.disc(at, 0.2, colour(WHITE, 0.7));
        }
    }

    fn stone(&mut self, at: At, stone: Colour, opacity: f32) {
        let shades = if stone == Colour::Black { [0x6c6c6c, 0x202020, 0x060606] } else { [WHITE, 0xf2f2f2, 0xb8b8b8] };
        self.canvas.ball(at, STONE, shades.map(|shade| colour(shade, opacity)));
    }

    /// A line through the stones, with the shape's own sign on each.
    fn shape(&mut self, shape: usize, stones: &[Point]) {
        let (Some(&first), Some(&last)) = (stones.first(), stones.last()) else { return };
        let ink = solid(Paint::of_shape(shape).vivid);
        self.canvas.line(self.layout.centre(first), self.layout.centre(last), SHAPE_LINE, ink);
        for &stone in stones {
            self.shape_sign(self.layout.centre(stone), shape, ink);
        }
    }

    fn shape_sign(&mut self, at: At, shape: usize, ink: Color) {
        match shape % Paint::SHAPE_COUNT {
            0 => self.canvas.disc(at, 0.19, ink),
            1 => self.canvas.polygon(at, &[(-0.18, -0.18), (0.18, -0.18), (0.18, 0.18), (-0.18, 0.18)], ink),
            2 => self.canvas.polygon(at, &[(0.0, -0.27), (0.24, 0.16), (-0.24, 0.16)], ink),
            _ => self.diamond(at, 0.25, ink),
        }
    }

    fn diamond(&mut self, at: At, reach: f32, ink: Color) {
        self.canvas.polygon(at, &[(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)], ink);
    }

    fn on_stone(&mut self, at: At, stone: Colour, look: &Look) {
        let contrast = colour(if stone == Colour::Black { WHITE } else { BLACK }, 1.0);
        let verdict = look.mark.filter(|mark| !matches!(mark, Mark::Shape | Mark::Label(_)));
        let ink = solid(look.ink(self.theme));
        if verdict.is_some() {
            self.canvas.ring(at, STONE + 0.04, 0.11, ink);
        }
        match (look.text(), verdict) {
            (Some(text), _) => {
                if let Some(shape) = look.shape {
                    self.canvas.disc(at, 0.37, solid(Paint::of_shape(shape).vivid));
                    self.canvas.disc(at, 0.31, solid(look.paints(stone).0));
                }
                let height =
                    [0.42, 0.34, 0.25][text.len().clamp(1, 3) - 1] * if look.shape.is_some() { 0.88 } else { 1.0 };
                self.canvas.text(at, &text, height, contrast);
            }
            (None, Some(mark)) => {
                self.canvas.disc(at, 0.27, ink);
                self.sign(at, mark, 0.75);
            }
            (None, None) if look.mark.is_some() && look.shape.is_none() => {
                self.shape_sign(at, 0, solid(Paint::of_shape(0).vivid));
            }
            (None, None) => {}
        }
        if look.is_latest && verdict.is_none() {
            let is_bare = look.mark.is_none() && look.number.is_none();
            self.canvas.ring(at, if is_bare { 0.22 } else { 0.39 }, 0.06, contrast);
        }
    }

    fn on_wood(&mut self, at: At, look: &Look) {
        let (Some(mark), ink) = (look.mark, solid(look.ink(self.theme))) else { return };
        match mark {
            Mark::Key | Mark::Shape => {
                self.diamond(at, 0.33, colour(WHITE, 1.0));
                self.diamond(at, 0.25, ink);
            }
            Mark::Forbidden => self.cross(at, 0.22, 0.14, ink),
            _ => {
                // A badge is square, so that it is never taken for a stone.
                self.canvas.polygon(at, &[(-BADGE, -BADGE), (BADGE, -BADGE), (BADGE, BADGE), (-BADGE, BADGE)], ink);
                self.sign(at, mark, 1.0);
            }
        }
    }

    /// A mark's sign, in white.
    fn sign(&mut self, at: At, mark: Mark, scale: f32) {
        let white = colour(WHITE, 1.0);
        match mark {
            Mark::Right => {
                let tick =
                    [(-0.19, 0.02), (-0.05, 0.17), (0.2, -0.16)].map(|(right, down)| (right * scale, down * scale));
                self.canvas.polyline(at, &tick, 0.1 * scale, white);
            }
            Mark::Wrong | Mark::Forbidden => self.cross(at, 0.16 * scale, 0.1 * scale, white),
            Mark::Chosen | Mark::Key | Mark::Shape => self.diamond(at, 0.18 * scale, white),
            Mark::Chance(percent) => self.canvas.text(at, &percent.to_string(), 0.32 * scale, white),
            Mark::Asked | Mark::Missed | Mark::Obstacle | Mark::Label(_) => {
                self.canvas.text(at, &self.theme.sign(mark).to_string(), 0.44 * scale, white);
            }
        }
    }

    fn cross(&mut self, at: At, reach: f32, width: f32, ink: Color) {
        self.canvas.polyline(at, &[(-reach, -reach), (reach, reach)], width, ink);
        self.canvas.polyline(at, &[(-reach, reach), (reach, -reach)], width, ink);
    }

    /// The stone that would be placed, and its coordinates lit.
    fn cursor(&mut self, point: Point, figure: &Figure) {
        let (at, ink) = (self.layout.centre(point), solid(Paint::CURSOR));
        if figure.look(point).is_some_and(|look| look.stone.is_none() && look.mark.is_none()) {
            self.stone(at, figure.to_move, 0.5);
        }
        self.canvas.ring(at, STONE, 0.06, ink);
        for (at, text) in wood::coordinates(&self.canvas, self.layout, point) {
            self.canvas.disc(at, 0.4, ink);
            self.canvas.text(at, &text, wood::letter_height(self.layout), colour(WHITE, 1.0));
        }
    }
}
