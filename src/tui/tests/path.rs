//! The way from the first start through lessons, rounds and the foul trainer, and the work that is kept on it.

use super::*;
use crate::content::builtin;

fn course_lesson(number: usize) -> Session {
    Session::new(Route::lesson(&builtin::lessons()[number - 1]))
}

#[test]
fn the_first_start_asks_one_question_and_a_failed_test_leads_to_lesson_one() {
    let mut session = Session::new(None);
    session.shows("Where do you start?").click_on("I know Gomoku").shows("Question 1").keys(">>");
    session.shows("starts at the beginning").keys("⏎").shows("Five in a row");
}

#[test]
fn another_point_after_a_wrong_one_is_the_retry() {
    course_lesson(1).keys(">m8⏎").shows("Not quite").keys("l8⏎").shows("Correct").shows("2 of 8");
    Session::new(pack(Some("fork"))).keys("a1⏎").click(5 + 2 * 7, 2 + 7).shows("Correct: h8");
}

#[test]
fn a_block_where_there_was_a_win_is_called_that() {
    course_lesson(1).keys(">>>>>>g11⏎").shows("block").lacks("touches no other");
    course_lesson(3).keys(">>>>>k9⏎").shows("block").lacks("touches no other");
}

#[test]
fn lesson_one_has_the_first_level_for_an_opponent_and_is_offered_again_when_left() {
    let mut session = course_lesson(1);
    session.keys(">>f8⏎").shows("already has a stone").keys("f9⏎p").shows("Level 1");
    session.reopened(None).shows("▸ Continue lesson 1");
}

#[test]
fn an_exercise_marks_the_last_stone_of_its_game() {
    let mut session = course_lesson(3);
    assert!(session.keys(">>>").app.view().board.unwrap().last.is_some());
}

#[test]
fn a_round_has_a_finish_line_and_home_shows_it() {
    let mut session = course_lesson(1);
    session.keys(">l8⏎⏎>f10⏎⏎>j4⏎⏎l7⏎⏎⏎").shows("Lesson finished").keys("⎋").shows("▸ Today's round");
    session.keys("⏎").shows("1 of 2 done").keys("⏎").shows("Make five");
    while session.screen().contains("Make five") {
        session.keys(">");
    }
    session.shows("round is done").shows("Next time").keys("⏎").shows("done ✓");
}

#[test]
fn a_change_of_rules_is_announced() {
    let text = PACK.replace("task: fork-4-3,", "task: fork-4-3, rules: freestyle,");
    let plan = Plan::Packs { documents: vec![document(&text)], filter: Filter::default(), id: None };
    Session::new(Route::from(plan)).lacks("rules are now").keys(">").shows("The rules are now Renju");
}

#[test]
fn a_foul_is_followed_by_its_twin_which_is_not_recorded() {
    let mut session = Session::new(None);
    session
        .click_on("Foul trainer")
        .shows("0 of 8 mastered")
        .keys("⏎1⏎")
        .shows("The same board")
        .keys("1")
        .shows("decides");
    assert_eq!(session.app.cx.profile.progress.export().unwrap().attempt_count(), 1);
    session.keys("⎋").shows("learning");
}

#[test]
fn every_rung_has_puzzles_and_nearly_all_have_a_twin() {
    use crate::activity::skills::Ladder;
    let profile = &mut Profile::new(Progress::in_memory(), 1);
    for rung in [Ladder::Fouls, Ladder::Threes, Ladder::Forks].into_iter().flat_map(Ladder::rungs) {
        let mut sitting = Plan::Pairs(rung).start(profile);
        let mut twins = 0;
        while sitting.advance(profile) {
            twins += usize::from(crate::tutor::Twin::of(&sitting.exercise().unwrap().puzzle().question).is_some());
        }
        assert!(twins >= 4, "{rung:?}: {twins}");
    }
}

#[test]
fn a_beginner_is_coached_and_a_lost_game_is_one_enter_from_its_review() {
    let mut session = Session::new(None);
    session.click_on("Play a game").shows("Levels beaten").keys("⏎");
    for point in ["a1", "a3", "a5", "a7", "a9", "a11", "a13", "a15", "o1", "o3", "o5", "o7"] {
        if !session.screen().contains("Coach") {
            session.keys(&format!("{point}⏎"));
        }
    }
    session.shows("Coach").keys("⎋x⏎").shows("White wins").keys("⏎").shows("Review");
}

#[test]
fn an_analysis_board_is_kept_and_a_deletion_can_be_undone() {
    let mut session = Session::new(Route::analysis([]));
    session.keys("h8⏎h9⏎i8⏎uuzd").shows("Press +").lacks("2.h9").keys("+").shows("3.i8");
    session
        .reopened(None)
        .click_on("Resume your analysis")
        .shows("Move 1 of 3")
        .keys("⎋")
        .click_on("My games")
        .shows("Analysis boards");
}

#[test]
fn a_theme_of_ones_own_pack_can_be_drilled() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) = (folder.path().join("own.yaml"), PACK.replace("{id: fork,", "{id: fork, themes: [tuesday],"));
    std::fs::write(&file, text).unwrap();
    let documents = content::load_sound(&[file]).unwrap();
    let session = Session::new(Route::from(Plan::Packs { documents, filter: Filter::default(), id: None }));
    session.reopened(Route::from(Plan::theme("tuesday"))).shows("4-3 fork").shows("1 of 1");
}
