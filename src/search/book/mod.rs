//! The opening book: the engine's opinion of the 26 Renju openings, and some even starts for Swap2.
//!
//! It holds positions, not sequences, so it answers under any symmetry and move order.

mod key;
mod line;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

pub(crate) use key::{Images, PositionKey, successors};
pub(crate) use line::BookLine;
use line::ParseLineError;

use super::engine::score::win_chance;
use crate::rules::opening::offer_shape;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Colour, Game, Point, Position, Ruleset, Size};

/// An opening, or a start for Swap2, has so many stones.
pub(crate) const START_STONES: usize = 3;
/// The stones before Black offers fifth moves.
pub(crate) const STONES_BEFORE_OFFERS: usize = 4;

static SHIPPED: LazyLock<Book> = LazyLock::new(|| {
    Book::read(include_str!("../../../puzzles/openings/book.txt")).expect("a test reads the shipped book")
});

/// How many fifth moves Black has to offer. White keeps the worst, so the worth of a Renju opening depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Offers(u8);

impl Offers {
    /// Black plays the fifth move freely.
    pub(crate) const ONE: Self = Self(1);
    /// As in the RIF procedure.
    pub(crate) const TWO: Self = Self(2);
    /// As in Taraguchi-10.
    pub(crate) const MOST: Self = Self(10);

    /// The nearest number that a procedure can ask for.
    pub(crate) fn new(count: u8) -> Self {
        Self(count.clamp(Self::ONE.0, Self::MOST.0))
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }
}

/// The engine's score of a position, for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worth(pub(in crate::search) i32);

impl Worth {
    /// From 1 to 99, since it is never a proof.
    pub(crate) fn percent(self, side: Colour) -> u8 {
        let for_black = (win_chance(self.0) * 100.0).round().clamp(1.0, 99.0) as u8;
        if side == Colour::Black { for_black } else { 100 - for_black }
    }

    pub(in crate::search) const fn score(self, side: Colour) -> i32 {
        if matches!(side, Colour::Black) { self.0 } else { -self.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BookMove {
    pub point: Point,
    /// The point itself, and those that are the same move by symmetry or count as the same offer.
    pub images: Vec<Point>,
    pub worth: Worth,
}

pub(crate) struct Book {
    worths: HashMap<(Ruleset, PositionKey), Worth>,
    swap_starts: Vec<Vec<Point>>,
}

/// Whether Black's fifth move in Renju is due.
pub(crate) fn is_before_offers(position: &Position) -> bool {
    position.rules() == Ruleset::Renju && position.board().stone_count() == STONES_BEFORE_OFFERS
}

impl Book {
    pub(crate) fn shipped() -> &'static Self {
        &SHIPPED
    }

    pub(crate) fn read(text: &str) -> Result<Self, ParseLineError> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines: Vec<BookLine> = lines.map(str::parse).collect::<Result<_, _>>()?;
        let mut worths = HashMap::new();
        for line in &lines {
            let mut images = Images::of(&line.start());
            for (stones, &point) in (1..).zip(line.moves.iter().chain(&line.sequel)) {
                images = images.after(point);
                let (key, worth) = ((line.rules, images.key()), Worth(line.black_score));
                // A position's own score goes before one that a line hands to it in passing.
                if stones == line.moves.len() {
                    worths.insert(key, worth);
                } else if stones >= START_STONES {
                    worths.entry(key).or_insert(worth);
                }
            }
        }
        let is_swap_start = |line: &BookLine| line.rules == Ruleset::ExactFive && line.moves.len() == START_STONES;
        Ok(Self { worths, swap_starts: lines.into_iter().filter(is_swap_start).map(|line| line.moves).collect() })
    }

    /// Three stones each, for exact five.
    pub(crate) fn swap_starts(&self) -> &[Vec<Point>] {
        &self.swap_starts
    }

    /// The stones that carry these first moves on to one of the Swap2 starts, under any symmetry.
    pub(in crate::search) fn towards_swap_start(&self, moves: &[Point]) -> Vec<Point> {
        let turned = |start: &Vec<Point>, symmetry: Symmetry| -> Vec<_> {
            start.iter().map(|&point| symmetry.point(point, Size::STANDARD)).collect()
        };
        let starts = self.swap_starts.iter().flat_map(|start| Symmetry::ALL.map(|symmetry| turned(start, symmetry)));
        starts.filter_map(|start| start.strip_prefix(moves)?.first().copied()).collect()
    }

    pub(crate) fn contains(&self, position: &Position) -> bool {
        self.worths.contains_key(&(position.rules(), Images::of(position).key()))
    }

    /// Before Renju's fifth move it follows from the fifth moves and the number of offers.
    pub(crate) fn worth(&self, position: &Position, offers: Offers) -> Option<Worth> {
        let stored = *self.worths.get(&(position.rules(), Images::of(position).key()))?;
        if position.rules() == Ruleset::Renju && position.board().stone_count() <= STONES_BEFORE_OFFERS {
            return self.main_move(position, offers).map(|main| main.worth);
        }
        Some(stored)
    }

    /// The best for the side to move first. Fifth moves that count as one offer are listed once.
    pub(crate) fn moves(&self, position: &Position, offers: Offers) -> Vec<BookMove> {
        let known = successors(position, |key| self.worths.contains_key(&(position.rules(), key)));
        let book_move = |(_, images): (_, Vec<Point>)| {
            let point = *images.first()?;
            Some(BookMove { point, images, worth: self.worth(&position.after(point), offers)? })
        };
        let mut moves: Vec<_> = known.into_iter().filter_map(book_move).collect();
        moves.sort_by_key(|book_move| -book_move.worth.score(position.to_move()));
        if !is_before_offers(position) {
            return moves;
        }
        let mut offers: Vec<(_, BookMove)> = Vec::new();
        for fifth in moves {
            let shape = offer_shape(position, fifth.point);
            match offers.iter_mut().find(|(known, _)| *known == shape) {
                Some((_, better)) => better.images.extend(fifth.images),
                None => offers.push((shape, fifth)),
            }
        }
        offers.into_iter().map(|(_, fifth)| fifth).collect()
    }

    /// The best move; of fifth moves, the one that White keeps when Black offers the best.
    pub(crate) fn main_move(&self, position: &Position, offers: Offers) -> Option<BookMove> {
        let offered = if is_before_offers(position) { offers } else { Offers::ONE };
        self.moves(position, offers).into_iter().take(offered.get().into()).next_back()
    }

    pub(crate) fn main_line(&self, position: &Position, offers: Offers) -> Vec<Point> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while let Some(BookMove { point, .. }) = self.main_move(&position, offers) {
            position = position.after(point);
            line.push(point);
        }
        line
    }

    /// How many of a game's moves lead to its last position that the book has. `None` if it has none.
    pub(crate) fn moves_within(&self, game: &Game) -> Option<usize> {
        let (rules, mut images) = (game.start().rules(), Images::of(game.start()));
        let later = game.moves().iter().map_while(|turn| turn.point()).map(|point| {
            images = images.after(point);
            images.key()
        });
        let keys: Vec<_> = [Images::of(game.start()).key()].into_iter().chain(later).collect();
        keys.into_iter().rposition(|key| self.worths.contains_key(&(rules, key)))
    }
}
