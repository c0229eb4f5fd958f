//! The positions of a line as puzzles, which the schedule brings back like any other.

use crate::content::{Entry, PuzzleKey};
use crate::formats::moves::parse_moves;
use crate::rules::{Game, Move, Position, Size};
use crate::search::book::{Book, START_STONES};
use crate::tutor::{DRILLED_OFFERS, Puzzle, Question, Task};

/// The puzzle with an id such as `renju:h8h9i9`. `None` if the book has no move there.
pub(in crate::activity) fn entry(id: &str) -> Option<Entry> {
    let (rules, moves) = id.split_once(':')?;
    let mut game = Game::new(Position::empty(rules.parse().ok()?, Size::STANDARD));
    parse_moves(moves).ok()?.into_iter().try_for_each(|turn| game.play(turn)).ok()?;
    Book::shipped().main_move(game.position(), DRILLED_OFFERS)?;
    let question = Question::new(Task::BookMove, game.position().clone());
    Some(Entry::new(PuzzleKey::BOOK, Puzzle::new(id.to_owned(), question)))
}

/// The game's position, and each later one of the book's main line from there.
pub(super) fn of_line(game: &Game) -> Vec<Entry> {
    let ahead = Book::shipped().main_line(game.position(), DRILLED_OFFERS);
    let moves: Vec<Move> = game.moves().iter().copied().chain(ahead.into_iter().map(Move::from)).collect();
    let id = |count: usize| {
        let spelt: String = moves[..count].iter().map(Move::to_string).collect();
        format!("{}:{spelt}", game.start().rules().name())
    };
    (game.moves().len().max(START_STONES)..moves.len()).filter_map(|count| entry(&id(count))).collect()
}
