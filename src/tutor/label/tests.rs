//! Labels of small positions whose themes are known.

use super::*;
use crate::rules::{Board, Colour, Position, Ruleset, Size};
use crate::search::Cancel;
use crate::tutor::grading_solver;

/// Black to move under Renju. The stones are Black's, White's and the asked point, set apart by slashes.
fn labelled(task: &str, stones: &str) -> Option<Labels> {
    let lists: Vec<_> = stones.split('/').collect();
    let board = Board::from_lists(Size::STANDARD, lists[0], lists[1]).unwrap();
    let position = Position::new(Ruleset::Renju, board, Colour::Black).unwrap();
    let at = lists.get(2).map(|point| point.parse().unwrap());
    labels(
        &Question::new(task.parse::<TaskKind>().unwrap().pose(at).unwrap(), position),
        &mut grading_solver(Cancel::new()),
    )
}

#[test]
fn themes_follow_from_the_evidence() {
    for (task, stones, themes) in [
        ("make-five", "d4 e5 g7 h8 /", "five gap diagonal closed-four split-four"),
        ("make-five", "a8 b8 c8 d8 /", "five edge closed-four"),
        ("make-open-four", "e8 f8 h8 /", "gap open-four open-three split-three"),
        ("fork-4-3", "e8 f8 g8 h9 h10 / d8", "fork four-three"),
        ("is-forbidden", "g8 i8 h7 h9 / / h8", "double-three foul"),
        ("is-forbidden", "g8 i8 h7 h9 / e8 k8 / h8", "foul false-three"),
        ("is-forbidden", "e8 g8 i8 k8 / / h8", "double-four one-line-double-four foul"),
        ("is-forbidden", "g8 j8 h9 h10 i5 i6 i7 / i4 / h8", "foul false-three nested"),
        ("is-forbidden", "d8 e8 f8 g8 h7 h9 g7 i9 / c8 / h8", "foul five-beats-foul"),
        ("defend", "a1 / g8 h8 j8", "gap open-three split-three block-three"),
        ("defend", "d8 / e8 f8 g8 h8", "closed-four block-four"),
        ("defend", "d8 / e8 f8 g8 h9 h10", "which-block stop-fork"),
        ("defend", "g8 i8 h7 h9 c3 / d4 e5 f6", "foul stop-vcf trap"),
    ] {
        assert_eq!(labelled(task, stones).unwrap().themes.join(" "), themes, "{task:?} {stones}");
    }
}

#[test]
fn each_further_idea_raises_the_rating() {
    let rating = |stones| labelled("is-forbidden", stones).unwrap().rating;
    let ratings = ["g8 i8 h7 h9 / / h8", "g8 i8 h7 h9 / e8 k8 / h8", "g8 j8 h9 h10 i5 i6 i7 / i4 / h8"].map(rating);
    assert!(ratings[0] < ratings[1] && ratings[1] < ratings[2], "{ratings:?}");
    assert_eq!(labelled("make-five", "e8 f8 g8 h8 /").unwrap().rating, 400);
}

#[test]
fn a_question_without_an_answer_has_no_labels() {
    assert_eq!(labelled("vcf", "h8 / h9"), None);
}
