//! The positions of a line as puzzles, which the schedule brings back like any other.

use crate::content::{Entry, PuzzleKey};
use crate::formats::record::turn_from_counts;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Board, Colour, Position, Size, spell_points};
use crate::search::book::Book;
use crate::tutor::{DRILLED_OFFERS, Puzzle, Question, Task};

/// The rules and each colour's stones, as in `renju:g7,h8:h7`. It is the same however the position is turned or was reached.
fn id_of(position: &Position) -> String {
    let spelt = |symmetry: Symmetry| {
        let turned = symmetry.position(position);
        let stones = |colour| spell_points(&turned.board().stones(colour).collect::<Vec<_>>()).replace(' ', ",");
        format!("{}:{}:{}", position.rules().name(), stones(Colour::Black), stones(Colour::White))
    };
    Symmetry::ALL.into_iter().map(spelt).min().unwrap_or_default()
}

fn entry_of(position: Position) -> Entry {
    Entry::new(PuzzleKey::BOOK, Puzzle::new(id_of(&position), Question::new(Task::BookMove, position)))
}

/// The puzzle with this id. `None` if the book has no move there.
pub(in crate::activity) fn entry(id: &str) -> Option<Entry> {
    let id = id.replace(',', " ");
    let [rules, black, white] = id.split(':').collect::<Vec<_>>()[..] else { return None };
    let board = Board::from_lists(Size::STANDARD, black, white).ok()?;
    let to_move = turn_from_counts(&board);
    let position = Position::new(rules.parse().ok()?, board, to_move).ok()?;
    Book::shipped().main_move(&position, DRILLED_OFFERS).map(|_| entry_of(position))
}

/// A position of the book, and each later one of the main line that has a move.
pub(super) fn of_line(position: &Position) -> Vec<Entry> {
    let line = Book::shipped().main_line(position, DRILLED_OFFERS);
    let positions = (0..line.len()).map(|played| position.after_line(&line[..played]));
    positions.filter(|position| Book::shipped().contains(position)).map(entry_of).collect()
}
