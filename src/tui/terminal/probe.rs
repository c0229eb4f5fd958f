//! Asks the terminal what it can do. Nothing waits for the replies: each takes effect when it comes, if it does.

use crate::activity::settings::Background;
use crate::tui::environment::Environment;
use crate::tui::picture::{Graphics, Protocol};

/// Kitty's protocol and iTerm2's stretch an image over its cells, so a guess at their size does no harm.
const USUAL_CELL: (u16, u16) = (10, 20);
/// The picture's palette needs this many.
const LEAST_COLOURS: u16 = 256;

/// A font can be changed at any time, and the window then reports a new size.
pub(super) const ASK_CELL_SIZE: &str = "\x1b[16t";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    /// Every terminal gives these, and they are asked for last.
    Attributes {
        has_sixel: bool,
    },
    Kitty,
    Name(String),
    CellSize(u16, u16),
    SixelColours(u16),
    SixelSide(u16),
    Background(Background),
    /// The row and the column, from 1, after a sample has been written at the start of that row.
    Cursor(u16, u16),
}

impl Reply {
    pub(super) fn of_sequence(prefix: Option<u8>, numbers: &[u16], last: u8) -> Option<Self> {
        Some(match (prefix, numbers, last) {
            (Some(b'?'), [_, features @ ..], b'c') => Self::Attributes { has_sixel: features.contains(&4) },
            (Some(b'?'), &[1, 0, count], b'S') => Self::SixelColours(count),
            (Some(b'?'), &[2, 0, width, height], b'S') if width.min(height) > 0 => Self::SixelSide(width.min(height)),
            (None, &[6, height @ 1..=256, width @ 1..=256], b't') => Self::CellSize(width, height),
            (None, &[row, column], b'R') => Self::Cursor(row, column),
            _ => return None,
        })
    }

    /// `kind` is the byte after the opening Esc.
    pub(super) fn of_string(kind: u8, text: &str) -> Option<Self> {
        match kind {
            b'_' => (text.starts_with('G') && text.ends_with(";OK")).then_some(Self::Kitty),
            b'P' => text.strip_prefix(">|").map(|name| Self::Name(name.to_owned())),
            _ => {
                let share = |hex: &str| Some(f32::from(u8::from_str_radix(hex.get(..1)?, 16).ok()?) / 15.0);
                let [red, green, blue] =
                    text.strip_prefix("11;rgb:")?.split('/').map(share).collect::<Option<Vec<_>>>()?[..]
                else {
                    return None;
                };
                let is_light = 0.3 * red + 0.6 * green + 0.1 * blue > 0.5;
                Some(Self::Background(if is_light { Background::Light } else { Background::Dark }))
            }
        }
    }
}

/// What the terminal has said so far.
#[derive(Debug, Default)]
pub(super) struct Probe {
    /// tmux and screen pass no pictures on, and take kitty's query for a window's title.
    is_multiplexed: bool,
    has_kitty: bool,
    has_iterm: bool,
    /// `None` until the last reply has come.
    has_sixel: Option<bool>,
    has_few_colours: bool,
    largest: Option<u32>,
    cell: Option<(u16, u16)>,
}

impl Probe {
    pub(super) fn new() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| !variable(name).is_empty())
            || ["tmux", "screen"].iter().any(|name| variable("TERM").starts_with(name));
        let has_iterm = ["TERM_PROGRAM", "LC_TERMINAL"].into_iter().any(|name| takes_iterm_images(&variable(name)));
        Self { is_multiplexed, has_iterm: has_iterm && !is_multiplexed, ..Self::default() }
    }

    /// They leave samples on the screen, which has to be cleared afterwards.
    pub(super) fn queries(&self, environment: &Environment) -> String {
        let widths = "\x1b[8m\x1b[2;1H●┼\x1b[6n\x1b[3;1H🌑\x1b[6n\x1b[m";
        let pictures = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[>q\x1b[?1;1;0S\x1b[?2;4;0S";
        let background = "\x1b]11;?\x1b\\";
        let parts = [
            (widths, environment.is_utf8),
            (pictures, !self.is_multiplexed),
            (background, true),
            (ASK_CELL_SIZE, true),
            ("\x1b[c", true),
        ];
        parts.into_iter().filter(|&(_, is_asked)| is_asked).map(|(query, _)| query).collect()
    }

    pub(super) const fn is_answered(&self) -> bool {
        self.has_sixel.is_some()
    }

    pub(super) fn take(&mut self, reply: Reply, environment: &mut Environment) {
        match reply {
            Reply::Attributes { has_sixel } => self.has_sixel = Some(has_sixel),
            Reply::Kitty => self.has_kitty = true,
            Reply::Name(name) => self.has_iterm |= takes_iterm_images(&name),
            Reply::CellSize(width, height) => self.cell = Some((width, height)),
            Reply::SixelColours(count) => self.has_few_colours = count < LEAST_COLOURS,
            Reply::SixelSide(side) => self.largest = Some(side.into()),
            Reply::Background(background) => environment.background = Some(background),
            Reply::Cursor(2, column) => environment.has_wide_lines = column > 3,
            Reply::Cursor(3, column) => environment.has_wide_stones &= column == 3,
            Reply::Cursor(..) => {}
        }
        self.conclude(environment);
    }

    /// Also to be called when the window has changed its size.
    pub(super) fn conclude(&self, environment: &mut Environment) {
        let cell = self.cell.or_else(cell_of_window);
        let protocol = match (self.has_iterm, self.has_kitty) {
            // The terminals that know both protocols are better at iTerm2's.
            (true, _) => Protocol::Iterm,
            (_, true) => Protocol::Kitty,
            _ => Protocol::Sixel,
        };
        let is_sixel = protocol == Protocol::Sixel;
        let is_certain = self.is_answered()
            && !self.is_multiplexed
            && (!is_sixel || self.has_sixel == Some(true) && cell.is_some() && !self.has_few_colours);
        let graphics =
            Graphics { protocol, cell: cell.unwrap_or(USUAL_CELL), largest: self.largest.filter(|_| is_sixel) };
        (environment.likeliest_graphics, environment.has_graphics) = (graphics, is_certain);
    }
}

fn takes_iterm_images(name: &str) -> bool {
    ["iTerm", "WezTerm", "mintty"].iter().any(|known| name.starts_with(known))
}

fn cell_of_window() -> Option<(u16, u16)> {
    let window = crossterm::terminal::window_size().ok()?;
    let (width, height) = (window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?);
    ((1..=256).contains(&width) && (1..=256).contains(&height)).then_some((width, height))
}
