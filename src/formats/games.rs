//! What the readers share: the games that they yield, and cutting a text into one piece a game.

use std::iter::once;

use super::{ReadError, Record};

/// One reader's games.
pub(super) type Games = Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>;

pub(super) fn one(game: Result<Record, ReadError>) -> Games {
    Box::new(once(game))
}

/// The text of one game.
pub(super) struct Piece {
    /// The number of its first line in the file, from 1.
    pub(super) first_line: usize,
    pub(super) text: String,
}

/// Cuts a text before each line that starts a game.
/// `starts_game` sees each line that is not blank, and the last such line before it.
pub(super) fn split_games(text: String, starts_game: impl Fn(&str, &str) -> bool) -> impl Iterator<Item = Piece> {
    let (mut offset, mut line_number) = (0, 1);
    std::iter::from_fn(move || {
        let mut start: Option<(usize, usize)> = None;
        let mut previous = "";
        for line in text[offset..].split_inclusive('\n') {
            let content = line.trim();
            if !content.is_empty() {
                if start.is_some() && starts_game(content, previous) {
                    break;
                }
                start.get_or_insert((line_number, offset));
                previous = content;
            }
            offset += line.len();
            line_number += 1;
        }
        let (first_line, first_byte) = start?;
        Some(Piece { first_line, text: text[first_byte..offset].to_owned() })
    })
}
