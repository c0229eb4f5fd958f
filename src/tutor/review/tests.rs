//! Reviews of short games with known faults, and what holds for any game.

use rayon::prelude::*;

use super::*;
use crate::content::builtin;
use crate::rules::{Board, Colour, Foul, Game, Move, Point, Position, Ruleset, Size, parse_points};
use crate::search::{Cancel, Level, Limits, Method, Opponent, Solution, Solver, Way};
use crate::tutor::Judgement;
use crate::tutor::advice::Advice;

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
    review(game, Depth::Quick, &Cancel::new(), |_| {})
}

/// The first move's kind, lesson and puzzle.
fn first(game: &Game) -> Option<(MistakeKind, &'static str, Option<&'static str>)> {
    let Mistake { finding, .. } = reviewed(game).mistakes.into_iter().find(|mistake| mistake.number == 1)?;
    let puzzle = finding.puzzle(&Cancel::new());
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
            MistakeKind::MissedWin(Way::Fours),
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
            MistakeKind::MissedDefence(Way::Fours),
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

fn at(review: &Review, number: usize) -> Option<&Finding> {
    review.mistakes.iter().find(|mistake| mistake.number == number).map(|mistake| &mistake.finding)
}

#[test]
fn a_beginner_is_shown_the_wasted_four_and_the_fork_and_the_only_block_is_not_blamed() {
    let moves = "h8 g9 h7 h9 h5 g8 h4 h6 i4 g6 g7 f7 e6 i9 f9 i6 j6 i7 i8 k9 j9 j8 g5 l10";
    let review = review(&game(Freestyle, "", "", Black, moves), Depth::Even, &Cancel::new(), |_| {});
    assert_eq!(at(&review, 21), None);
    let lead = &Sight::default().leading(&review, Some(Black)).unwrap().finding;
    assert_eq!((Some(lead), lead.lesson()), (at(&review, 7), "fours-in-reserve"));
    let finish = review.final_win.unwrap().headline().text.english();
    assert_eq!(finish, "After move 19, White wins with a 4-3 fork, starting at k9.");
}

#[test]
fn a_long_win_is_within_sight_only_after_its_lesson() {
    let game = game(Renju, "", "", Black, "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 j7 g6 h5 k8 j9 j8 h10");
    let review = review(&game, Depth::Deep, &Cancel::new(), |_| {});
    let missed = at(&review, 17).unwrap();
    assert!(missed.better_wins && !Sight::default().reaches(missed));
    assert!(Sight { lessons: vec!["vct".to_owned()] }.reaches(missed));
}

#[test]
fn a_win_that_stood_on_the_board_is_shown_after_a_resignation() {
    let mut game = game(Freestyle, "h8 i8", "a1 a15", Black, "j8 o1");
    game.resign(White);
    let win = reviewed(&game).final_win.unwrap();
    assert_eq!((win.winner(), win.line.len()), (Black, 3));
}

#[test]
fn finding_nothing_is_not_called_faultless() {
    let summary = reviewed(&game(Freestyle, "", "", Black, "h8 i9")).summary();
    assert_eq!(summary, crate::message::Message::SummaryNoneYet);
}

#[test]
fn a_try_at_the_better_move_is_judged_by_proof() {
    let review = reviewed(&game(Freestyle, "a1 a15 o1", "h8 i8 j8", Black, "c12"));
    let judge = |point: &str| at(&review, 1).unwrap().judge_try(point.parse().unwrap(), &Cancel::new()).judgement;
    assert_eq!(["g8", "k8"].map(judge), [Judgement::Correct; 2]);
    assert_eq!(["m3", "c12", "h8"].map(judge), [Judgement::Wrong, Judgement::Undecided, Judgement::Undecided]);
}

fn winner(start: Position, line: &[Point]) -> Option<Colour> {
    let mut game = Game::new(start);
    line.iter().for_each(|&point| game.play(point.into()).unwrap());
    game.outcome().and_then(|outcome| outcome.winner)
}

fn engine_game(seed: u64) -> Game {
    let mut player = Opponent::new(Level::ALL[seed as usize / 3], seed);
    let mut game = Game::new(Position::empty(Ruleset::ALL[seed as usize % 3], Size::STANDARD));
    let limits = Limits::default().time(std::time::Duration::from_secs(600));
    while game.outcome().is_none() && game.moves().len() < 30 {
        game.play(player.choose_move(game.position(), &limits).unwrap()).unwrap();
    }
    game
}

/// A proof that takes so few nodes is well within the adviser's own budget.
fn is_soon_refuted(position: &Position, turn: Move) -> bool {
    let solver = &mut Solver::new(Limits::default().nodes(1_000));
    let after = position.after_move(turn);
    Game::new(after.clone()).outcome().is_none() && matches!(solver.solve(&after, Method::Vct), Solution::Win(_))
}

fn assert_sound(finding: &Finding) {
    let (side, position) = (finding.colour(), &finding.position);
    assert_ne!(finding.better_move, Some(finding.played));
    let blocks = position.winning_points_of(side.opponent());
    let was_forced =
        position.winning_points().is_empty() && finding.played.point().is_some_and(|point| blocks.contains(&point));
    assert!(!was_forced, "{finding:?}");
    if finding.better_wins {
        assert_eq!(winner(position.clone(), &finding.better), Some(side));
    } else if let Some(better) = finding.better_move.filter(|_| !finding.is_past_saving) {
        assert!(!is_soon_refuted(position, better), "{finding:?}");
    }
    if let Some(punishment) = &finding.punishment {
        assert_eq!(winner(finding.after(), &punishment.line), Some(side.opponent()));
    }
    assert!(builtin::lessons().iter().any(|lesson| lesson.id == finding.lesson()), "{}", finding.lesson());
    assert!(!finding.reasons().is_empty());
}

#[test]
fn reviews_of_engine_games_never_contradict_themselves_or_the_solver() {
    let count_findings = |seed| {
        let game = engine_game(seed);
        let review = reviewed(&game);
        assert_eq!(review.course.len(), game.moves().len() + 1);
        assert!(seed > 0 || review == reviewed(&game));
        review.mistakes.iter().inspect(|mistake| assert_sound(&mistake.finding)).count()
    };
    assert!((0..9).into_par_iter().map(count_findings).sum::<usize>() > 9);
}

#[test]
fn advice_in_engine_games_is_refuted_only_where_it_says_so() {
    (0..6).into_par_iter().map(engine_game).for_each(|game| {
        for position in (6..game.moves().len()).step_by(2).map(|index| game.position_at(index)) {
            let best = Advice::seek(&position, &Limits::default().nodes(40_000), 1).candidates.remove(0);
            assert!(best.loses() || !is_soon_refuted(&position, best.turn), "{position:?}: {best:?}");
            assert!(!best.wins() || winner(position.clone(), &best.line()) == Some(position.to_move()));
        }
    });
}
