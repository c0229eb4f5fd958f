//! What the tutor says of an opening, by the book.

use crate::message::Message;
use crate::rules::opening::name_game;
use crate::rules::{Colour, Game, Point, Position, Ruleset};
use crate::search::book::{Book, BookMove, Offers, Worth, is_before_offers};

/// A fifth move is playable if it leaves Black at least this chance, in percent.
const PLAYABLE: u8 = 40;
/// From these chances on a side stands better, and far better.
const BETTER: u8 = 58;
const FAR_BETTER: u8 = 80;

/// The name of a game's opening, and where the game left the book.
pub(crate) fn history(game: &Game) -> Message {
    let named = name_game(game).filter(|_| game.start().rules() == Ruleset::Renju);
    let name = named.map(|opening| Message::GameOpening { name: Message::from(opening).into() });
    let place = Book::shipped().moves_within(game).map(|within| match game.moves().get(within) {
        None => Message::BookWithin,
        Some(&played) if Book::shipped().moves(&game.position_at(within), Offers::ONE).is_empty() => {
            Message::BookEnded { number: within + 1, played }
        }
        Some(&played) => Message::BookLeft { number: within + 1, played },
    });
    Message::from(name).then(place)
}

/// Who stands better.
pub(crate) fn standing(worth: Worth) -> Message {
    let side = if worth.percent(Colour::Black) >= 50 { Colour::Black } else { Colour::White };
    let percent = usize::from(worth.percent(side));
    match worth.percent(side) {
        FAR_BETTER.. => Message::BookFarBetter { side, percent },
        BETTER.. => Message::BookBetter { side, percent },
        _ => Message::BookEven { percent, side },
    }
}

pub(crate) fn playable_count(fifths: &[BookMove]) -> usize {
    fifths.iter().filter(|fifth| fifth.worth.percent(Colour::Black) >= PLAYABLE).count()
}

/// Before the fifth move: how many are playable, and which offer to keep.
pub(crate) fn on_offers(position: &Position, offers: Offers) -> Message {
    let fifths = Book::shipped().moves(position, offers);
    let points: Vec<Point> = fifths.iter().take(offers.get().into()).map(|fifth| fifth.point).collect();
    let Some(&point) = points.last().filter(|_| is_before_offers(position)) else { return Message::Nothing };
    let percent = usize::from(PLAYABLE);
    let playable = match playable_count(&fifths) {
        0 => Message::BookNonePlayable { percent },
        count if count == fifths.len() => Message::BookAllPlayable { count, percent },
        count => Message::BookPlayable { count, percent },
    };
    playable.then((points.len() > 1).then_some(Message::BookKeep { points, point }))
}
