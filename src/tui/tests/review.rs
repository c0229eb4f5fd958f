//! From a lost game to its review, its lesson and its puzzle, and the list of games.

use chrono::TimeDelta;
use insta::assert_snapshot;

use super::*;
use crate::formats::read_text;
use crate::progress;

/// White ignores an open three, Black lets the win go, and White ignores it again.
const RECORD: &str = "(;GM[4]SZ[15]AB[hh][ih][jh]AW[ao][aa]PL[W];W[oo];B[oa];W[ah];B[kh];W[gh];B[lh])";

fn review() -> Session {
    Session::new(Route::review(read_text(RECORD).next().unwrap().unwrap()))
}

fn finished_game() -> Session {
    let mut session = Session::new(game(Ruleset::Freestyle, Size::STANDARD, "h8 a1 i8 a15 j8 o1 k8 g8", Players::Both));
    session.keys("l8⏎").shows("Black wins");
    session
}

#[test]
fn a_review_opens_on_the_losing_move_and_steps_through_why() {
    let mut session = review();
    assert_snapshot!("overview", session.screen());
    session.lacks("There was").keys("⏎").shows("which loses. Find a").lacks("There was");
    session.keys("c3⏎").shows("Not quite").keys("g8⏎").shows("Correct").shows("There was");
    assert_snapshot!("mistake", session.keys("→→").screen());
    session.keys("⎋↓↓⏎").shows("had a forced win").keys("!").shows("o15 lets a forced win go");
    session.keys("⎋→→").shows("After move 3 of 6").lacks("add as a puzzle");
}

#[test]
fn the_finish_of_a_game_is_shown() {
    review().keys("↑⏎").shows("After move 3, Black wins with an open");
}

#[test]
fn a_mistake_leads_to_its_lesson_to_play_and_to_the_analysis_board() {
    let mut session = review();
    session.keys("l").shows("Open threes").keys("⎋p").shows("White to move").keys("⎋z").shows("Move 2 of 2: Black o15");
}

#[test]
fn an_assumed_ruleset_is_named_and_can_be_changed() {
    let record = read_text("g8 a1 i8 a15 h7 o1 h9 o15 h8 c3").next().unwrap().unwrap();
    let mut session = Session::new(Route::review(record));
    session.shows("Assumed: Freestyle").lacks("Foul").keys("rr").shows("Renju").lacks("Assumed").shows("Black: Foul");
}

#[test]
fn a_mistake_joins_the_queue_once_and_is_due_the_next_day() {
    let mut session = review();
    session.keys("a").shows("Added one puzzle").shows("✓ added").keys("m").shows("Added two puzzles").lacks("add all");
    let (progress, now) = (&session.app.cx.profile.progress, progress::now());
    assert_eq!((progress.due_count(now), progress.due_count(now.plus(TimeDelta::hours(26)))), (0, 3));
    let puzzle = content::catalogue::first_puzzle(&progress.own_puzzles()[0].text).unwrap();
    assert_eq!(puzzle.question.kind().name(), "defend");
    assert_eq!(
        (&puzzle.note, puzzle.afterword().english().as_str()),
        (&None, "From a game you reviewed: White played a8.")
    );
    assert!(puzzle.rating.is_some() && !puzzle.themes.is_empty());

    let again = Route::review(read_text(RECORD).next().unwrap().unwrap());
    session.reopened(again).keys("a").shows("among your puzzles already");
}

#[test]
fn a_finished_game_is_one_key_from_its_review() {
    finished_game().keys("r").shows("White lost the game with");
}

#[test]
fn games_are_listed_resumed_exported_and_deleted_only_when_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let mut session = finished_game();
    // Games are ordered by the millisecond, which no person could tie.
    std::thread::sleep(std::time::Duration::from_millis(2));
    session.keys("+a1⏎⎋").click_on("My games").shows("Unfinished").shows("Black won");
    session.click_on("Black won").shows("Two players, 9 moves.");
    session.keys("e3").paste(&file.to_string_lossy()).keys("⏎");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "h8 a1 i8 a15 j8 o1 k8 g8 l8\n");
    session.keys("d").shows("Delete this game").keys("⏎").shows("Black won").keys("dy").lacks("Black won");
    session.keys("⏎").shows("White to move").keys("⎋dy").shows("There are none yet");
}
