use std::collections::HashSet;

use fastrand::Rng;

use super::accumulator::{Accumulator, Changes};
use super::line_slots::LineSlots;
use super::pattern_code::{LINE_PARTS, POINT_PARTS, PatternCode};
use super::score::DECISIVE;
use super::tactics::{Danger, danger, defences, quick_win, win_by_fours};
use super::*;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Board, Colour, Direction, Game, Ruleset, Size, spell_points};
use crate::search::cell::Cell;
use crate::search::pattern_board::Threat;
use crate::search::{Cancel, Level, Opponent};

fn position(rules: Ruleset, black: &str, white: &str, to_move: Colour) -> Position {
    Position::new(rules, Board::from_lists(Size::STANDARD, black, white).unwrap(), to_move).unwrap()
}

fn analyse(position: &Position, nodes: u64) -> Analysis {
    Engine::new().analyse(position, &Limits::default().nodes(nodes))
}

/// The unfinished positions of games between careless players, which are full of threats.
fn positions(games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for (seed, rules) in (0..games).zip(Ruleset::ALL.into_iter().cycle()) {
        let mut game = Game::new(Position::empty(rules, Size::new(9 + seed as usize % 12).unwrap()));
        let mut player = Opponent::new(Level::ALL[seed as usize % 2], seed);
        while game.outcome().is_none() {
            positions.push(game.position().clone());
            game.play(player.choose(game.position(), &Limits::default()).unwrap().into()).unwrap();
        }
    }
    positions
}

/// Whether a move makes five within so many plies against every legal reply, with only fours after it.
fn wins_within(board: &mut PatternBoard, first: Cell, plies: usize) -> bool {
    let (attacker, defender) = (board.to_move(), board.to_move().opponent());
    if board.threat(first, attacker) == Threat::Five || plies < 3 || board.is_forbidden(first, attacker) {
        return board.threat(first, attacker) == Threat::Five;
    }
    board.place(first, &mut ());
    let wins = board.count(defender, Threat::Five) == 0
        && board.vacant().into_iter().all(|reply| {
            if board.is_forbidden(reply, defender) {
                return true;
            }
            board.place(reply, &mut ());
            let fours = board.cells_from(attacker, Threat::Four);
            let goes_on = board.count(attacker, Threat::Five) > 0
                || fours.into_iter().any(|next| wins_within(board, next, plies - 2));
            board.undo();
            goes_on
        });
    board.undo();
    wins
}

#[test]
fn the_shipped_weights_fit_the_layout() {
    assert_eq!(Weights::read(include_bytes!("weights.bin")).err(), None);
    let codes: Vec<_> = PatternCode::all().collect();
    assert_eq!(codes.iter().map(|(code, _)| code.index()).collect::<HashSet<_>>().len(), codes.len());
    assert_eq!(codes.iter().flat_map(|(_, parts)| parts.of_point()).max(), Some(POINT_PARTS - 1));
    assert_eq!(codes.iter().filter_map(|(_, parts)| parts.of_line(0)).flatten().max(), Some(LINE_PARTS - 1));
}

#[test]
fn the_accumulator_matches_a_recount() {
    let (weights, mut random) = (Weights::shipped(), Rng::with_seed(1));
    for rules in Ruleset::ALL {
        let mut board = PatternBoard::new(&Position::empty(rules, Size::new(11).unwrap()));
        let (networks, slots) = (weights.networks(rules), LineSlots::new(board.size()));
        let mut running = Accumulator::of_board(networks, &slots, &board);
        while let Some(cell) = random.choice(board.vacant().into_iter().collect::<Vec<_>>()) {
            let mut changes = Changes::default();
            board.place(cell, &mut changes);
            running.follow(&running.clone(), networks, &slots, &changes);
            let recount = Accumulator::of_board(networks, &slots, &board);
            assert_eq!(
                (running.points, &running.lines[..slots.count()]),
                (recount.points, &recount.lines[..slots.count()])
            );
        }
    }
}

#[test]
fn the_static_eval_is_the_same_however_the_board_is_turned() {
    let mut engine = Engine::new();
    for position in positions(3) {
        let scores = Symmetry::ALL
            .map(|turn| engine.start(&turn.position(&position), &Limits::default().nodes(0))[0].static_eval(0));
        assert_eq!(scores, [scores[0]; 8]);
    }
}

#[test]
fn partners_end_at_an_enemy_stone_and_at_the_edge() {
    let board = PatternBoard::new(&position(Ruleset::Freestyle, "d8", "f8", Colour::Black));
    let from = Cell::from("b8".parse::<Point>().unwrap());
    let partners =
        |colour| board.partners(from, Direction::Horizontal, colour).map(|(cell, _)| cell.point()).collect::<Vec<_>>();
    assert_eq!(spell_points(&partners(Colour::Black)), "a8 c8 e8");
    assert_eq!(spell_points(&partners(Colour::White)), "a8 c8");
}

#[test]
fn wins_found_without_search_hold_against_every_reply() {
    let mut lengths = HashSet::new();
    for position in positions(45) {
        let mut board = PatternBoard::new(&position);
        let is_free = matches!(danger(&board), Danger::None | Danger::OpenFour(_));
        let by_fours = win_by_fours(&mut board, &mut Budget::start(&Limits::default())).unwrap().filter(|_| is_free);
        if let Some(win) = quick_win(&board).or(by_fours).filter(|win| win.plies <= 9) {
            assert!(wins_within(&mut board, win.cell, win.plies), "{win:?} in {position:?}");
            lengths.insert(win.plies);
        }
    }
    assert!([1, 3, 5, 7].iter().all(|plies| lengths.contains(plies)), "{lengths:?}");
}

#[test]
fn no_defence_to_an_open_three_is_left_out() {
    let mut tried = 0;
    for position in positions(18) {
        let mut board = PatternBoard::new(&position);
        let Danger::OpenFour(_) = danger(&board) else { continue };
        for cell in *board.vacant() - defences(&board) {
            board.place(cell, &mut ());
            board.pass();
            assert_ne!(danger(&board), Danger::None, "{cell:?} in {position:?}");
            (0..2).for_each(|_| board.undo());
        }
        tried += 1;
    }
    assert!(tried > 30);
}

#[test]
fn a_win_is_played_out_to_its_five() {
    let start = position(Ruleset::Freestyle, "h8 i8 j9 j10 k10", "a1 a15 o1 o15 c3", Colour::Black);
    let analysis = analyse(&start, 50_000);
    assert!(analysis.score > DECISIVE && analysis.win_chance() > 0.999);
    let mut game = Game::new(start);
    analysis.line.iter().for_each(|&point| game.play(point.into()).unwrap());
    assert_eq!(game.outcome().unwrap().winner, Some(Colour::Black));
}

#[test]
fn white_traps_black_on_a_forbidden_point() {
    let start = position(Ruleset::Renju, "g8 i8 h7 h9 c3", "d4 e5 f6", Colour::White);
    let analysis = analyse(&start, 1000);
    assert_eq!((analysis.best, analysis.score), ("g7".parse().ok(), score::win_in(3)));
    assert!(analyse(&start.with_rules(Ruleset::Freestyle), 1000).score < DECISIVE);
}

#[test]
fn a_lost_position_is_still_defended() {
    let analysis = analyse(&position(Ruleset::Freestyle, "g8 h8 i8 c3 c4 c5", "a15 o1 o15", Colour::White), 5000);
    assert!(analysis.score < -DECISIVE);
    assert!("f8 j8 c2 c6".split(' ').any(|block| analysis.best == block.parse().ok()), "{analysis:?}");
}

#[test]
fn the_expected_line_is_legal_and_starts_with_the_best_move() {
    let mut engine = Engine::new();
    for position in positions(6) {
        let analysis = engine.analyse(&position, &Limits::default().nodes(500));
        assert_eq!(analysis.line.first().copied(), analysis.best);
        let mut game = Game::new(position);
        for point in analysis.line {
            assert!(!game.position().ruling(point).unwrap().is_forbidden());
            game.play(point.into()).unwrap();
        }
    }
}

#[test]
fn each_limit_stops_the_search_and_leaves_an_answer() {
    let start = position(Ruleset::Renju, "h8 j10", "h9 i9", Colour::Black);
    let stop = Cancel::new();
    stop.cancel();
    for limits in [Limits::default().nodes(0), Limits::default().time(Duration::ZERO), Limits::default().cancel(stop)] {
        let analysis = Engine::new().analyse(&start, &limits.memory(0));
        assert!(analysis.best.is_some() && analysis.depth == 0);
    }
    let mut engine = Engine::new();
    let mut search = engine.start(&start, &Limits::default().nodes(3000)).remove(0);
    assert!(search.run(&SearchOptions::default()).depth > 2);
    assert_eq!(search.budget.spent(), 3000);
}

#[test]
fn a_team_of_threads_repeats_itself_and_searches_otherwise_than_one() {
    let results = |threads| -> Vec<_> {
        let (mut engine, limits) = (Engine::new(), Limits::default().nodes(4000).threads(threads));
        positions(2).iter().step_by(3).map(|position| engine.analyse(position, &limits)).collect()
    };
    let of_three = results(3);
    assert_eq!(of_three, results(3));
    assert_ne!(of_three, results(1));
}

#[test]
fn a_team_stops_when_cancelled_or_out_of_time() {
    let (start, stop) = (position(Ruleset::Renju, "h8 j10", "h9 i9", Colour::Black), Cancel::new());
    let endless = Limits::default().nodes(u64::MAX - 1).threads(4).memory(1 << 20);
    assert!(Engine::new().analyse(&start, &endless.clone().time(Duration::from_millis(5))).best.is_some());
    let limits = endless.cancel(stop.clone());
    let searching = std::thread::spawn(move || Engine::new().analyse(&start, &limits));
    stop.cancel();
    assert!(searching.join().unwrap().best.is_some());
}
