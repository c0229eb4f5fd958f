//! The empty board: wood, lines, star points and coordinates.

use tiny_skia::{ColorU8, Pixmap};

use super::canvas::{At, Canvas, colour};
use super::layout::Layout;
use crate::rules::Point;

/// The shades of the grain. They are few, and run in long streaks, so that the picture is small on the wire.
pub(super) const GRAIN: [u32; 6] = [0xd6a85c, 0xd9ac60, 0xdbaf64, 0xddb268, 0xe0b66d, 0xe2b971];
pub(super) const LINES: u32 = 0x5a3e16;
const LETTER_HEIGHT: f32 = 0.3;
/// In pixels.
const SMALLEST_LETTER: f32 = 8.0;

pub(super) fn empty_board(layout: &Layout) -> Option<Pixmap> {
    let mut canvas = Canvas::new(grain(layout)?, layout.pitch)?;
    let (last, ink) = (layout.size.get() - 1, colour(LINES, 1.0));
    // An odd number of pixels, so that a line covers whole ones.
    let fine = (layout.pitch / 72 * 2 + 1) as f32 / layout.pitch as f32;
    for line in 0..=last {
        let opacity = if line == 0 || line == last { 1.0 } else { 0.62 };
        for (from, to) in [((line, 0), (line, last)), ((0, line), (last, line))] {
            let [from, to] = [Point::new(from.0, from.1)?, Point::new(to.0, to.1)?].map(|point| layout.centre(point));
            canvas.line(from, to, fine, colour(LINES, opacity));
        }
        for (at, text) in coordinates(&canvas, layout, Point::new(line, line)?) {
            canvas.text(at, &text, letter_height(layout), ink);
        }
    }
    for star in layout.size.points().filter(|&point| layout.size.is_star(point)) {
        canvas.disc(layout.centre(star), 0.09, ink);
    }
    Some(canvas.pixmap)
}

pub(super) fn letter_height(layout: &Layout) -> f32 {
    LETTER_HEIGHT.max(SMALLEST_LETTER / layout.pitch as f32)
}

/// The places and the texts of a point's letter and its number.
pub(super) fn coordinates(canvas: &Canvas, layout: &Layout, point: Point) -> [(At, String); 2] {
    const BEYOND_EDGE: f32 = 0.9;
    let at = layout.centre(point);
    let below = canvas.offset(at, 0.0, f32::from(point.row()) + BEYOND_EDGE - 0.06);
    let beside = canvas.offset(at, -f32::from(point.column()) - BEYOND_EDGE, 0.0);
    [(below, point.letter().to_string()), (beside, (point.row() + 1).to_string())]
}

fn grain(layout: &Layout) -> Option<Pixmap> {
    let (width, height) = layout.pixels();
    let mut pixmap = Pixmap::new(width, height)?;
    let shades = GRAIN.map(|rgb| {
        let [_, red, green, blue] = rgb.to_be_bytes();
        ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply()
    });
    // The rings of the tree, cut lengthwise: bands of uneven width that drift a little along the board.
    let drift: Vec<_> =
        (0..width).map(|x| (9.0 * (1.0 + (x as f32 / 310.0).sin()) + x as f32 / 90.0) as usize).collect();
    let ring =
        |y: f32| 3.0 + 1.3 * (y / 37.0).sin() + 0.9 * (y / 5.3 + 2.0 * (y / 23.0).sin()).sin() + 0.7 * (y / 1.7).sin();
    let rows = height as usize + drift.iter().max().unwrap_or(&0);
    let bands: Vec<_> = (0..rows).map(|y| shades[(ring(y as f32) as usize).min(shades.len() - 1)]).collect();
    for (y, row) in pixmap.pixels_mut().chunks_mut(width as usize).enumerate() {
        row.iter_mut().zip(&drift).for_each(|(pixel, drift)| *pixel = bands[y + drift]);
    }
    Some(pixmap)
}
