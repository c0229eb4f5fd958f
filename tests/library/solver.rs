//! The solver on positions made to show one rule each, and at its limits.

use std::time::Duration;

use gomoku_tutor::rules::Colour::{Black, White};
use gomoku_tutor::rules::Ruleset::{ExactFive, Freestyle, Renju};
use gomoku_tutor::rules::{Game, Position, Size};
use gomoku_tutor::solver::{Cancel, Limits, Method, Moves, Solution, Solver};

use crate::naive::{Naive, RULESETS, points, set_up};

const METHODS: [Method; 2] = [Method::Vcf, Method::Vct];

fn solver() -> Solver {
    Solver::new(Limits::default())
}

fn line(text: &str) -> Solution {
    Solution::Win(points(text))
}

#[test]
fn a_finished_game_has_no_wins_and_no_defences() {
    let won = set_up(Freestyle, "d8 e8 f8 g8 h8", "d3 e3 f3 g3", White);
    let fouled = set_up(Renju, "c8 d8 e8 f8 g8 h8 d3 e3 f3 g3", "", Black);
    for (position, method) in [won, fouled].iter().flat_map(|position| METHODS.map(|method| (position, method))) {
        assert_eq!(solver().solve(position, method), Solution::None);
        assert_eq!(solver().winning_moves(position, method), Moves::default());
        assert_eq!(solver().defences(position, method), Moves::default());
    }
}

#[test]
fn a_standing_four_is_completed_or_blocked_before_all_else() {
    for method in METHODS {
        let both = set_up(Freestyle, "a1 b1 c1 d1", "a15 b15 c15 d15", White);
        assert_eq!(solver().solve(&both, method), line("e15"));
        assert_eq!(solver().defences(&both, method).proved, points("e1 e15"));
    }
    // Black's block at e15 is no four, but the open three still stands after it.
    let three = set_up(Freestyle, "h8 i8 j8", "a15 b15 c15 d15", Black);
    assert_eq!(solver().solve(&three, Method::Vcf), Solution::None);
    let two_threes = set_up(Freestyle, "h8 i8 j8 h3 i3 j3", "a15 b15 c15 d15", Black);
    assert_eq!(solver().winning_moves(&two_threes, Method::Vct).proved, points("e15"));
    // Two open twos would win by a double-three, but the block threatens nothing.
    let twos = |white| set_up(Freestyle, "g8 h8 j9 j10", white, Black);
    assert_eq!(solver().solve(&twos("a15 b15 c15 d15"), Method::Vct), Solution::None);
    assert!(matches!(solver().solve(&twos("a15 b15"), Method::Vct), Solution::Win(_)));
}

#[test]
fn a_double_four_wins_unless_it_is_forbidden() {
    let results =
        RULESETS.map(|rules| solver().solve(&set_up(rules, "e8 f8 g8 h5 h6 h7", "d8 h4", Black), Method::Vcf));
    assert_eq!(results, [line("h8 h9 i8"), line("h8 h9 i8"), Solution::None]);
}

#[test]
fn a_point_that_makes_six_is_no_threat_where_five_must_be_exact() {
    let position = |rules| set_up(rules, "", "c8 f8 g8 h8 k8", White);
    assert!(matches!(solver().solve(&position(Freestyle), Method::Vcf), Solution::Win(_)));
    assert_eq!(solver().solve(&position(ExactFive), Method::Vcf), Solution::None);
}

#[test]
fn a_trap_ends_with_the_forbidden_block_and_black_can_escape_it_in_time() {
    let position = |rules, to_move| set_up(rules, "g8 i8 h7 h9 c3", "d4 e5 f6", to_move);
    assert_eq!(solver().solve(&position(Renju, White), Method::Vcf), line("g7 h8"));
    assert_eq!(solver().solve(&position(Freestyle, White), Method::Vcf), Solution::None);

    // j8 turns one of the threes at h8 into a four.
    let defences = solver().defences(&position(Renju, Black), Method::Vcf).proved;
    assert!(points("g7 j8").iter().all(|point| defences.contains(point)), "{defences:?}");
    assert!(!points("h8 a1").iter().any(|point| defences.contains(point)), "{defences:?}");
}

/// Black has a win by threats that takes some thousands of nodes to prove.
fn hard() -> Position {
    set_up(Freestyle, "h8 i9 g9", "h9 a1", Black)
}

#[test]
fn every_limit_gives_unknown_and_never_none() {
    let cancelled = Cancel::new();
    cancelled.cancel();
    let all = Limits::default;
    for limits in
        [all().nodes(0), all().nodes(50), all().time(Duration::ZERO), all().memory(0), all().cancel(cancelled)]
    {
        let mut solver = Solver::new(limits.clone());
        assert_eq!(solver.solve(&hard(), Method::Vct), Solution::Unknown, "{limits:?}");
        assert_eq!(solver.shortest(&hard(), Method::Vct), Solution::Unknown, "{limits:?}");
        let moves = solver.winning_moves(&hard(), Method::Vct);
        assert!(moves.proved.is_empty() && !moves.undecided.is_empty(), "{limits:?}");

        // What an unfinished search leaves in the tables must not mislead the next.
        solver.set_limits(Limits::default().time(Duration::MAX));
        assert!(matches!(solver.solve(&hard(), Method::Vct), Solution::Win(_)), "{limits:?}");
    }
}

#[test]
fn a_search_cut_off_at_any_node_says_nothing_false() {
    let position = set_up(Renju, "h8 i8 j8 k9 k10", "g8 i9 j10 h7 j7", White);
    let truth = solver().defences(&position, Method::Vcf).proved;
    for nodes in 0..200 {
        let Moves { proved, undecided, .. } =
            Solver::new(Limits::default().nodes(nodes)).defences(&position, Method::Vcf);
        assert!(proved.iter().all(|point| truth.contains(point)));
        assert!(truth.iter().all(|point| proved.contains(point) != undecided.contains(point)));
    }
}

#[test]
fn a_node_limit_gives_the_same_answer_every_time() {
    let ask = |nodes| Solver::new(Limits::default().nodes(nodes)).winning_moves(&hard(), Method::Vct);
    let answers: Vec<_> = (8..20).map(|power| (1 << power, ask(1 << power))).collect();
    assert!(answers.iter().any(|(_, moves)| !moves.proved.is_empty() && !moves.undecided.is_empty()), "{answers:?}");
    assert!(answers.into_iter().all(|(nodes, moves)| ask(nodes) == moves));
}

#[test]
fn another_thread_can_cancel_a_search() {
    let _deadline = crate::deadline::Deadline::start();
    let cancel = Cancel::new();
    let mut solver = Solver::new(Limits::default().cancel(cancel.clone()));
    let (started, start) = std::sync::mpsc::channel();
    let search = std::thread::spawn(move || {
        started.send(()).unwrap();
        solver.defences(&set_up(Freestyle, "h8 i9 g9", "h9 a1", White), Method::Vct)
    });
    start.recv().unwrap();
    cancel.cancel();
    assert!(!search.join().unwrap().undecided.is_empty());
}

#[test]
fn long_lines_need_little_stack() {
    // Changes one point at a time, and keeps each change that leaves the win at least as long.
    let search = || {
        let (mut rng, mut solver) = (fastrand::Rng::with_seed(1), Solver::new(Limits::default().nodes(2000)));
        let (mut best, mut longest) = (Naive::empty(Renju, Size::new(20).unwrap()), 0);
        for _ in 0..12_000 {
            let mut naive = best.clone();
            naive.set(rng.choice(naive.size.points().collect::<Vec<_>>()).unwrap(), None);
            naive.scatter(&mut rng, 1, 0.7, 3);
            let line = match solver.solve(&naive.position(Black), Method::Vcf) {
                Solution::Win(line) => line,
                Solution::None | Solution::Unknown => Vec::new(),
            };
            if line.len() >= longest {
                (best, longest) = (naive, line.len());
            }
        }
        solver.set_limits(Limits::default());
        for method in METHODS {
            let mut game = Game::new(best.position(Black));
            let Solution::Win(line) = solver.solve(game.position(), method) else { panic!("{game:?}") };
            line.iter().for_each(|&point| game.play(point.into()).unwrap());
            assert_eq!(game.outcome().unwrap().winner, Some(Black));
        }
        longest
    };
    let longest = std::thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap().join().unwrap();
    assert!(longest > 50, "{longest}");
}
