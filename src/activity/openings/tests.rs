use super::*;
use crate::activity::Profile;
use crate::activity::training::Plan;
use crate::content::PuzzleKey;
use crate::formats::moves::parse_moves;
use crate::formats::read_text;
use crate::progress::{Attempt, Mode, Progress};
use crate::rules::{Colour, Game, Position, Ruleset, Size, spell_points};
use crate::search::book::Offers;
use crate::search::{Cancel, Limits, Solver};
use crate::tutor::{Answer, AnswerKey, Judgement};

fn explorer(moves: &str, file: &str) -> Explorer {
    let mut game = Game::new(Position::empty(Ruleset::Renju, Size::STANDARD));
    parse_moves(moves).unwrap().into_iter().for_each(|turn| game.play(turn).unwrap());
    let mut overlay = Overlay::default();
    read_text(file).filter(|_| !file.is_empty()).for_each(|record| overlay.add(&record.unwrap()));
    Explorer { overlay: Some(overlay), ..Explorer::new(game, Offers::TWO) }
}

fn counted(explorer: &Explorer) -> Vec<(String, u32, Option<u32>)> {
    let side = explorer.game.position().to_move();
    let count =
        |next: Continuation| next.tally.map(|tally| (spell_points(&next.images), tally.played, tally.wins_of(side)));
    explorer.continuations().into_iter().filter_map(count).collect()
}

#[test]
fn games_are_counted_together_however_they_are_turned() {
    let file = "(;GM[4]SZ[15]RE[W+];B[hh];W[hg];B[ig];W[aa])(;GM[4]SZ[15]RE[B+];B[hh];W[gh];B[gi];W[oa])
        (;GM[4]SZ[15]RE[W+];B[hh];W[hg];B[gg];W[oa])(;GM[4]SZ[15]RE[B+];B[hh];W[hg];B[ig];W[ao])";
    assert_eq!(counted(&explorer("h8 h9 i9", file)), [("a15".to_owned(), 2, Some(2)), ("a1".to_owned(), 2, Some(0))]);
    assert_eq!(counted(&explorer("h8 h9", file)), [("i9 g9".to_owned(), 4, Some(2))]);
}

#[test]
fn a_library_counts_its_lines_and_knows_no_results() {
    let file = "(;GM[4]SZ[15];B[hh];C[A comment alone.];W[hg];B[ig](;W[aa](;B[ab])(;B[ac]))(;W[oo]))";
    assert_eq!(counted(&explorer("h8 h9 i9", file)), [("a15".to_owned(), 2, None), ("o1".to_owned(), 1, None)]);
    assert_eq!(counted(&explorer("", file)), [("h8".to_owned(), 3, None)]);
    let annotated = explorer("", &file.replace("SZ[15]", "SZ[15]RE[B+]")).continuations()[0].tally.unwrap();
    assert_eq!((annotated.played, annotated.finished(), annotated.wins_of(Colour::Black)), (3, 1, Some(1)));
}

#[test]
fn a_file_that_cannot_be_read_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().to_owned(), folder.path().join("missing.sgf")] {
        assert!(Overlay::read(&path, &Cancel::new()).is_err());
    }
}

#[test]
fn a_drill_accepts_the_main_line_and_no_stray_move() {
    for start in starts(Offers::TWO) {
        let explorer = Explorer::new(start.game, Offers::TWO);
        let (line, Some(Plan::Line(entries))) = (explorer.main_line(), explorer.drill()) else { panic!("no drill") };
        assert_eq!(entries.len(), line.len());
        for (entry, point) in entries.iter().zip(line) {
            let (question, solver) = (entry.puzzle().unwrap().question, &mut Solver::new(Limits::default()));
            let Ok(AnswerKey::Points(right)) = question.key(solver) else { panic!("no key") };
            let stray = question.position.board().vacant_points().find(|point| !right.contains(point)).unwrap();
            let judged = [point, stray].map(|point| question.grade(&Answer::Move(point), solver).judgement);
            assert_eq!(drill::entry(&entry.key.id).unwrap().key, entry.key);
            assert_eq!(judged, [Judgement::Correct, Judgement::Wrong], "{}", entry.key.id);
        }
    }
}

#[test]
fn a_position_has_one_card_however_it_was_reached() {
    let first_key = |moves| drill::of_line(explorer(moves, "").game.position()).remove(0).key;
    assert_eq!([first_key("h8 h9 i9"), first_key("g7 g8 h8")], [0, 1].map(|_| first_key("h8 h7 g7")));
}

#[test]
fn a_recalled_move_comes_back_for_review_and_leaves_the_rating_alone() {
    let mut profile = Profile::new(Progress::in_memory(), 1);
    let (key, long_ago) =
        (PuzzleKey::new(PuzzleKey::BOOK, "renju:g7,h8:g8"), profile.now().plus(chrono::TimeDelta::days(-30)));
    let attempt = Attempt {
        key: key.clone(),
        task: "book-move".to_owned(),
        themes: Vec::new(),
        puzzle_rating: 1400,
        answer: String::new(),
        correct: true,
        hints: 0,
        retry: false,
        mode: Mode::New,
        duration: std::time::Duration::ZERO,
    };
    let recorded = profile.progress.record(attempt, long_ago);
    assert_eq!(recorded.rating_before, recorded.rating_after);
    let mut sitting = Plan::Daily { reviews: 5, new: 0 }.start(&mut profile);
    assert!(sitting.advance(&mut profile));
    let exercise = sitting.exercise().unwrap();
    assert_eq!((exercise.key(), exercise.puzzle().question.position.to_move()), (&key, Colour::White));
}
