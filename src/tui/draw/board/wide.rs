//! The smallest board, with stones that are two cells wide and so fill their points.
//!
//! A point's centre lies between its two cells. The columns are therefore drawn on the first cell's right edge, and the
//! rows by striking the cells through.

use ratatui::style::{Modifier, Style};

use super::Painter;
use crate::activity::settings::Depth;
use crate::rules::{Colour, Point};
use crate::tui::figure::{Figure, Look};
use crate::tui::theme::{Paint, wide_form};
use crate::tutor::Mark;

impl Painter<'_> {
    /// `stones` are Black's glyph and White's.
    pub(super) fn wide_board(&mut self, figure: &Figure, stones: [char; 2]) {
        for (point, look) in &figure.points {
            let is_under_cursor = figure.cursor == Some(*point);
            let (text, style) = match (look.stone, look.mark) {
                (Some(stone), _) => self.wide_stone(stone, look, stones[stone as usize]),
                (None, Some(mark @ Mark::Chance(_))) => (self.theme.wide_sign(mark), self.chance_badge(*point)),
                (None, Some(mark)) => (self.theme.wide_sign(mark), self.badge(Paint::WHITE, look.ink(self.theme))),
                (None, None) if is_under_cursor => ("[]".to_owned(), self.badge(Paint::WHITE, Paint::CURSOR)),
                (None, None) => {
                    self.wide_crossing(*point, look);
                    continue;
                }
            };
            let centre = self.geometry.centre(*point);
            let style = if is_under_cursor && look.text().is_none() {
                style.bg(self.theme.colour(Paint::CURSOR))
            } else {
                style
            };
            self.write(centre.x, centre.y, &text, style);
        }
    }

    /// On a small board the digits of neighbouring points touch, so columns take turns in colour.
    pub(super) fn chance_badge(&self, point: Point) -> Style {
        let is_other = self.geometry.scale == 1 && point.column() % 2 == 1;
        let style = self.badge(Paint::WHITE, if is_other { Paint::OTHER_OPINION } else { Paint::OPINION });
        if is_other { style.add_modifier(Modifier::UNDERLINED) } else { style }
    }

    fn wide_stone(&self, stone: Colour, look: &Look, glyph: char) -> (String, Style) {
        let (body, ink) = look.paints(stone);
        let solid = if stone == Colour::Black { Paint::BLACK } else { Paint::WHITE };
        let is_singled_out =
            look.is_latest || look.mark == Some(Mark::Wrong) || look.shape.is_some_and(|shape| shape % 2 == 1);
        let underline = if is_singled_out { Modifier::UNDERLINED } else { Modifier::empty() };
        if let Some(text) = look.text() {
            let text = match text.chars().collect::<Vec<_>>()[..] {
                [single] => wide_form(single).to_string(),
                [.., tens, units] => format!("{tens}{units}"),
                [] => text,
            };
            let (ink, body) = if look.mark == Some(Mark::Wrong) { (solid, self.theme.wrong()) } else { (ink, body) };
            // Bold black is grey on some terminals.
            let style = if ink == Paint::BLACK { self.style(ink, body) } else { self.badge(ink, body) };
            return (text, style.add_modifier(underline));
        }
        let ground = look.ground(self.theme).unwrap_or(if look.is_latest { Paint::LATEST } else { Paint::WOOD });
        // Where the board is pale, White's ring is drawn in black, as on paper.
        let solid = if self.theme.depth == Depth::Sixteen { Paint::BLACK } else { solid };
        (glyph.to_string(), self.style(solid, ground).add_modifier(underline))
    }

    fn wide_crossing(&mut self, point: Point, look: &Look) {
        let (centre, last) = (self.geometry.centre(point), self.geometry.size.get() - 1);
        let plain = self.style(
            if look.is_star { Paint::LETTERING } else { Paint::GRID },
            if look.is_allowed { Paint::ALLOWED } else { Paint::WOOD },
        );
        let struck_if = |is_struck| if is_struck { plain.add_modifier(Modifier::CROSSED_OUT) } else { plain };
        self.set(centre.x, centre.y, '▕', struck_if(point.column() > 0));
        self.set(centre.x + 1, centre.y, ' ', struck_if(point.column() < last));
    }
}
