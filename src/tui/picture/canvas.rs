//! A pen for the picture, which measures in distances between two lines of the board.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, Paint, Path, PathBuilder, Pixmap, RadialGradient, Shader, SpreadMode,
    Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

/// A place in the picture, in pixels.
pub(super) type At = (f32, f32);

pub(super) struct Canvas {
    pub pixmap: Pixmap,
    pitch: f32,
    face: Face<'static>,
}

pub(super) fn colour(rgb: u32, opacity: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

fn paint(shader: Shader<'static>) -> Paint<'static> {
    Paint { shader, ..Paint::default() }
}

impl Canvas {
    pub(super) fn new(pixmap: Pixmap, pitch: u32) -> Option<Self> {
        Some(Self { pixmap, pitch: pitch as f32, face: Face::parse(dejavu::sans::bold(), 0).ok()? })
    }

    pub(super) fn offset(&self, (x, y): At, right: f32, down: f32) -> At {
        (x + right * self.pitch, y + down * self.pitch)
    }

    fn fill(&mut self, path: Option<Path>, shader: Shader<'static>, transform: Transform) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(shader), FillRule::Winding, transform, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, ink: Color) {
        let stroke = Stroke { width: (width * self.pitch).max(1.0), line_cap: LineCap::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(Shader::SolidColor(ink)), &stroke, Transform::identity(), None);
        }
    }

    fn circle(&self, (x, y): At, radius: f32) -> Option<Path> {
        PathBuilder::from_circle(x, y, radius * self.pitch)
    }

    /// Corners that are given from a place.
    fn outline(&self, at: At, corners: &[(f32, f32)]) -> Option<Path> {
        let mut path = PathBuilder::new();
        for (index, &(right, down)) in corners.iter().enumerate() {
            let (x, y) = self.offset(at, right, down);
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.finish()
    }

    pub(super) fn disc(&mut self, at: At, radius: f32, ink: Color) {
        self.fill(self.circle(at, radius), Shader::SolidColor(ink), Transform::identity());
    }

    pub(super) fn ring(&mut self, at: At, radius: f32, width: f32, ink: Color) {
        self.stroke(self.circle(at, radius), width, ink);
    }

    /// A disc that is lit from the upper left, with its colours from the highlight to the shade.
    pub(super) fn ball(&mut self, at: At, radius: f32, [light, body, shade]: [Color; 3]) {
        let highlight = self.offset(at, -0.35 * radius, -0.4 * radius);
        let centre = tiny_skia::Point::from_xy(highlight.0, highlight.1);
        let stops = vec![GradientStop::new(0.0, light), GradientStop::new(0.5, body), GradientStop::new(1.0, shade)];
        let reach = 1.55 * radius * self.pitch;
        let shader = RadialGradient::new(centre, 0.0, centre, reach, stops, SpreadMode::Pad, Transform::identity());
        self.fill(self.circle(at, radius), shader.unwrap_or(Shader::SolidColor(body)), Transform::identity());
    }

    pub(super) fn polygon(&mut self, at: At, corners: &[(f32, f32)], ink: Color) {
        self.fill(self.outline(at, corners), Shader::SolidColor(ink), Transform::identity());
    }

    pub(super) fn polyline(&mut self, at: At, corners: &[(f32, f32)], width: f32, ink: Color) {
        self.stroke(self.outline(at, corners), width, ink);
    }

    pub(super) fn line(&mut self, from: At, to: At, width: f32, ink: Color) {
        self.polyline(from, &[(0.0, 0.0), ((to.0 - from.0) / self.pitch, (to.1 - from.1) / self.pitch)], width, ink);
    }

    /// Text that is centred on a place, with digits so high.
    pub(super) fn text(&mut self, (x, y): At, text: &str, height: f32, ink: Color) {
        let digit_height = 0.73 * f32::from(self.face.units_per_em());
        let mut glyphs = Glyphs { path: PathBuilder::new(), left: 0.0 };
        for glyph in text.chars().filter_map(|letter| self.face.glyph_index(letter)) {
            self.face.outline_glyph(glyph, &mut glyphs);
            glyphs.left += 0.92 * f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let (scale, width) = (height * self.pitch / digit_height, glyphs.left + 0.075 * digit_height);
        let baseline = (y + height * self.pitch / 2.0).round();
        let transform = Transform::from_row(scale, 0.0, 0.0, -scale, x - width * scale / 2.0, baseline);
        self.fill(glyphs.path.finish(), Shader::SolidColor(ink), transform);
    }
}

/// The outlines of a row of glyphs.
struct Glyphs {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Glyphs {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
