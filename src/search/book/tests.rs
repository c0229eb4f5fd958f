use super::*;
use crate::rules::opening::NamedOpening;
use crate::rules::{parse_points, spell_points};

const SMALL: &str = "# A comment.
renju h8 h9 i9 g7 i7 | 400 | i8 j8
renju h8 h9 i9 g7 j8 | 100 |
renju h8 h9 i9 g7 k9 | -300 |
renju h8 h9 i9 j10 i8 | 200 |
renju h8 h9 i9 j10 i7 | 180 |
exact-five b2 c5 e3 | 10 | f5
";

fn renju(moves: &str) -> Position {
    Position::empty(Ruleset::Renju, Size::STANDARD).after_line(&parse_points(moves).unwrap())
}

fn opening(name: &str) -> Position {
    let opening = NamedOpening::all().find(|opening| opening.name == name).unwrap();
    renju(&spell_points(&opening.moves(Size::STANDARD)))
}

#[test]
fn the_number_of_offers_decides_the_fourth_move_and_the_worth() {
    let book = Book::read(SMALL).unwrap();
    let at = |offers| {
        let (position, offers) = (renju("h8 h9 i9"), Offers::new(offers));
        (spell_points(&book.main_line(&position, offers)), book.worth(&position, offers).unwrap().0)
    };
    assert_eq!(at(1), ("j10 i8".to_owned(), 200));
    assert_eq!(at(2), ("g7 j8".to_owned(), 100));
    assert_eq!(at(3), ("g7 k9".to_owned(), -300));
}

#[test]
fn a_position_is_found_under_every_symmetry_and_move_order() {
    let book = Book::read(SMALL).unwrap();
    for symmetry in Symmetry::ALL {
        let position = symmetry.position(&renju("i7 g7 h8 h9 i9"));
        let line = parse_points("i8 j8").unwrap().into_iter().map(|point| symmetry.point(point, Size::STANDARD));
        assert_eq!(book.main_line(&position, Offers::TWO), line.collect::<Vec<_>>());
        assert!(!book.contains(&position.with_rules(Ruleset::Freestyle)) && !book.contains(&position.passed()));
    }
}

#[test]
fn a_game_leaves_the_book_after_its_last_known_position() {
    let (book, mut game) = (Book::read(SMALL).unwrap(), Game::new(renju("")));
    let within = parse_points("h8 h9 i9 i8 i7 g7 j8 a1").unwrap().into_iter().map(|point| {
        game.play(point.into()).unwrap();
        book.moves_within(&game)
    });
    assert_eq!(within.collect::<Vec<_>>(), [None, None, Some(3), Some(3), Some(3), Some(6), Some(7), Some(7)]);
}

#[test]
fn a_swap_start_is_built_stone_by_stone_under_any_symmetry() {
    let book = Book::read(SMALL).unwrap();
    let next = |moves| spell_points(&book.towards_swap_start(&parse_points(moves).unwrap()));
    assert_eq!((next("n2"), next("n2 m5"), next("n2 m5 k3")), ("m5 k3".to_owned(), "k3".to_owned(), String::new()));
}

#[test]
fn a_line_reads_back_and_a_faulty_one_is_refused() {
    let text = "renju h8 h9 i9 g7 i7 | -40 | i8 j8";
    assert_eq!(text.parse::<BookLine>().unwrap().to_string(), text);
    for faulty in ["renju h8 h9 | 1", "renju h8 h8 | 1 |", "renju h8 | x |", "chess h8 | 1 |", "renju h8 | 1 | t19"] {
        assert!(Book::read(faulty).is_err(), "{faulty}");
    }
}

#[test]
fn every_opening_has_fourth_moves_with_ten_fifth_moves_each_and_a_main_line() {
    let book = Book::shipped();
    for name in NamedOpening::all().map(|opening| opening.name) {
        let fourths = book.moves(&opening(name), Offers::TWO);
        assert!(fourths.len() >= 4, "{name}");
        for fourth in fourths {
            let fifths = book.moves(&opening(name).after(fourth.point), Offers::TWO);
            assert!(fifths.len() >= Offers::MOST.get().into(), "{name}, {}", fourth.point);
        }
        assert!(book.main_line(&opening(name), Offers::TWO).len() >= 6, "{name}");
    }
    assert!(book.swap_starts().len() >= 12);
}

/// Players have long known this order, and the builder is told nothing of it.
#[test]
fn the_book_agrees_with_what_is_known_of_the_openings() {
    for offers in [Offers::ONE, Offers::TWO] {
        let worth = |name| Book::shipped().worth(&opening(name), offers).unwrap();
        let tiers = [["Kagetsu", "Hogetsu"], ["Zuisei", "Sosei"], ["Yusei", "Suisei"]].map(|names| names.map(worth));
        assert!(tiers.windows(2).all(|pair| pair[0].iter().min() > pair[1].iter().max()), "{tiers:?}");
    }
}
