//! Breaks styled text into lines.

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use crate::message::Message;
use crate::text::marked::{POINT_END, POINT_START};
use crate::tui::theme::{Theme, Tone};

pub(super) type Styled = Vec<(char, Style)>;

/// Paragraphs with their `*stars*` and points in bold, wrapped to a width.
pub(super) fn prose(text: &Message, tone: Tone, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let text = theme.say_marked(text);
    paragraphs(&text).iter().flat_map(|paragraph| lines(&emphasised(paragraph, theme.style(tone)), width)).collect()
}

/// Authors wrap their YAML where they like, so a line break counts only after a sentence or before a list item.
/// An empty paragraph is a blank line.
fn paragraphs(text: &str) -> Vec<String> {
    let is_item = |line: &str| {
        line.starts_with("- ") || line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok())
    };
    let mut paragraphs: Vec<String> = Vec::new();
    let mut after_blank = false;
    for line in text.lines().map(str::trim) {
        match paragraphs.last_mut() {
            _ if line.is_empty() => {}
            Some(last)
                if !after_blank
                    && !is_item(line)
                    && !last.trim_end_matches(['*', '"', ')']).ends_with(['.', '?', '!', ':']) =>
            {
                last.extend([" ", line])
            }
            Some(_) if after_blank || !is_item(line) => paragraphs.extend([String::new(), line.to_owned()]),
            _ => paragraphs.push(line.to_owned()),
        }
        after_blank = line.is_empty();
    }
    paragraphs
}

fn emphasised(text: &str, plain: Style) -> Styled {
    let bold = plain.add_modifier(Modifier::BOLD);
    let pieces: Vec<_> = text.split('*').collect();
    let is_marked_up = pieces.len() % 2 == 1
        && pieces.iter().skip(1).step_by(2).all(|piece| !piece.is_empty() && piece.trim() == *piece);
    let pieces = if is_marked_up { pieces } else { vec![text] };
    let mut styled = Styled::new();
    let mut is_in_point = false;
    for (piece, is_starred) in pieces.into_iter().zip([false, true].into_iter().cycle()) {
        for character in piece.chars() {
            match character {
                POINT_START => is_in_point = true,
                POINT_END => is_in_point = false,
                _ => styled.push((character, if is_starred || is_in_point { bold } else { plain })),
            }
        }
    }
    styled
}

/// Breaks at spaces, and inside a word only when it is longer than a line.
pub(super) fn lines(mut text: &[(char, Style)], width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    loop {
        let mut used = 0;
        let fitting = text.iter().take_while(|(character, _)| {
            used += character.width().unwrap_or(0);
            used <= width
        });
        let fits = fitting.count().max(1);
        if fits >= text.len() {
            lines.push(line(text));
            return lines;
        }
        let space = text[..=fits].iter().rposition(|&(character, _)| character == ' ').filter(|&at| at > 0);
        lines.push(line(&text[..space.unwrap_or(fits)]));
        text = &text[space.map_or(fits, |at| at + 1)..];
    }
}

fn line(text: &[(char, Style)]) -> Line<'static> {
    let span =
        |run: &[(char, Style)]| Span::styled(run.iter().map(|&(character, _)| character).collect::<String>(), run[0].1);
    text.chunk_by(|a, b| a.1 == b.1).map(span).collect()
}
