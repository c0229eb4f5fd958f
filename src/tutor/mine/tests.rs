//! The miner, and each rule of quality on a position that breaks it.

use super::*;
use crate::rules::{Board, Colour, Position};
use crate::search::Cancel;
use crate::tutor::recipe::quality::Defect;
use crate::tutor::{Question, grading_solver};

fn request(task: TaskKind) -> Request {
    Request { task, theme: None, rules: None, size: None, seed: 3 }
}

#[test]
fn poor_puzzles_are_turned_down_for_their_own_reasons() {
    let fork = "e8 f8 g8 h9 h10";
    for (task, black, white, verdict) in [
        ("fork-4-3", fork, "d8 a1 a4 o1 o4", Ok(())),
        ("fork-4-3", fork, "d8", Err(Defect::Unreal)),
        ("fork-4-3", fork, "d8 c3 d3 e3 o4", Err(Defect::EnemyThreat)),
        ("fork-4-3", fork, "a1 a4 o1 o4 o15", Err(Defect::Shortcut)),
        // White's block at i8 makes a four.
        ("fork-4-3", "e8 f8 g8 h9 h10 i4", "d8 i5 i6 i7 a1 a15", Err(Defect::HollowAnswer)),
        ("fork-3-3", fork, "d8 a1 a4 o1 o4", Err(Defect::Shortcut)),
        ("fork-3-3", "h8 i8", "a1 a4", Err(Defect::Unanswerable)),
        ("make-open-three", "h8 i8 c12 d12", "a1 a4 o1 o4", Err(Defect::TooManyAnswers)),
        // Black can put off the block with a four.
        ("defend", "a1 a2 a3", "g8 h8 i8", Err(Defect::Ambiguous)),
        ("threaten-vcf", "e8 f8 g8 c12 d12", "d8 a1 a4 o1 o4", Err(Defect::Ambiguous)),
    ] {
        let board = Board::from_lists(Size::STANDARD, black, white).unwrap();
        let question = Question::new(
            task.parse::<TaskKind>().unwrap().pose(None).unwrap(),
            Position::new(Ruleset::Freestyle, board, Colour::Black).unwrap(),
        );
        assert_eq!(vet(&question, &mut grading_solver(Cancel::new())), verdict, "{task:?} {black} / {white}");
    }
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let mine = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Miner::default().mine(&request(TaskKind::IsForbidden), 12, || ()).unwrap())
    };
    assert_eq!(mine(1), mine(3));
}

#[test]
fn a_miner_never_finds_the_same_stones_twice() {
    let mut miner = Miner::default();
    let [first, second] = [(); 2].map(|()| miner.mine(&request("make-open-four".parse().unwrap()), 5, || ()).unwrap());
    assert_eq!(second.len(), 5);
    assert!(first.iter().all(|one| second.iter().all(|other| one.id != other.id)));
}

#[test]
fn a_run_of_puzzles_has_every_variety_in_its_share() {
    let request = request(TaskKind::IsForbidden);
    let varieties = request.varieties().unwrap();
    let choices: Vec<_> = (0..40).map(|index| request.order(&varieties, index, 0).unwrap().variety.choice).collect();
    for choice in TaskKind::IsForbidden.choices() {
        let count = choices.iter().filter(|&&name| name == Some(choice.name)).count();
        assert!((2..=16).contains(&count), "{count} of 40 are {}", choice.name);
    }
}

#[test]
fn every_variety_asks_for_a_theme_and_a_choice_of_its_task() {
    for &task in TaskKind::ALL {
        for variety in task.family().recipe().varieties {
            assert!(variety.theme.is_none_or(|theme| task.themes().contains(&theme)), "{task:?} {variety:?}");
            assert!(
                variety.choice.is_none_or(|name| task.choices().iter().any(|choice| choice.name == name)),
                "{variety:?}"
            );
        }
    }
}
