//! Colours and symbols for whatever the terminal can show.

use std::borrow::Cow;

use ratatui::style::{Color, Modifier, Style};

use crate::activity::settings::{Background, Depth, Palette, Settings, Stones, Symbols};
use crate::message::Message;
use crate::text::{Language, marked};
use crate::tutor::Mark;

/// What the environment variables say of the terminal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Environment {
    pub depth: Depth,
    pub background: Option<Background>,
    pub is_utf8: bool,
}

impl Environment {
    pub(crate) fn detect() -> Self {
        Self::read(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let depth =
            if variable("NO_COLOR").is_some() || term == "dumb" || term.starts_with("vt") || term.ends_with("-mono") {
                Depth::None
            } else if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
                || term.ends_with("direct")
                || cfg!(windows)
            {
                Depth::True
            } else if term.contains("256") {
                Depth::Indexed
            } else {
                Depth::Sixteen
            };
        let background = match variable("COLORFGBG").and_then(|pair| pair.rsplit(';').next()?.parse::<u8>().ok()) {
            Some(7 | 15) => Some(Background::Light),
            Some(0 | 8) => Some(Background::Dark),
            _ => None,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        Self {
            depth,
            background,
            is_utf8: locale.map_or(cfg!(windows), |locale| locale.to_lowercase().contains("utf")),
        }
    }
}

/// The part that a piece of text plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Quiet,
    Heading,
    Accent,
    Good,
    Bad,
}

/// One colour at each depth: red, green and blue in hex; an index into the 256; one of the 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Paint(u32, u8, Color);

impl Paint {
    pub(super) const WOOD: Self = Self(0xd2a152, 179, Color::Yellow);
    pub(super) const GRID: Self = Self(0x8a642a, 94, Color::DarkGray);
    pub(super) const LETTERING: Self = Self(0x4f3510, 236, Color::Black);
    pub(super) const BLACK: Self = Self(0x121214, 16, Color::Black);
    pub(super) const WHITE: Self = Self(0xffffff, 231, Color::White);
    pub(super) const BLACK_GHOST: Self = Self(0x4a4846, 239, Color::DarkGray);
    pub(super) const WHITE_GHOST: Self = Self(0xeae6dc, 254, Color::Gray);
    pub(super) const ALLOWED: Self = Self(0xf0d092, 222, Color::LightYellow);
    pub(super) const SHAPE: Self = Self(0x4fa3c7, 74, Color::Cyan);
    pub(super) const KEY: Self = Self(0x1f55b0, 25, Color::Blue);
    pub(super) const CURSOR: Self = Self(0x7a1f8f, 54, Color::Magenta);
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    pub depth: Depth,
    /// Where it is unknown, text takes mid tones that read on both.
    background: Option<Background>,
    language: &'static Language,
    colour_blind: bool,
    pub ascii: bool,
    /// Whether even a pack's own letters have to be spelt in ASCII.
    transliterates: bool,
    pub grows: bool,
}

impl Theme {
    pub(super) fn new(settings: Settings, environment: Environment, language: &'static Language) -> Self {
        let ascii = settings.symbols.map_or(!environment.is_utf8, |symbols| symbols == Symbols::Ascii);
        Self {
            depth: settings.colours.unwrap_or(environment.depth),
            background: settings.background.or(environment.background),
            language,
            colour_blind: settings.palette == Palette::ColourBlind,
            ascii,
            transliterates: ascii && !environment.is_utf8,
            grows: settings.stones == Stones::Fit,
        }
    }

    pub(super) fn has_colour(self) -> bool {
        self.depth != Depth::None
    }

    /// Without colours a filled circle would look white on a dark terminal, so stones are then letters too.
    pub(super) fn has_letter_stones(self) -> bool {
        self.ascii || !self.has_colour()
    }

    pub(super) const fn colour(self, paint: Paint) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => paint.2,
            Depth::Indexed => Color::Indexed(paint.1),
            Depth::True => Color::from_u32(paint.0),
        }
    }

    /// The ground for a right answer on the board.
    pub(super) const fn right(self) -> Paint {
        if self.colour_blind { Paint(0x0072b2, 25, Color::Blue) } else { Paint(0x1e823c, 28, Color::Green) }
    }

    /// The ground for a wrong answer or a foul on the board.
    pub(super) const fn wrong(self) -> Paint {
        if self.colour_blind { Paint(0xb84800, 130, Color::Magenta) } else { Paint(0xc6322c, 160, Color::Red) }
    }

    pub(super) fn style(self, tone: Tone) -> Style {
        // For an unknown, a dark and a light background.
        let [unknown, dark, light] = match (tone, self.colour_blind) {
            (Tone::Plain, _) => return Style::new(),
            (Tone::Strong, _) => return Style::new().add_modifier(Modifier::BOLD),
            (Tone::Quiet, _) => [
                Paint(0x808080, 244, Color::Reset),
                Paint(0x9a9a9a, 247, Color::Reset),
                Paint(0x666666, 241, Color::Reset),
            ],
            (Tone::Heading, _) | (Tone::Bad, true) => [
                Paint(0xb87414, 130, Color::Magenta),
                Paint(0xe8b055, 179, Color::Yellow),
                Paint(0x935600, 94, Color::Magenta),
            ],
            (Tone::Accent, _) | (Tone::Good, true) => [
                Paint(0x2f86c8, 32, Color::LightBlue),
                Paint(0x6cb8f0, 75, Color::LightCyan),
                Paint(0x145ca8, 25, Color::Blue),
            ],
            (Tone::Good, false) => [
                Paint(0x2a9648, 29, Color::Green),
                Paint(0x62d07c, 78, Color::LightGreen),
                Paint(0x147232, 28, Color::Green),
            ],
            (Tone::Bad, false) => [
                Paint(0xde4840, 167, Color::Red),
                Paint(0xff7d72, 210, Color::LightRed),
                Paint(0xb8221c, 124, Color::Red),
            ],
        };
        let paint = match self.background {
            None => unknown,
            Some(Background::Dark) => dark,
            Some(Background::Light) => light,
        };
        let style = Style::new().fg(self.colour(paint));
        if matches!(tone, Tone::Quiet | Tone::Accent) { style } else { style.add_modifier(Modifier::BOLD) }
    }

    /// The sign of a mark, so that it is not told by colour alone.
    pub(super) const fn sign(self, mark: Mark) -> char {
        let [unicode, ascii] = match mark {
            Mark::Label(letter) => [letter; 2],
            Mark::Shape | Mark::Key => ['◆', '*'],
            Mark::Obstacle | Mark::Missed => ['!'; 2],
            Mark::Asked => ['?'; 2],
            Mark::Chosen => ['■', '@'],
            Mark::Right => ['✓', 'v'],
            Mark::Wrong => ['✗', '/'],
            Mark::Forbidden => ['×', '#'],
        };
        if self.ascii { ascii } else { unicode }
    }

    /// A message in the language and the symbols in use.
    pub(super) fn say(self, message: &Message) -> String {
        self.text(&self.language.render(message)).into_owned()
    }

    /// The same, with the signs of [`marked`] around its points.
    pub(super) fn say_marked(self, message: &Message) -> String {
        self.text(&self.language.render_marked(message)).into_owned()
    }

    /// The text in the symbols that this terminal has.
    pub(super) fn text(self, text: &str) -> Cow<'_, str> {
        if !self.ascii || text.is_ascii() {
            return text.into();
        }
        let mut plain = String::new();
        for character in text.replace("←→", "Left Right").replace("↑↓", "Up Down").chars() {
            match ASCII_FORMS.iter().find(|(symbols, _)| symbols.contains(character)) {
                Some(&(_, form)) => plain.push(form),
                None if self.transliterates && !marked::is_marker(character) => plain
                    .extend(deunicode::deunicode_char(character).unwrap_or("?").chars().filter(|c| !c.is_control())),
                None => plain.push(character),
            }
        }
        plain.into()
    }
}

/// The tutor's own symbols, each with a stand-in of the same width.
const ASCII_FORMS: [(&str, char); 12] = [
    ("▸›→", '>'),
    ("‹←", '<'),
    ("·─–—", '-'),
    ("×✗", 'x'),
    ("✓", '+'),
    ("•◆★", '*'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("█▇▆▅", '#'),
    ("▄▃", '='),
    ("▂▁…", '.'),
    ("│", '|'),
];

#[cfg(test)]
mod tests {
    use super::*;

    fn environment(variables: &[(&str, &str)]) -> Environment {
        Environment::read(|name| variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string()))
    }

    #[test]
    #[cfg(unix)]
    fn the_environment_decides_depth_and_symbols() {
        assert_eq!(environment(&[("TERM", "xterm")]).depth, Depth::Sixteen);
        assert_eq!(environment(&[("TERM", "xterm-256color")]).depth, Depth::Indexed);
        assert_eq!(environment(&[("COLORTERM", "truecolor")]).depth, Depth::True);
        assert_eq!(environment(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).depth, Depth::None);
        assert_eq!(environment(&[("COLORFGBG", "0;default;15")]).background, Some(Background::Light));
        assert!(environment(&[("LANG", "de_DE.utf8")]).is_utf8);
        assert!(!environment(&[("LANG", "de_DE.UTF-8"), ("LC_ALL", "C")]).is_utf8);
    }

    #[test]
    fn ascii_mode_spells_everything_in_ascii() {
        let theme = Theme::new(Settings::default(), environment(&[("LANG", "C")]), crate::text::english());
        assert_eq!(theme.text("Café ▸ 15×15"), "Cafe > 15x15");
    }
}
