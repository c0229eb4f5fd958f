//! Wins with a limited number of stones, against brute force over every move of both sides.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku_tutor::rules::*;
use gomoku_tutor::solver::{Limits, Method, Solution, Solver};

use crate::naive::{Naive, RULESETS, set_up};

/// Every legal move of both sides, and the defender's pass where Renju allows it.
struct Brute {
    attacker: Colour,
    known: HashMap<(Naive, u8), bool>,
}

impl Brute {
    fn wins(&mut self, board: &mut Naive, stones: u8) -> bool {
        if stones == 0 || !board.winning_points(self.attacker).is_empty() {
            return stones > 0;
        }
        if stones == 1 {
            return false;
        }
        if let Some(&wins) = self.known.get(&(board.clone(), stones)) {
            return wins;
        }
        let attacker = self.attacker;
        let wins = board.vacant().into_iter().any(|point| {
            board.is_legal(point, attacker) && board.with(point, attacker, |board| self.falls(board, stones - 1))
        });
        self.known.insert((board.clone(), stones), wins);
        wins
    }

    fn falls(&mut self, board: &mut Naive, stones: u8) -> bool {
        let defender = self.attacker.opponent();
        !board.vacant().is_empty()
            && (board.rules != Ruleset::Renju || self.wins(board, stones))
            && board.winning_points(defender).is_empty()
            && board.vacant().into_iter().all(|reply| {
                !board.is_legal(reply, defender) || board.with(reply, defender, |board| self.wins(board, stones))
            })
    }
}

/// Boards with few vacant points, on which the attacker has many stones and the defender some fours.
fn crowded(rng: &mut Rng, rules: Ruleset, attacker: Colour) -> Naive {
    let mut board = Naive::empty(rules, Size::new(rng.usize(6..=7)).unwrap());
    let own_share = 0.5 + 0.25 * rng.f64();
    let black = if attacker == Colour::Black { own_share } else { 1.0 - own_share };
    let (tries, longest) = (board.vacant().len() * rng.usize(50..=130) / 100, rng.usize(2..=3));
    board.scatter(rng, tries, black, longest);
    board
}

fn assert_wins_in_time(position: &Position, line: &[Point], stones: u8) {
    let mut game = Game::new(position.clone());
    line.iter().for_each(|&point| game.play(point.into()).unwrap());
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(position.to_move()), "{position:?} {line:?}");
    assert!(line.len() / 2 < stones.into(), "{position:?} {line:?}");
}

/// Holds the solver to brute force for each number of stones up to the first that wins, and gives that number.
fn compare(solver: &mut Solver, board: &mut Naive, attacker: Colour, most: u8) -> Option<u8> {
    let (position, mut brute) = (board.position(attacker), Brute { attacker, known: HashMap::new() });
    (1..=most).find(|&stones| {
        let (solution, wins) = (solver.within(&position, stones), brute.wins(board, stones));
        match solution {
            Solution::Win(line) if wins => assert_wins_in_time(&position, &line, stones),
            other => assert_eq!((other, wins), (Solution::None, false), "{stones} stones: {position:?}"),
        }
        wins
    })
}

fn boards(seed: u64) -> impl Iterator<Item = (Naive, Colour)> {
    let mut rng = Rng::with_seed(seed);
    (0..).map(move |round: usize| {
        let attacker = Colour::ALL[round / 3 % 2];
        (crowded(&mut rng, RULESETS[round % 3], attacker), attacker)
    })
}

#[test]
fn wins_within_match_brute_force_on_small_boards() {
    // One solver serves every position, so that what it remembers is tested too.
    let mut solver = Solver::new(Limits::default());
    let mut wins = 0;
    for (mut board, attacker) in boards(6).take(420) {
        let most = match board.vacant().len() {
            ..=12 => 5,
            13..=20 => 4,
            _ => 3,
        };
        wins += usize::from(compare(&mut solver, &mut board, attacker, most).is_some());
    }
    assert!((100..320).contains(&wins), "{wins}");
}

/// Chance seldom gives such boards, so they are picked out by the search for threats, which is tested by itself.
#[test]
fn wins_that_need_more_than_fours_match_brute_force() {
    let mut solver = Solver::new(Limits::default());
    let needs_threats = |(board, attacker): &(Naive, Colour)| {
        let solve = |method| Solver::new(Limits::default().nodes(2_000)).solve(&board.position(*attacker), method);
        board.vacant().len() <= 26
            && solve(Method::Vcf) == Solution::None
            && matches!(solve(Method::Vct), Solution::Win(_))
    };
    let picked = boards(7).filter(needs_threats).take(40);
    let fewest: Vec<_> = picked.map(|(mut board, attacker)| compare(&mut solver, &mut board, attacker, 4)).collect();
    assert!([Some(3), Some(4), None].iter().all(|stones| fewest.contains(stones)), "{fewest:?}");
}

#[test]
fn a_four_of_the_defenders_costs_the_attacker_a_stone() {
    let within = |white, stones| {
        let position = set_up(Ruleset::Freestyle, "g8 h8 j9 j10 a1", white, Colour::Black);
        matches!(Solver::new(Limits::default()).within(&position, stones), Solution::Win(_))
    };
    assert_eq!([2, 3].map(|stones| within("a2 a3 o1", stones)), [false, true]);
    assert_eq!([3, 4].map(|stones| within("a2 a3 a4", stones)), [false, true]);
}

#[test]
fn a_long_run_of_fours_is_found_without_a_search_of_quiet_moves() {
    let position = set_up(Ruleset::Renju, "h8 i8 j8 k9 k10", "g8 i9 j10 h7 j7", Colour::Black);
    let Solution::Win(line) = Solver::new(Limits::default().nodes(1_000)).within(&position, 200) else { panic!() };
    assert_wins_in_time(&position, &line, 200);
}
