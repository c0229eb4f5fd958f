//! A place in the opening book, and the moves that lead on from it.

use std::cmp::Reverse;

use super::drill;
use super::overlay::{Overlay, Tally};
use crate::activity::training::Plan;
use crate::message::Message;
use crate::rules::opening::NamedOpening;
use crate::rules::{Game, IllegalMove, Point, Position, Ruleset, Size};
use crate::search::book::{Book, Images, Offers, STONES_BEFORE_OFFERS, Worth, successors};

/// One of the 26 openings, or a start for Swap2.
pub(crate) struct Start {
    pub title: Message,
    pub game: Game,
    pub worth: Option<Worth>,
}

/// Everything that the book starts from.
pub(crate) fn starts(offers: Offers) -> Vec<Start> {
    let book = Book::shipped();
    let start = |title, rules, moves: &[Point]| {
        let mut game = Game::new(Position::empty(rules, Size::STANDARD));
        moves.iter().try_for_each(|&point| game.play(point.into())).ok()?;
        Some(Start { title, worth: book.worth(game.position(), offers), game })
    };
    let named =
        NamedOpening::all().map(|opening| start(opening.into(), Ruleset::Renju, &opening.moves(Size::STANDARD)));
    let swap = (1..)
        .zip(book.swap_starts())
        .map(|(number, moves)| start(Message::BookSwapStart { number }, Ruleset::ExactFive, moves));
    named.chain(swap).flatten().collect()
}

/// A move that the book has, or the learner's file, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Continuation {
    pub point: Point,
    /// The point itself, and those that are the same move by symmetry.
    pub images: Vec<Point>,
    pub worth: Option<Worth>,
    pub tally: Option<Tally>,
}

pub(crate) struct Explorer {
    pub game: Game,
    pub offers: Offers,
    pub overlay: Option<Overlay>,
}

impl Explorer {
    pub(crate) const fn new(game: Game, offers: Offers) -> Self {
        Self { game, offers, overlay: None }
    }

    pub(crate) fn worth(&self) -> Option<Worth> {
        Book::shipped().worth(self.game.position(), self.offers)
    }

    pub(crate) fn main_line(&self) -> Vec<Point> {
        Book::shipped().main_line(self.game.position(), self.offers)
    }

    /// Whether the number of offers still bears on the position.
    pub(crate) fn are_offers_ahead(&self) -> bool {
        let position = self.game.position();
        position.rules() == Ruleset::Renju && position.board().stone_count() <= STONES_BEFORE_OFFERS
    }

    /// The book's moves, the best first; then the others of the learner's file, the commonest first.
    pub(crate) fn continuations(&self) -> Vec<Continuation> {
        let position = self.game.position();
        let tally_of = |key| self.overlay.as_ref().and_then(|overlay| overlay.tally(key));
        let continuation = |point, images: Vec<Point>| Continuation {
            point,
            images,
            worth: Book::shipped().worth(&position.after(point), self.offers),
            tally: tally_of(Images::of(position).after(point).key()),
        };
        let in_book = Book::shipped().moves(position, self.offers).into_iter();
        let mut all: Vec<_> = in_book.map(|book_move| continuation(book_move.point, book_move.images)).collect();
        let own = successors(position, |key| tally_of(key).is_some()).into_iter();
        let mut own: Vec<_> = own.filter_map(|(_, images)| Some(continuation(*images.first()?, images))).collect();
        own.retain(|own| all.iter().all(|listed| listed.point != own.point));
        own.sort_by_key(|own| Reverse(own.tally.map(|tally| tally.played)));
        all.append(&mut own);
        all
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.game.play(point.into())
    }

    pub(crate) fn back(&mut self) {
        self.game = self.game.up_to(self.game.moves().len().saturating_sub(1));
    }

    /// The book's next move, or where it has none the commonest of the learner's file.
    pub(crate) fn next_move(&self) -> Option<Point> {
        self.main_line().first().copied().or_else(|| Some(self.continuations().first()?.point))
    }

    /// The drill of the main line from here, if there is one.
    pub(crate) fn drill(&self) -> Option<Plan> {
        Some(drill::of_line(self.game.position())).filter(|entries| !entries.is_empty()).map(Plan::Line)
    }
}
