//! Proof before opinion, and no advice that a proof contradicts.

use super::*;
use crate::rules::{Board, Colour, Game, Move, Position, Ruleset, Size, parse_points};
use crate::search::{Level, Limits, Method, Opponent, Solution, Solver};

fn after(rules: Ruleset, size: usize, moves: &str) -> Position {
    Position::empty(rules, Size::new(size).unwrap()).after_line(&parse_points(moves).unwrap())
}

fn advice(position: &Position, nodes: u64) -> Candidate {
    Adviser::new().advise(position, &Limits::default().nodes(nodes), Wishes::default()).unwrap()
}

#[test]
fn a_long_win_by_threats_comes_with_its_proof() {
    let position = after(Ruleset::Renju, 15, "h8h9h6i10i6i9g9g8j11i7j7g6h5k8j9j8");
    let best = advice(&position, 2_000_000);
    assert_eq!(best.proof, Some(Proof::Wins(Way::Threats)));
    let mut game = crate::rules::Game::new(position);
    best.line().into_iter().for_each(|point| game.play(point.into()).unwrap());
    assert_eq!(game.outcome().unwrap().winner, Some(crate::rules::Colour::Black));
}

#[test]
fn where_every_stone_is_a_foul_black_passes() {
    let moves = "a3a1a4a2a5a6b2a7b4b1b7b3c1b5c4b6d1c2d5c3d6c5d7c6e1c7e3d2e4d3e5e2e7e6f4f1f6f2f7f3g2f5g3g1g6g4g7g5";
    let best = advice(&after(Ruleset::Renju, 7, moves), 10_000);
    assert_eq!((best.turn, best.proof, best.chance), (Move::Pass, Some(Proof::Holds), 0.5));
}

#[test]
fn a_loss_is_called_proved_only_when_every_move_loses() {
    let facing = |white| {
        let board = Board::from_lists(Size::STANDARD, "a1 a15 o1 o15", white).unwrap();
        advice(&Position::new(Ruleset::Freestyle, board, Colour::Black).unwrap(), 50_000)
    };
    assert_eq!(facing("h8 i8 j8").proof, Some(Proof::Holds));
    assert_eq!((facing("h8 i8 j8 h9 h10").loses(), facing("h8 i8 j8 h9 h10").chance), (true, 0.0));
}

#[test]
fn a_win_once_proved_is_known_further_down_its_line_without_a_search() {
    let position = after(Ruleset::Freestyle, 15, "g8 a1 h8 a15 j9 o1 j10 o15");
    let mut adviser = Adviser::new();
    let line = adviser.best(&position, &Limits::default().nodes(200_000), Wishes::default()).unwrap().line();
    let known = adviser.refutation(&position.after(line[0]), line[1].into(), &Limits::default().nodes(0));
    assert_eq!(known.unwrap().line, line[2..]);
}

#[test]
fn in_engine_games_no_advice_is_refuted_within_the_advisers_own_budget() {
    const NODES: u64 = 30_000;
    let (mut wins, mut defences) = (0, 0);
    for (seed, rules) in (0..9).zip(Ruleset::ALL.into_iter().cycle()) {
        let mut player = Opponent::new(Level::ALL[1 + seed as usize % 4], seed);
        let mut adviser = Adviser::new();
        let mut game = Game::new(Position::empty(rules, Size::STANDARD));
        while game.outcome().is_none() && game.moves().len() < 36 {
            let position = game.position().clone();
            let best = adviser.advise(&position, &Limits::default().nodes(NODES), Wishes::default()).unwrap();
            let point = best.turn.point().unwrap();
            // A tenth is what the adviser is sure to spend on either question.
            let solver = &mut Solver::new(Limits::default().nodes(NODES / 10));
            assert!(best.wins() || !matches!(solver.solve(&position, Method::Vct), Solution::Win(_)), "{position:?}");
            let is_refuted = matches!(solver.try_defence(&position, point, Method::Vct), Solution::Win(_));
            if is_refuted {
                assert_eq!(solver.defences(&position, Method::Vct).proved, [], "{point} in {position:?}");
            }
            assert!(!is_refuted || best.chance < 0.02, "{best:?} in {position:?}");
            if best.wins() {
                let mut replay = Game::new(position.clone());
                best.line().into_iter().for_each(|point| replay.play(point.into()).unwrap());
                assert_eq!(replay.outcome().unwrap().winner, Some(position.to_move()));
            }
            wins += usize::from(best.wins());
            defences += usize::from(best.proof == Some(Proof::Holds));
            game.play(player.choose(&position, &Limits::default()).unwrap().into()).unwrap();
        }
    }
    assert!(wins > 10 && defences > 10, "{wins} wins, {defences} defences");
}
