//! A board ruled with box-drawing characters: small with narrow stones or letters, or large with round stones.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::{Geometry, Painter};
use crate::activity::settings::Depth;
use crate::rules::{Colour, Point};
use crate::tui::draw::chart::eighths;
use crate::tui::figure::{Figure, Look};
use crate::tui::theme::Paint;
use crate::tutor::Mark;

impl Painter<'_> {
    pub(super) fn ruled_board(&mut self, figure: &Figure) {
        let has_round_stones = self.geometry.scale > 1 && !self.theme.has_letter_stones();
        for (point, look) in &figure.points {
            self.grid(*point, look);
        }
        for (point, look) in &figure.points {
            match look.stone {
                Some(stone) if has_round_stones => self.round_stone(*point, stone, look),
                Some(stone) => self.small_stone(*point, stone, look),
                None => self.empty_point(*point, look),
            }
        }
        for (shape, stones) in figure.shapes.iter().enumerate().filter(|_| has_round_stones) {
            self.shape_line(shape, stones, figure);
        }
        if let Some(cursor) = figure.cursor {
            self.brackets(cursor, ['[', ']'], Paint::CURSOR);
        }
    }

    /// The lines from a point to its neighbours.
    fn grid(&mut self, point: Point, look: &Look) {
        let Geometry { size, scale, .. } = self.geometry;
        let (tile, centre) = (self.geometry.tile(point), self.geometry.centre(point));
        let last = size.get() - 1;
        let [is_left, is_right, is_top, is_bottom] =
            [point.column() == 0, point.column() == last, point.row() == last, point.row() == 0];
        let place = |first: bool, last: bool| usize::from(!first) + usize::from(last);
        let joint =
            [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][place(is_top, is_bottom)][place(is_left, is_right)];
        let [across, down, crossing, star] = match (self.theme.ascii, scale) {
            (true, 1) => [' ', ' ', '.', '+'],
            (true, _) => ['-', '|', '+', 'o'],
            (false, _) => ['─', '│', joint, '╋'],
        };
        let mut style = self.style(Paint::GRID, if look.is_allowed { Paint::ALLOWED } else { Paint::WOOD });
        if !self.theme.has_colour() {
            style = style.add_modifier(Modifier::DIM);
        }
        for Position { x, y } in (Rect { width: tile.width + 1, ..tile }).positions() {
            let glyph = match (x == centre.x, y == centre.y) {
                (true, true) if look.is_star => star,
                (true, true) => crossing,
                (true, false) if !(is_top && y < centre.y || is_bottom && y > centre.y) => down,
                (false, true) if !(is_left && x < centre.x || is_right && x > centre.x) => across,
                _ => ' ',
            };
            self.set(x, y, glyph, style);
        }
    }

    fn empty_point(&mut self, point: Point, look: &Look) {
        let (centre, badge) = (self.geometry.centre(point), self.badge(Paint::WHITE, look.ink(self.theme)));
        if let Some(Mark::Chance(percent)) = look.mark {
            let is_spaced = self.geometry.scale > 1;
            let text = if is_spaced { format!("{percent:>2}%") } else { percent.to_string() };
            return self.write(centre.x - u16::from(is_spaced), centre.y, &text, self.chance_badge(point));
        }
        match look.mark.map(|mark| self.theme.sign(mark)) {
            Some(sign) if self.geometry.scale > 1 => self.write(centre.x - 1, centre.y, &format!(" {sign} "), badge),
            Some(sign) => self.set(centre.x, centre.y, sign, badge),
            None if look.is_allowed => {
                let sign = if self.theme.ascii { ':' } else { '▫' };
                self.set(centre.x, centre.y, sign, self.style(Paint::LETTERING, Paint::ALLOWED));
            }
            None => {}
        }
    }

    fn small_stone(&mut self, point: Point, stone: Colour, look: &Look) {
        let (centre, is_spaced) = (self.geometry.centre(point), self.geometry.scale > 1);
        let (body, ink) = look.paints(stone);
        if let Some(text) = look.text() {
            let text = text.get(text.len().saturating_sub(2)..).unwrap_or(&text);
            // Without colours, the stone's letter follows where there is room, and Black's text is bold.
            let (text, style) = match (self.theme.has_colour(), stone) {
                (true, _) => (text.to_owned(), self.badge(ink, body)),
                (false, Colour::Black) => (format!("{text:x<2}"), self.style(ink, body).add_modifier(Modifier::BOLD)),
                (false, Colour::White) => (format!("{text:o<2}"), self.style(ink, body)),
            };
            let style =
                if look.mark.is_some() || look.is_latest { style.add_modifier(Modifier::UNDERLINED) } else { style };
            return self.write(centre.x, centre.y, &text, style);
        }
        let (glyph, solid) = match (stone, self.theme.has_letter_stones(), self.theme.depth) {
            (Colour::Black, true, _) => ('X', Paint::BLACK),
            (Colour::White, true, Depth::Sixteen) => ('O', Paint::BLACK),
            (Colour::White, true, _) => ('O', Paint::WHITE),
            (Colour::Black, false, _) => ('●', Paint::BLACK),
            (Colour::White, false, Depth::Sixteen) => ('○', Paint::BLACK),
            (Colour::White, false, _) => ('◉', Paint::WHITE),
        };
        let style = look.ground(self.theme).map_or(self.style(solid, Paint::WOOD), |ground| self.badge(solid, ground));
        // Bold black is grey on some terminals.
        let is_black = solid == Paint::BLACK && self.theme.has_colour();
        let style = if is_black { style.remove_modifier(Modifier::BOLD) } else { style.add_modifier(Modifier::BOLD) };
        if is_spaced {
            self.write(centre.x - 1, centre.y, &format!("({glyph})"), style);
        } else {
            self.set(centre.x, centre.y, glyph, style);
        }
        if look.is_latest {
            self.brackets(point, if is_spaced { ['>', '<'] } else { ['(', ')'] }, Paint::LETTERING);
        }
    }

    /// Each column of cells is filled, in eighths, to the height that a circle has there.
    fn round_stone(&mut self, point: Point, stone: Colour, look: &Look) {
        let (tile, centre) = (self.geometry.tile(point), self.geometry.centre(point));
        let (body, ink) = look.paints(stone);
        let is_judged = look.mark.is_some_and(|mark| !matches!(mark, Mark::Shape | Mark::Label(_)));
        // In cell widths; a cell is about two of them high.
        let radius = f32::from(self.geometry.scale) - 0.46;
        let middle = f32::from(tile.height) / 2.0;
        for Position { x, y } in tile.positions() {
            let reach = (radius.powi(2) - f32::from(x.abs_diff(centre.x)).powi(2)).max(0.0).sqrt() / 2.0;
            let row = f32::from(y - tile.y);
            let is_upper = row + 0.5 < middle;
            let from_middle = if is_upper { middle - row - 1.0 } else { row - middle };
            match (((reach - from_middle) * 8.0).round().max(0.0) as usize, is_upper) {
                (0, _) => {}
                (8.., _) => self.set(x, y, ' ', self.style(ink, body)),
                (filled, true) => self.set(x, y, eighths(filled), self.style(body, Paint::WOOD)),
                (filled, false) => self.set(x, y, eighths(8 - filled), self.style(Paint::WOOD, body)),
            }
        }
        let sign = match (look.mark, look.shape) {
            (Some(mark), _) if is_judged => Some(self.theme.sign(mark)),
            (_, Some(shape)) => Some(self.theme.shape_sign(shape)),
            (mark, None) => mark.map(|mark| self.theme.sign(mark)),
        };
        let Some(text) = look.text().or(sign.or(look.is_latest.then_some('•')).map(String::from)) else { return };
        let style = match look.mark {
            Some(_) if is_judged => self.badge(Paint::WHITE, look.ink(self.theme)),
            Some(_) => self.style(look.ink_on(stone, self.theme), body).add_modifier(Modifier::BOLD),
            None => self.style(ink, body),
        };
        let text = if is_judged { format!("{text:^3}") } else { text };
        let style = if look.is_latest && text != "•" { style.add_modifier(Modifier::UNDERLINED) } else { style };
        self.write(centre.x - u16::from(text.chars().count() > 2), centre.y, &text, style);
    }

    /// A line in the shape's colour from its first stone to its last, through the gaps between them.
    fn shape_line(&mut self, shape: usize, stones: &[Point], figure: &Figure) {
        let (Some(&first), Some(&last)) = (stones.first(), stones.last()) else { return };
        let (from, to) = (self.geometry.centre(first), self.geometry.centre(last));
        let (across, down) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        let glyph = match (across.signum() * down.signum(), down) {
            (0, 0) => '━',
            (0, _) => '┃',
            (1, _) => '╲',
            _ => '╱',
        };
        let steps = if down == 0 { across.abs() } else { down.abs() };
        for step in 1..steps {
            let at = Position::new(
                (i32::from(from.x) + across * step / steps) as u16,
                (i32::from(from.y) + down * step / steps) as u16,
            );
            let look = self.geometry.point_at(at).and_then(|point| figure.look(point));
            let is_taken = |cell: &&mut ratatui::buffer::Cell| {
                !cell.symbol().chars().all(|symbol| symbol == ' ' || ('─'..='▟').contains(&symbol))
            };
            let (wood, ink) = (self.theme.colour(Paint::WOOD), self.theme.colour(Paint::of_shape(shape).dark));
            let Some(cell) = self.buffer.cell_mut(at).filter(|cell| !is_taken(cell)) else { continue };
            // A cell on a stone's rim is drawn as the stone where the line runs up or down through it.
            let stone = look.and_then(|look| Some((look.stone?, look))).filter(|_| cell.bg != wood || across == 0);
            match stone {
                Some((stone, look)) if across == 0 || cell.symbol() == " " => {
                    let paints = Paint::of_shape(shape);
                    let ink = self.theme.colour(if stone == Colour::Black { paints.light } else { paints.dark });
                    cell.set_char(glyph).set_fg(ink).set_bg(self.theme.colour(look.paints(stone).0));
                }
                _ => drop(cell.set_char(glyph).set_fg(ink).set_bg(wood)),
            }
        }
    }

    /// Brackets on both sides of a point, unless a number stands there.
    fn brackets(&mut self, point: Point, [open, close]: [char; 2], ink: Paint) {
        let (centre, reach) = (self.geometry.centre(point), self.geometry.scale);
        let style = self.style(ink, Paint::WOOD).add_modifier(Modifier::BOLD);
        for (x, glyph) in [(centre.x - reach, open), (centre.x + reach, close)] {
            let cell = self.buffer.cell((x, centre.y));
            if !cell.is_some_and(|cell| cell.symbol().starts_with(|symbol: char| symbol.is_ascii_digit())) {
                self.set(x, centre.y, glyph, style);
            }
        }
    }
}
