//! The analysis board: records, questions, editing, and what it writes.

use std::fs;

use insta::assert_snapshot;

use super::*;
use crate::formats::read_text;

const TREE: &str =
    "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh]C[The centre.]LB[cm:far](;W[hg]C[Direct];B[jf])(;W[ig];B[ii];W[gg]))";
const FORK: &str = "h8 g8 i8 i9 j8 j10 k9 h7 k10 j7";

fn board(text: &str) -> Session {
    Session::new(Route::analysis(read_text(text).map(Result::unwrap)))
}

fn blank() -> Session {
    let mut session = Session::new(None);
    session.click_on("Analysis board");
    session
}

#[test]
fn screens() {
    assert_snapshot!("blank", blank().screen());
    assert_snapshot!("variations", board(TREE).keys("*y").screen());
    assert_snapshot!("tools", board(FORK).keys("z").screen());
    assert_snapshot!("editor", board(FORK).keys("x2c3⏎").screen());
    assert_snapshot!("forced_win", board(FORK).keys("!").screen());
}

#[test]
fn forward_follows_the_variation_that_was_taken() {
    let mut session = board(TREE);
    session.keys("y2⇲").shows("Move 4 of 4: White g9").keys("uuuy").shows("Move 2 of 4: White i9");
    session.keys("uh9⏎").shows("Move 2 of 3").shows("Direct").keys("uc3⏎u").shows("3 c3");
    session.keys("yzd").lacks("3 c3").keys("h8⏎").shows("h8 already has a stone");
}

#[test]
fn verdicts_follow_the_ruleset() {
    let mut session = blank();
    session.keys("xg8⏎i8⏎h7⏎h9⏎⎋h8w").shows("For Black, h8 is legal").keys("==").shows("For Black, h8 is forbidden");
    session.keys("⎋").shows("Forbidden: h8 (double-three)").keys("h8⏎").shows("White wins");
    session.keys("a1⏎").shows("The game is already over").keys("=").shows("White to move");
}

#[test]
fn stones_are_removed_and_the_turn_is_set() {
    let mut session = board("h8 a1 i8 a3 j8 a5 k8");
    session.shows("White to move.").keys("x4⎋").shows("Black to move, and wins at g8 or l8");
    session.keys("x3i8⏎⎋").shows("Black to move.").keys("uu").shows("Move 7 of 7");
}

#[test]
fn a_win_is_told_from_none_and_can_be_played_through() {
    board(FORK).keys("!").shows("Proved: Black wins by fours").keys("⏎⇲").shows("Black wins: five in a row");
    board("h8 h9").keys("!").shows("None: Black has no win").keys("⇥").shows("builds a two");
}

#[test]
fn one_key_shows_the_threat_and_every_defence() {
    board("h8 a1 i8 a15 j8")
        .keys("%")
        .shows("Black threatens to win by fours")
        .shows("after g8 or k8, Black has no win");
    board("h8 g8 i8 a1 j8 a15 k8").keys("%").shows("to win at once at l8").shows("after l8, Black");
    board("h8 a1 i8 a15 j8 o1 k8").keys("%").shows("every move loses by force");
    board("h8").keys("%").shows("Black threatens no win");
}

#[test]
fn pasted_text_opens_and_a_bad_one_says_why() {
    let mut session = blank();
    session.paste("h8 i9 h8").shows("move 3").keys("⌫7⏎").shows("Move 3 of 3: Black h7");
    session.keys("zo").paste("no-such-game.sgf").shows("no such file").keys("⎋").shows("Move 3 of 3");
}

#[test]
fn a_files_games_are_found_by_name_or_number() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club games.sgf");
    let games: String = (1..=500).map(|round| format!("(;GM[4]SZ[15]PB[Ann]PW[Guest {round}x];B[hh];W[cm])")).collect();
    fs::write(&file, games).unwrap();
    let mut session = blank();
    session.paste(&format!("'{}'", file.display())).shows("500 of 500 games");
    session.keys("321⏎").shows("Ann – Guest 321x").shows("White c3").keys("⎋⎋ANN 499x").shows("1 of 500 games");
}

#[test]
fn only_tasks_that_fit_are_saved_as_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::on(Route::analysis(read_text(FORK).flatten()), Progress::open(folder.path()), COLOURFUL);
    session.keys("zs").shows("Win by fours").lacks("Make five").lacks("Name the shape").click_on("4-3 fork");
    session.keys("⏎").shows("Saved.").keys("k8wzs").click_on("Name the shape").keys("⏎");
    let documents = content::load_sound(&[folder.path().join("my-puzzles.yaml")]).unwrap();
    assert_eq!(content::check::prove(&documents).faults, []);
    let Content::Pack(pack) = &documents[0].content else { panic!("not a pack") };
    let tasks: Vec<_> = pack.puzzles.iter().map(|written| written.puzzle.question.kind().name()).collect();
    assert_eq!(tasks, ["fork-4-3", "name-shape"]);
}

#[test]
fn an_export_takes_the_line_on_the_board_and_asks_before_replacing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out");
    let (name, written) = (file.to_string_lossy(), || fs::read_to_string(&file).unwrap());
    let mut session = board(TREE);
    session.keys("y2ze3").paste(&name).keys("⏎");
    assert_eq!(written(), "h8 i9 i7 g9\n");
    session.keys("ze1").paste(&name).keys("⏎⏎").shows("Replace");
    assert_eq!(written(), "h8 i9 i7 g9\n");
    session.keys("y");
    assert!(read_text(&written()).next().unwrap().unwrap().has_variations());
    session.keys("ze5").paste(&name).keys("⏎y");
    assert!(written().contains("<svg") && written().contains("Black to move"));
}

#[test]
fn the_best_moves_are_shown_with_proofs_apart_from_opinions() {
    board(FORK).shows("Best moves for Black").shows("k8   wins");
    let mut session = board("h8 h9 j10");
    session.shows("Chances for White").shows("%").lacks("wins").keys("*").lacks("Chances for");
    session.reopened(Route::analysis(read_text("h8 h9").map(Result::unwrap))).lacks("Chances for");
}

#[test]
fn comments_and_labels_are_kept_with_the_board() {
    let mut session = board("h8 h9 j10");
    session.keys("zcIs A or B better?⏎").shows("Is A or B better?").keys("zaa1⏎b1⏎c1⏎a1⏎d1⏎⎋");
    let saved = session.app.cx.profile.progress.boards().remove(0);
    assert!(saved.sgf.contains("C[Is A or B better?]") && saved.sgf.contains("LB[bo:B][co:C][do:A]"), "{}", saved.sgf);
    session.keys("u").lacks("better?").keys("yzc No.⎋zc Yes.⏎").shows("Is A or B better? Yes.");
}
