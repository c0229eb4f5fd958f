//! The lines, words and points that both ends of the protocol write.

use std::io::{BufReader, Read};

use crate::formats::coordinates::row_from_top;
use crate::formats::stream::{Line, Lines};
use crate::rules::{Point, Size};

/// Longer lines are dropped unread.
const MAX_LINE_BYTES: usize = 1 << 16;

/// `x,y` from 0 at the top left.
pub(super) fn spell(point: Point, size: Size) -> String {
    format!("{},{}", point.column(), row_from_top(point, size))
}

/// Integers set apart by commas or spaces, and nothing else.
pub(super) fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|character: char| character == ',' || character.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

/// A line's first word in capitals, and the rest.
pub(super) fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// The trimmed lines of a stream, until it ends or fails.
pub(super) fn read_lines(input: impl Read) -> impl Iterator<Item = String> {
    let lines = Lines::new(BufReader::new(input), MAX_LINE_BYTES).map_while(Result::ok);
    lines.map(|line| match line {
        Line::Bytes(bytes) => String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned(),
        Line::Overlong => "(an overlong line)".to_owned(),
    })
}
