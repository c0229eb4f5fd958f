use fastrand::Rng;

use super::goal::Effort;
use super::vcf::VcfLimit;
use super::*;
use crate::rules::{Board, Game, Ruleset, Ruling, Size, parse_points, spell_points};
use crate::search::cell::{Cell, CellSet};

/// Random positions without a five or a four: most of them Renju, and thick with black threes.
fn positions(seed: u64, most_percent: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    (0..).map(move |round: usize| {
        let side = rng.u8(7..=13);
        let mut position = Position::empty(Ruleset::ALL[(round % 7).min(2)], Size::new(side.into()).unwrap());
        let (mut board, black) = (Bitboard::new(&position), 0.35 + 0.45 * rng.f64());
        for _ in 0..position.size().area() * rng.usize(10..most_percent) / 100 {
            let point = Point::new(rng.u8(..side), rng.u8(..side)).unwrap();
            let colour = if rng.f64() < black { Colour::Black } else { Colour::White };
            let star = board.star(point.into(), colour);
            if position.board().is_vacant(point) && !star.is_four() && star.spans.overlines() == 0 {
                board.toggle(point.into(), colour);
                position = position.with_turn(colour).after(point);
            }
        }
        position.with_turn(Colour::ALL[round % 2])
    })
}

fn has_vcf(search: &mut Search) -> bool {
    search.vcf(search.attacker, &search.board.threat_map(), VcfLimit::All).unwrap()
}

#[test]
fn the_bitboard_judges_as_the_referee_does() {
    for position in positions(1, 70).take(1500) {
        let (mut board, colour) = (Bitboard::new(&position), position.to_move());
        let threats = board.threat_map();
        for point in position.board().vacant_points() {
            let (cell, verdict) = (Cell::from(point), position.verdict(point, colour));
            assert_eq!(board.is_forbidden(cell, colour), verdict.ruling.is_forbidden(), "{point} {position:?}");
            assert_eq!(threats.fours(colour).contains(cell), verdict.fours() > 0, "{point} {position:?}");
            assert_eq!(board.star(cell, colour).is_five(), verdict.ruling == Ruling::Wins);
        }
    }
}

#[test]
fn no_stone_outside_the_foul_zone_changes_a_ruling() {
    let mut distant = 0;
    for position in positions(2, 60).filter(|position| position.rules() == Ruleset::Renju).take(400) {
        let mut board = Bitboard::new(&position);
        let vacant = board.vacant();
        for cell in vacant {
            let (mut zone, forbidden) = (CellSet::EMPTY, board.is_forbidden(cell, Colour::Black));
            board.add_foul_zone(cell, &mut zone);
            for other in vacant.into_iter().filter(|&other| other != cell) {
                board.toggle(other, Colour::Black);
                if board.is_forbidden(cell, Colour::Black) != forbidden {
                    assert!(zone.contains(other), "{cell:?} {other:?} {position:?}");
                    distant += usize::from(other.point().distance(cell.point()) > 5);
                }
                board.toggle(other, Colour::Black);
            }
        }
    }
    assert!(distant > 5, "{distant}");
}

#[test]
fn no_stone_outside_its_zone_makes_or_spoils_a_win_by_fours() {
    let mut solver = Solver::new(Limits::default());
    let (mut traps, mut failures) = (0, 0);
    for position in positions(3, 70).take(8000) {
        let attacker = position.to_move();
        let mut search = solver.search(&position, attacker).unwrap();
        let threats = search.board.threat_map();
        if threats.fours(attacker).len() > 12 {
            continue;
        }
        let wins = has_vcf(&mut search);
        let (zone, colour) = if wins {
            (search.defence_zone(&threats), attacker.opponent())
        } else {
            (
                search
                    .attack_zone(&threats, search.board.three_points(attacker).on_one_line, Effort::Full, u8::MAX)
                    .unwrap(),
                attacker,
            )
        };
        failures += usize::from(!wins);
        traps += usize::from(wins && search.read_line(Search::play_known_fours).unwrap().len().is_multiple_of(2));
        for cell in search.legal(search.board.vacant() - zone, colour) {
            assert_eq!(search.with_stone(cell, colour, has_vcf), wins, "{cell:?} {position:?}");
        }
    }
    assert!(traps > 100 && failures > 1000, "{traps} {failures}");
}

fn winner(position: &Position, line: &[Point]) -> Option<Colour> {
    let mut game = Game::new(position.clone());
    line.iter().for_each(|&point| game.play(point.into()).unwrap());
    game.outcome()?.winner
}

#[test]
fn single_moves_are_judged_as_the_lists_of_moves_say() {
    let mut seen = [0; 5];
    for (position, method) in positions(4, 50).zip([Method::Vcf, Method::Vct, Method::Vct].into_iter().cycle()).take(42)
    {
        let (mover, mut solver) = (position.to_move(), Solver::new(Limits::default().nodes(5000)));
        let (winners, defences) = (solver.winning_moves(&position, method), solver.defences(&position, method));
        for point in position.legal_points() {
            let (wins, may_win) = (winners.proved.contains(&point), winners.undecided.contains(&point));
            match solver.try_attack(&position, point, method) {
                Attack::Wins(line) => {
                    assert!((wins || may_win) && line[0] == point, "{line:?} {position:?}");
                    assert_eq!(winner(&position, &line), Some(mover), "{line:?} {position:?}");
                    seen[0] += 1;
                }
                Attack::Refuted(line) => {
                    assert!(!wins && line.len() > 1 && line[0] == point, "{line:?} {position:?}");
                    assert_ne!(winner(&position, &line), Some(mover), "{line:?} {position:?}");
                    let after = solver.solve(&position.after_line(&line[..2]), method);
                    assert!(!matches!(after, Solution::Win(_)), "{line:?} {position:?}");
                    seen[1] += 1;
                }
                Attack::NotForcing => seen[2] += 1,
                Attack::Unknown => assert_eq!(method, Method::Vct),
            }
            let (holds, may_hold) = (defences.proved.contains(&point), defences.undecided.contains(&point));
            match solver.try_defence(&position, point, method) {
                Solution::Win(line) => {
                    assert!(!holds, "{point} {position:?}");
                    assert_eq!(winner(&position.after(point), &line), Some(mover.opponent()), "{point} {position:?}");
                    seen[3] += 1;
                }
                Solution::None => {
                    assert!(holds || may_hold, "{point} {position:?}");
                    seen[4] += 1;
                }
                Solution::Unknown => {}
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 40), "{seen:?}");
}

fn set_up(black: &str, white: &str, to_move: Colour) -> Position {
    Position::new(Ruleset::Freestyle, Board::from_lists(Size::STANDARD, black, white).unwrap(), to_move).unwrap()
}

fn attack(position: &Position, point: &str, method: Method) -> Attack {
    Solver::new(Limits::default()).try_attack(position, point.parse().unwrap(), method)
}

fn refuted(line: &str) -> Attack {
    Attack::Refuted(parse_points(line).unwrap())
}

#[test]
fn a_refutation_goes_on_while_it_is_forced() {
    // The block at l8 makes White's own four, and stopping that leaves Black no time for the three.
    let counter = set_up("h8 i8 j8 k9 k10 l4", "g8 l5 l6 l7", Colour::Black);
    assert_eq!(attack(&counter, "k8", Method::Vcf), refuted("k8 l8 l9"));
    assert_eq!(attack(&counter, "a1", Method::Vcf), Attack::NotForcing);

    let ignored_four = set_up("h8 i8 j8 a1", "g8 a2 a3 a4 a5", Colour::Black);
    assert_eq!(attack(&ignored_four, "k8", Method::Vcf), refuted("k8 a6"));

    let Attack::Refuted(line) = attack(&set_up("h8 i8", "c3 c4 c5", Colour::Black), "j8", Method::Vct) else {
        panic!()
    };
    assert_eq!(winner(&set_up("h8 i8", "c3 c4 c5", Colour::Black), &line), Some(Colour::White));
}

#[test]
fn a_four_that_only_delays_is_shown_losing() {
    let position = set_up("h8 i8 j8 a1", "a2 a3 a4", Colour::White);
    let mut solver = Solver::new(Limits::default());
    assert_eq!(spell_points(&solver.defences(&position, Method::Vcf).proved), "a5 a6 g8 k8");

    let lost = set_up("h8 i8 j8 a1 h12 i12 j12", "a2 a3 a4", Colour::White);
    assert_eq!(solver.defences(&lost, Method::Vcf), Moves::default());
    let Solution::Win(line) = solver.try_defence(&lost, "a5".parse().unwrap(), Method::Vcf) else { panic!() };
    assert_eq!((line[0].to_string(), line.len()), ("a6".to_owned(), 5));
}
