use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::rules::opening::{Action, Opening, Procedure, Seat};
use crate::rules::{Board, Colour, Ending, Game, Position, Ruleset, Size};
use crate::search::{Attack, Limits, Method, Solution, Solver};

/// Few enough nodes to be quick, and a clock that never binds.
fn limits(nodes: u64) -> Limits {
    Limits::default().nodes(nodes).time(Duration::from_secs(3600))
}

fn position(rules: Ruleset, black: &str, white: &str, to_move: Colour) -> Position {
    Position::new(rules, Board::from_lists(Size::STANDARD, black, white).unwrap(), to_move).unwrap()
}

/// The moves of a level under twenty seeds.
fn choices(level: Level, position: &Position) -> Vec<String> {
    (0..20).map(|seed| Opponent::new(level, seed).choose(position, &limits(1000)).unwrap().to_string()).collect()
}

fn self_play(level: Level, rules: Ruleset, side: usize, seed: u64) -> Game {
    let (mut game, mut player) =
        (Game::new(Position::empty(rules, Size::new(side).unwrap())), Opponent::new(level, seed));
    while game.outcome().is_none() {
        game.play(player.choose(game.position(), &limits(600)).unwrap().into()).unwrap();
    }
    game
}

fn opening(procedure: Procedure, actions: &str) -> Opening {
    let mut opening = Opening::new(procedure, procedure.usual_rules(), Size::STANDARD);
    actions.split_whitespace().for_each(|action| opening.act(action.parse().unwrap()).unwrap());
    opening
}

#[test]
fn levels_are_read_by_number_or_name() {
    for level in Level::ALL {
        assert_eq!((level.to_string().parse(), level.name().to_uppercase().parse()), (Ok(level), Ok(level)));
    }
    for text in ["0", "9", "", "hard"] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("from 1"));
    }
}

#[test]
fn every_level_takes_a_five_before_it_blocks_a_four() {
    for (level, rules) in Level::ALL.into_iter().flat_map(|level| Ruleset::ALL.map(|rules| (level, rules))) {
        assert_eq!(choices(level, &position(rules, "c3 d4 f6 g7", "k2 k3 k4 k5", Colour::Black)), ["e5"; 20]);
        assert_eq!(choices(level, &position(rules, "c3 d4 f6 g7", "k3 k4 k5", Colour::White)), ["e5"; 20]);
    }
}

#[test]
fn a_forbidden_block_is_not_played() {
    let trapped = position(Ruleset::Renju, "g8 i8 h7 h9 c3", "d4 e5 f6 g7", Colour::Black);
    assert!(Level::ALL.into_iter().all(|level| !choices(level, &trapped).contains(&"h8".to_owned())));
}

#[test]
fn only_weak_levels_miss_a_split_three_on_a_diagonal() {
    let start = position(Ruleset::Freestyle, "f6 g7 i9", "g6 h6", Colour::White);
    let misses =
        |level| choices(level, &start).iter().filter(|point| !["e5", "h8", "j10"].contains(&point.as_str())).count();
    let misses = Level::ALL.map(misses);
    assert!(misses[0] > misses[2] && misses[0] < 20, "{misses:?}");
    assert_eq!(misses[4..], [0; 4]);
}

#[test]
fn games_end_without_a_needless_foul_on_any_board() {
    for level in Level::ALL {
        for (seed, side) in (0..).zip([5, 6, 7, 9, 15, 20]) {
            let mut game = self_play(level, Ruleset::Renju, side, seed);
            if let Ending::Foul(_) = game.outcome().unwrap().ending {
                game.undo();
                assert_eq!(game.position().legal_points().count(), 0);
            }
        }
    }
}

#[test]
fn high_levels_keep_a_win_by_fours_and_stop_the_opponents() {
    let mut solver = Solver::new(Limits::default());
    let (mut wins, mut defences) = (0, 0);
    for (seed, rules) in (0..12).zip(Ruleset::ALL.into_iter().cycle()) {
        let game = self_play(Level::ALL[1], rules, 15, seed);
        for position in (0..game.moves().len()).map(|count| game.position_at(count)) {
            let choice = || Opponent::new(Level::ALL[6], seed).choose(&position, &limits(5000)).unwrap();
            if matches!(solver.solve(&position, Method::Vcf), Solution::Win(_)) {
                let (point, mut proof) = (choice(), Solver::new(Limits::default().nodes(200_000)));
                let is_five = position.winning_points().contains(&point);
                assert!(
                    is_five || matches!(proof.try_attack(&position, point, Method::Vct), Attack::Wins(_)),
                    "{position:?}"
                );
                wins += 1;
            } else if matches!(solver.solve(&position.passed(), Method::Vcf), Solution::Win(_))
                && !Solver::new(Limits::default().nodes(2000)).defences(&position, Method::Vct).proved.is_empty()
            {
                assert_eq!(solver.try_defence(&position, choice(), Method::Vcf), Solution::None, "{position:?}");
                defences += 1;
            }
        }
    }
    assert!(wins > 10 && defences > 5, "{wins} wins and {defences} defences");
}

#[test]
fn a_full_board_has_no_move() {
    let game = self_play(Level::TOP, Ruleset::Freestyle, 5, 0);
    assert!(game.position().board().is_full());
    assert!(Level::ALL.into_iter().all(|level| Opponent::new(level, 0).choose(game.position(), &limits(9)).is_none()));
}

#[test]
fn a_seed_repeats_its_game_and_seeds_differ() {
    for level in Level::ALL {
        let games = [1, 1, 2, 3].map(|seed| self_play(level, Ruleset::ExactFive, 11, seed));
        assert_eq!(games[0], games[1]);
        assert!(games[1] != games[2] || games[2] != games[3], "level {level}");
    }
}

#[test]
fn every_procedure_is_played_through_in_varied_ways() {
    for (procedure, side) in Procedure::ALL.into_iter().flat_map(|procedure| [(procedure, 5), (procedure, 15)]) {
        let play = |level: Level| {
            let mut opening = Opening::new(procedure, procedure.usual_rules(), Size::new(side).unwrap());
            let mut player = Opponent::new(level, level.get().into());
            while let Some(action) = player.opening_action(&opening, &limits(2000)) {
                opening.act(action).unwrap();
            }
            assert_eq!(opening.step(), None, "{procedure:?}");
            opening.moves().to_vec()
        };
        assert!(Level::ALL.into_iter().map(play).collect::<HashSet<_>>().len() > 3, "{procedure:?}");
    }
}

#[test]
fn the_better_colour_is_taken() {
    for (stones, black) in [("h8 a1 h9", Seat::Other), ("a1 h8 o15", Seat::Opener)] {
        let mut opening = opening(Procedure::Swap2, stones);
        opening.act(Opponent::new(Level::TOP, 1).opening_action(&opening, &limits(40_000)).unwrap()).unwrap();
        assert_eq!((opening.seat_of(Colour::Black), opening.step()), (black, None), "{stones}");
    }
}

#[test]
fn the_weakest_offer_is_kept() {
    let opening = opening(Procedure::Rif, "h8 h9 i9 #2 g7 i8 a15");
    assert_eq!(Opponent::new(Level::TOP, 1).opening_action(&opening, &limits(40_000)), "a15".parse::<Action>().ok());
}
