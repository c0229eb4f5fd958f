//! Reviews of short games with known faults, and what holds for any game.

use super::*;
use crate::content::builtin;
use crate::rules::{Board, Foul, Ruleset, Size, parse_points};
use crate::search::{Level, Limits, Method, Opponent, Solution};
use crate::tutor::grading_solver;

use Colour::{Black, White};
use Ruleset::{Freestyle, Renju};

fn game(rules: Ruleset, black: &str, white: &str, to_move: Colour, moves: &str) -> Game {
    let board = Board::from_lists(Size::STANDARD, black, white).unwrap();
    let mut game = Game::new(Position::new(rules, board, to_move).unwrap());
    for point in parse_points(moves).unwrap() {
        game.play(point.into()).unwrap();
    }
    game
}

fn reviewed(game: &Game) -> Review {
    review(game, &Cancel::new(), |_| {})
}

/// The first move's kind, lesson and puzzle.
fn first(game: &Game) -> Option<(MistakeKind, &'static str, Option<&'static str>)> {
    let Mistake { finding, .. } = reviewed(game).mistakes.into_iter().find(|mistake| mistake.number == 1)?;
    let puzzle = finding.puzzle(&mut grading_solver(Cancel::new()));
    Some((finding.kind, finding.lesson(), puzzle.map(|puzzle| puzzle.question.kind().name())))
}

#[test]
fn each_kind_of_mistake_has_its_lesson_and_its_puzzle() {
    let cases = [
        (Freestyle, "c3 d4 e5 f6", "b2 o1 o3 o5", "m12", MistakeKind::MissedFive, "four-directions", "make-five"),
        (
            Renju,
            "h8 i8 j8 k9 k10",
            "g8 i9 j10 h7 j7",
            "a1",
            MistakeKind::MissedWin(Method::Vcf),
            "four-three-fork",
            "vcf",
        ),
        (Freestyle, "g8 a1 a15 o1", "h8 i8 k8 l8", "c3", MistakeKind::UnblockedFour, "split-fours", "defend"),
        (Freestyle, "a1 a15 o1", "h8 i8 j8", "c12", MistakeKind::IgnoredThree, "open-threes", "defend"),
        (Freestyle, "c3 d3 o1", "h8 i8 j8", "e3", MistakeKind::IgnoredThree, "fours-then-threes", "defend"),
        (
            Freestyle,
            "g8 i9 j10 h7 j7",
            "h8 i8 j8 k9 k10",
            "a1",
            MistakeKind::MissedDefence(Method::Vcf),
            "stopping-forks",
            "defend",
        ),
        (
            Renju,
            "g8 i8 h7 h9",
            "a1 a15 o1 o15",
            "h8",
            MistakeKind::Foul(Foul::DoubleThree),
            "foul-double-three",
            "is-forbidden",
        ),
    ];
    for (rules, black, white, played, kind, lesson, task) in cases {
        assert_eq!(
            first(&game(rules, black, white, Black, played)),
            Some((kind, lesson, Some(task))),
            "{black}: {played}"
        );
    }
}

#[test]
fn a_move_that_also_wins_is_no_mistake() {
    assert_eq!(first(&game(Freestyle, "h8 i8 j8 k8", "a1 a15 o1 o15", Black, "c3")), None);
    assert_eq!(first(&game(Freestyle, "h8 i8 j8 c3 d3", "a1 a15 o1 o15 o8", Black, "e3")), None);
}

#[test]
fn no_move_is_a_mistake_in_a_lost_position() {
    assert_eq!(first(&game(Freestyle, "a1 a15 o1 o15", "h8 i8 j8 k8", Black, "c3")), None);
    assert_eq!(first(&game(Freestyle, "a1 a15 o1 o15 a8", "h8 i8 j8 h9 h10", Black, "c3")), None);
    let trapped = game(Renju, "g8 i8 h7 h9 c3", "d4 e5 f6 g7", Black, "h8");
    assert_eq!(reviewed(&trapped).summary().english(), "White had a forced win from the start.");
}

#[test]
fn an_ignored_three_is_listed_in_a_lost_position_but_did_not_lose_the_game() {
    let review = reviewed(&game(Freestyle, "h8 i8 j8 c3 d3 e5 e4", "a15 o1", White, "o15 k8"));
    let finding = &review.mistakes[0].finding;
    assert_eq!((finding.kind, finding.is_past_saving), (MistakeKind::IgnoredThree, true));
    assert_eq!(review.losing_move(), None);
}

#[test]
fn the_move_that_lost_is_the_last_from_which_there_was_no_way_back() {
    let review = reviewed(&game(Freestyle, "h8 i8 j8", "a1 a15", White, "o1 o15 a8 k8 g8 l8"));
    let kinds: Vec<_> = review.mistakes.iter().map(|mistake| (mistake.number, mistake.finding.kind.name())).collect();
    assert_eq!(kinds, [(1, "ignored-three"), (2, "missed-win"), (3, "ignored-three")]);
    assert_eq!(review.summary().english(), "White lost the game with move 3, a8.");
    assert_eq!(
        review.course.iter().map(|&chance| chance == 1.0).collect::<Vec<_>>(),
        [false, true, false, true, true, true, true]
    );
}

#[test]
fn a_stopped_review_keeps_what_it_had_found() {
    let cancel = Cancel::new();
    let game = game(Freestyle, "h8 i8 j8", "a1 a15", White, "o1 o15 a8 k8");
    let review = review(&game, &cancel, |done| {
        if done == 2 {
            cancel.cancel();
        }
    });
    assert_eq!(
        (review.mistakes.len(), review.summary().english().as_str()),
        (2, "The review was stopped after move 2.")
    );
}

#[test]
fn findings_in_beginners_games_replay_under_the_referee_and_repeat() {
    let lessons: Vec<_> = builtin::lessons().iter().map(|lesson| lesson.id.clone()).collect();
    let mut solver = grading_solver(Cancel::new());
    let mut count = 0;
    for (seed, rules) in (0..).zip(Ruleset::ALL) {
        let mut player = Opponent::new(Level::new(1).unwrap(), seed);
        let mut game = Game::new(Position::empty(rules, Size::STANDARD));
        while game.outcome().is_none() && game.moves().len() < 24 {
            game.play(player.choose(game.position(), &Limits::default()).unwrap().into()).unwrap();
        }
        let review = reviewed(&game);
        assert_eq!(review.course.len(), game.moves().len() + 1);
        assert!(seed > 0 || review == reviewed(&game));
        for Mistake { finding, .. } in &review.mistakes {
            let winner = |start: Position, line: &[crate::rules::Point]| {
                let mut game = Game::new(start);
                line.iter().for_each(|&point| game.play(point.into()).unwrap());
                game.outcome().and_then(|outcome| outcome.winner)
            };
            let (side, better) = (finding.colour(), finding.better[0]);
            if finding.better_wins {
                assert_eq!(winner(finding.position.clone(), &finding.better), Some(side));
            } else if finding.certainty == Certainty::Proved && !finding.is_past_saving {
                assert_eq!(solver.try_defence(&finding.position, better, Method::Vct), Solution::None);
            }
            if !finding.punishment.is_empty() {
                assert_eq!(winner(finding.after(), &finding.punishment), Some(side.opponent()));
            }
            assert!(lessons.iter().any(|id| id == finding.lesson()), "{}", finding.lesson());
            assert!(!finding.reasons().is_empty());
            count += 1;
        }
    }
    assert!(count > 0);
}
