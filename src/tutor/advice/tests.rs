//! Reasons that come from the board, and hints in steps.

use super::*;
use crate::content::builtin;
use crate::rules::{Board, Colour, Position, Ruleset, Size};
use crate::search::Limits;

fn position(black: &str, white: &str) -> Position {
    Position::new(Ruleset::Renju, Board::from_lists(Size::STANDARD, black, white).unwrap(), Colour::Black).unwrap()
}

fn hints(black: &str, white: &str) -> Vec<String> {
    let advice = Advice::seek(&position(black, white), &Limits::default().nodes(50_000), 1);
    advice.hints().iter().map(|hint| hint.text.english()).collect()
}

#[test]
fn a_move_is_explained_by_what_it_does_and_linked_to_the_lesson_on_that() {
    for (black, white, point, text, lesson) in [
        ("a1", "h8 i8 j8", "g8", "g8 blocks White's open three, h8 i8 j8.", "which-end-to-block"),
        (
            "d8",
            "e8 f8 g8 h9 h10",
            "h11",
            "h11 stops White's fork at h8, which would make a four and an open three.",
            "stopping-forks",
        ),
        (
            "h8 i8",
            "a1 a15",
            "j8",
            "j8 makes an open three, which has to be answered, so Black keeps the initiative.",
            "open-threes",
        ),
        ("e8 f8 g8 h9", "d8", "h10", "h10 prepares a fork: h8 would then make a four and an open three.", "mise"),
        ("h8", "a1", "i9", "i9 builds a two (h8 i9), for threats to come.", "twos"),
        ("j10", "h8 i8", "j8", "j8 takes the point where White would make an open three.", "two-jobs"),
    ] {
        let first = purposes(&position(black, white), point.parse().unwrap()).remove(0);
        assert_eq!((first.reason.text.english().as_str(), first.lesson), (text, lesson));
        assert!(builtin::lessons().iter().any(|known| known.id == lesson));
    }
    assert_eq!(purposes(&position("h8", "h9"), "b3".parse().unwrap()), []);
}

#[test]
fn hints_go_from_the_situation_to_the_stones_to_the_move() {
    assert_eq!(
        hints("e8 f8 g8 h9 h10", "d8 a1 a3 a15 o1"),
        [
            "Black has a forced win by fours, in three moves.",
            "Look at e8, f8, g8, h9 and h10.",
            "h8 makes a four and an open three, which has to be answered, so Black keeps the initiative. Proved: it wins by fours, in three moves.",
        ]
    );
    assert_eq!(hints("a1 a15", "h8 i8 j8")[0], "White has an open three, which has to be answered.");
}

#[test]
fn candidates_differ_and_come_best_first() {
    let advice = Advice::seek(&position("h8 i9 a1", "g7 h7 i7"), &Limits::default().nodes(200_000), 5);
    let mut turns: Vec<_> = advice.candidates.iter().map(|candidate| candidate.turn.to_string()).collect();
    assert!(advice.candidates.is_sorted_by(|a, b| a.chance >= b.chance) && advice.candidates[4].loses());
    turns.sort();
    turns.dedup();
    assert_eq!((turns.len(), advice.threat.unwrap().line.len()), (5, 3));
}
