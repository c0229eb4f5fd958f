//! The computer's part in an opening procedure.
//!
//! Before a choice of colours it aims at balance, since the other player would take the better side. Otherwise it
//! plays for the colour that it holds.

use std::cmp::Reverse;

use super::player::Opponent;
use crate::rules::opening::{Action, Ask, Decision, Opening, Procedure, offer_shape};
use crate::rules::{Colour, Point, Position, Ruleset, Size};
use crate::search::Limits;
use crate::search::book::{Book, Offers};
use crate::search::cell::{Cell, CellSet};
use crate::search::engine::{DEFAULT_TIME, SearchOptions};

/// The moves that are compared at one step.
const SHORTLIST: usize = 16;
/// Scores this close are taken as equal, so that openings vary.
const TOLERANCE: i32 = 30;
/// Among the book's openings the choice is wider, so that the learner meets many.
const BOOK_TOLERANCE: i32 = 120;
/// A score from which the other player would surely take the better side.
const UNEVEN: i32 = 250;
/// Where the number is still to be declared.
const USUAL_OFFERS: u8 = 4;

impl Opponent {
    /// The answer to the opening's present step, or `None` once the opening is over.
    pub(crate) fn opening_action(&mut self, opening: &Opening, limits: &Limits) -> Option<Action> {
        let share = self.share_of(limits);
        let point = match opening.step()?.ask {
            Ask::Choose { .. } => return self.decide(opening, &share).map(Action::Choice),
            Ask::Place(..) | Ask::Offer { .. } if let Some(point) = self.book_stone(opening) => Some(point),
            Ask::Place(..) if opening.moves().len() < 2 => self.early_stone(opening),
            Ask::Place(..) if opening.colours_may_change() => self.balancing_stone(opening, &share),
            Ask::Place(..) | Ask::Offer { .. } => {
                let options = SearchOptions {
                    allowed: Some(allowed(opening)),
                    noise: TOLERANCE as u16,
                    seed: self.random.u64(..),
                    play_only_move_at_once: true,
                };
                self.adviser.engine.search(opening.position(), &several(&share), &options).best
            }
            Ask::Keep => self.weakest_offer(opening, limits),
        };
        point.map(Action::Point)
    }

    /// The book's stone: towards an even position while a choice of colours is to come, and otherwise the best.
    fn book_stone(&mut self, opening: &Opening) -> Option<Point> {
        let (book, position, allowed) = (Book::shipped(), opening.position(), opening.allowed_points());
        let is_free_start = matches!(opening.procedure(), Procedure::Swap | Procedure::Swap2);
        if is_free_start && (position.rules(), position.size()) == (Ruleset::ExactFive, Size::STANDARD) {
            // The book's later moves there are the best ones, which would spoil a balance.
            return self.random.choice(book.towards_swap_start(opening.moves()));
        }
        let mut moves = book.moves(position, offers_ahead(opening));
        for book_move in &mut moves {
            book_move.images.retain(|point| allowed.contains(point));
        }
        moves.retain(|book_move| !book_move.images.is_empty());
        let aims_at_balance = opening.colours_may_change();
        let chosen = moves.into_iter().min_by_key(|book_move| {
            let score = book_move.worth.score(position.to_move());
            let loss = if aims_at_balance { score.abs() } else { -score };
            loss + self.random.i32(0..=if aims_at_balance { BOOK_TOLERANCE } else { TOLERANCE })
        })?;
        // The book has only strong moves after the third, and none of them may be even.
        let is_uneven = aims_at_balance && chosen.worth.0.abs() > UNEVEN;
        self.random.choice(chosen.images).filter(|_| !is_uneven)
    }

    /// The offer that is worst for Black. Strong fifth moves are told apart only by a long search, so the time goes
    /// to the better half of the offers, and then to the better half of those.
    fn weakest_offer(&mut self, opening: &Opening, limits: &Limits) -> Option<Point> {
        let mut offers = opening.offers().to_vec();
        let worth = |&offer: &Point| Book::shipped().worth(&opening.position().after(offer), Offers::ONE);
        if offers.iter().all(|offer| worth(offer).is_some()) {
            return offers.into_iter().min_by_key(worth);
        }
        let rounds = offers.len().next_power_of_two().ilog2();
        while offers.len() > 1 {
            let searches = rounds * offers.len() as u32;
            let time = limits.time.unwrap_or(DEFAULT_TIME) / searches;
            let share = self.share_of(limits).time(time);
            offers.sort_by_cached_key(|&offer| self.black_score(&opening.position().after(offer), &share));
            offers.truncate(offers.len().div_ceil(2));
        }
        offers.pop()
    }

    /// The limits for one of the many small searches of a step.
    fn share_of(&self, limits: &Limits) -> Limits {
        const SHARES: u32 = SHORTLIST as u32 + 4;
        const FEWEST_NODES: u64 = 400;
        let nodes = self.level.style().nodes.max(FEWEST_NODES);
        limits
            .clone()
            .threads(1)
            .time(limits.time.unwrap_or(DEFAULT_TIME) / SHARES)
            .nodes(nodes.min(limits.nodes / u64::from(SHARES)))
    }

    fn black_score(&mut self, position: &Position, limits: &Limits) -> i32 {
        let score = self.adviser.engine.analyse(position, limits).score;
        if position.to_move() == Colour::Black { score } else { -score }
    }

    /// The first stone goes anywhere off the rim, and the second near it.
    fn early_stone(&mut self, opening: &Opening) -> Option<Point> {
        let size = opening.position().size();
        let (anchor, reach) = match opening.moves().first() {
            Some(&first) => (first, self.random.u8(1..=2)),
            None => (size.centre(), size.get() / 2 - 2),
        };
        let mut near = opening.allowed_points();
        near.retain(|point| point.distance(anchor) <= reach);
        self.random.choice(near)
    }

    fn balancing_stone(&mut self, opening: &Opening, share: &Limits) -> Option<Point> {
        let position = opening.position();
        let mut points = opening.allowed_points();
        self.random.shuffle(&mut points);
        // Black is usually ahead, so White needs its best moves to draw level and Black its idle ones.
        if position.to_move() == Colour::White {
            points = self.adviser.engine.likely_moves(position, Some(allowed(opening)));
        } else {
            points.sort_by_key(|point| opening.moves().iter().all(|stone| stone.distance(*point) > 4));
        }
        let handicap = if opening.offers_may_follow() { offers_handicap(opening.offers_due()) } else { 0 };
        points.into_iter().take(SHORTLIST).min_by_key(|&point| {
            (self.black_score(&position.after(point), share) - handicap).abs() + self.random.i32(0..=TOLERANCE)
        })
    }

    /// Black's scores after its best fifth moves of different shapes, the best first.
    fn fifth_moves(&mut self, opening: &Opening, share: &Limits) -> Vec<i32> {
        let position = opening.position();
        if Book::shipped().contains(position) {
            return Book::shipped().moves(position, Offers::ONE).iter().map(|fifth| fifth.worth.0).collect();
        }
        let mut points = self.adviser.engine.likely_moves(position, None);
        let mut shapes = std::collections::HashSet::new();
        points.retain(|&point| shapes.insert(offer_shape(position, point)));
        let mut scores: Vec<_> =
            points.into_iter().take(SHORTLIST).map(|point| self.black_score(&position.after(point), share)).collect();
        scores.sort_by_key(|&score| Reverse(score));
        scores
    }

    fn decide(&mut self, opening: &Opening, share: &Limits) -> Option<usize> {
        let before_offers = opening.moves().len() == 4 && opening.offers_may_follow();
        let fifths = if before_offers { self.fifth_moves(opening, share) } else { Vec::new() };
        let by_book = |offers: Option<u8>| {
            let offers = offers.map_or(offers_ahead(opening), Offers::new);
            Book::shipped().worth(opening.position(), offers).map(|worth| worth.0)
        };
        let needs_no_search = before_offers || by_book(None).is_some();
        let plain = if needs_no_search { 0 } else { self.black_score(opening.position(), &several(share)) };
        // White keeps the worst of the offers.
        let for_black = |offers: Option<u8>| match offers {
            _ if let Some(score) = by_book(offers) => score,
            _ if !opening.offers_may_follow() => plain,
            Some(offers) if before_offers => fifths.iter().take(offers.into()).next_back().copied().unwrap_or(0),
            _ => plain - offers_handicap(offers),
        };
        let worth = |decision: Decision| match decision {
            Decision::Take(Colour::Black) => for_black(opening.offers_due()),
            Decision::Take(Colour::White) => -for_black(opening.offers_due()),
            Decision::Declare(offers) => -for_black(Some(offers)).abs(),
            Decision::TenFifths => for_black(decision.offers()),
            // These lead to a balanced position and the other player's choice. Adding two also picks the ground.
            Decision::AddTwo => TOLERANCE,
            Decision::OneFifth(_) => 0,
        };
        let decisions = opening.decisions();
        (0..decisions.len()).max_by_key(|&index| worth(decisions[index]) + self.random.i32(0..=TOLERANCE))
    }
}

/// The offers that Black will have to make, as far as that can be foreseen.
fn offers_ahead(opening: &Opening) -> Offers {
    if opening.offers_may_follow() { Offers::new(opening.offers_due().unwrap_or(USUAL_OFFERS)) } else { Offers::ONE }
}

fn allowed(opening: &Opening) -> CellSet {
    opening.allowed_points().into_iter().map(Cell::from).collect()
}

/// The limits for a step that needs only one search.
fn several(share: &Limits) -> Limits {
    const SHARES: u32 = 8;
    Limits { time: share.time.map(|time| time * SHARES), ..share.clone() }
}

/// A rough price, in score points, of having to offer so many fifth moves, for use before they can be searched.
fn offers_handicap(offers: Option<u8>) -> i32 {
    const PER_DOUBLING: f32 = 110.0;
    (PER_DOUBLING * f32::from(offers.unwrap_or(USUAL_OFFERS)).log2()) as i32
}
