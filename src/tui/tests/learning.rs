//! Lessons, puzzles and what is remembered of them.

use super::*;
use crate::content::builtin;
use crate::progress;

#[test]
fn a_first_time_user_is_one_enter_from_lesson_one() {
    Session::new(None).keys("⏎").shows(&builtin::lessons()[0].title).shows("1 of ");
}

#[test]
fn a_returning_learner_is_offered_a_round() {
    let mut session = Session::new(pack(Some("fork")));
    session.keys("h8⏎");
    session
        .reopened(None)
        .shows("Start lesson 1")
        .click_on("Today's round")
        .shows("Lesson: Five in a row")
        .shows("new puzzles");
}

#[test]
fn a_lesson_runs_from_text_to_free_play_and_resumes_where_it_was_left() {
    let mut session = Session::new(lesson());
    session.keys("⏎⏎a1⏎").shows("Not a1, this time").keys("j8⏎").shows("It is open.").keys("⏎");
    let mut session = session.reopened(lesson());
    session
        .shows("3 of 3")
        .keys("k8⏎")
        .shows("Not quite")
        .keys("rj8⏎")
        .shows("Correct")
        .keys("⏎")
        .shows("turned or mirrored")
        .keys(">")
        .shows("Lesson finished");
    session.keys("p").shows("White to move");
}

#[test]
fn a_point_can_be_typed_clicked_or_reached_with_the_arrows() {
    Session::new(pack(Some("fork"))).keys("H8⏎").shows("Correct: h8");
    Session::new(pack(Some("fork"))).keys("↑→←⏎").shows("Correct: h8");
    Session::new(pack(Some("fork"))).click(5 + 2 * 9, 2 + 12).shows("Not quite: j3");
    Session::new(pack(Some("fork"))).sized(160, 50).click(5 + 6 * 9 + 4, 2 + 3 * 12).shows("Not quite: j3");
}

#[test]
fn slips_are_not_answers() {
    let mut session = Session::new(pack(Some("fork")));
    session
        .keys("⏎")
        .shows("Type a point")
        .keys("e8⏎")
        .shows("already has a stone")
        .keys("p3⏎")
        .shows("off the 15×15")
        .keys("h⏎")
        .shows("not a point");
    assert_eq!(session.app.cx.profile.progress.stats(progress::now()).attempts, 0);
}

#[test]
fn keys_typed_ahead_of_a_verdict_are_kept_in_order() {
    let mut session = Session::new(pack(Some("fours")));
    for key in "h8⏎h7⏎".chars() {
        session.app.handle(&key_event(key));
    }
    session.settle();
    session.shows("h7 keeps the win");
}

#[test]
fn marks_toggle_and_are_checked_together() {
    Session::new(pack(Some("marks"))).keys("b2⏎j8⏎b2⏎").shows("Marked: j8").keys("⏎").shows("Correct: j8");
}

#[test]
fn choices_take_a_digit_or_a_click() {
    Session::new(pack(Some("foul"))).keys("3").shows("Not quite: in fact h8 is legal");
    Session::new(pack(Some("foul"))).click_on("it is legal").shows("Correct").click_on("r retry").lacks("Correct");
}

#[test]
fn hints_come_in_steps_and_the_note_only_with_the_answer() {
    let mut session = Session::new(pack(Some("fork")));
    session
        .keys("⇥")
        .shows("Hint 1 of 3")
        .keys("⇥⇥")
        .shows("Play h8")
        .keys("i8⏎")
        .lacks("The point is h8")
        .keys("!")
        .shows("The point is h8");
}

#[test]
fn a_puzzle_with_no_answer_marks_nobody_wrong() {
    Session::new(pack(Some("faulty"))).keys("a1⏎").shows("This puzzle is faulty").lacks("Not quite");
}

#[test]
fn a_missed_puzzle_comes_back_turned_and_labelled() {
    let mut session = Session::new(pack(Some("fork")));
    let board = |session: &mut Session| session.app.view().board.unwrap().board;
    let as_written = board(&mut session);
    session.keys("a1⏎⏎").shows("You solved 0 of 1").keys("⏎").shows("Review: 4-3 fork");
    assert_ne!(board(&mut session), as_written);
    assert_eq!(board(&mut session).stone_count(), as_written.stone_count());
}

#[test]
fn a_bookmark_is_found_again() {
    let mut session = Session::new(Route::from(Plan::Drill(Filter::default())));
    let board = session.keys("*").app.view().board.unwrap().board;
    session.keys("⎋").click_on("Practice").click_on("Bookmarks");
    assert_eq!(session.app.view().board.unwrap().board, board);
}

#[test]
fn misses_run_a_rush_out_of_time() {
    let mut session = Session::new(None);
    session.click_on("Practice").click_on("Rush: forks").shows("three minutes").keys("⏎");
    // Eighteen misses use up the three minutes. A corner is never a fork, though it may hold a stone.
    for _ in 0..30 {
        session.keys("a1⏎⏎");
    }
    session.shows("Time! You solved 0").lacks("That cost");
    let progress = &session.app.cx.profile.progress;
    assert_eq!(
        (progress.rating(), progress.mistakes().len(), progress.stats(progress::now()).due_by_tomorrow),
        (800, 0, 0)
    );
}

#[test]
fn long_text_can_be_scrolled_to_its_end() {
    let text = PACK.replace("The point is h8.", &format!("{} Finis.", "word ".repeat(400)));
    let mut session = Session::new(Route::from(Plan::Packs {
        documents: vec![document(&text)],
        filter: Filter::default(),
        id: None,
    }));
    session.keys("h8⏎").shows("more: PgDn").lacks("Finis.");
    assert!((0..5).any(|_| session.keys("⇟").screen().contains("Finis.")));
}

#[test]
fn settings_take_effect_at_once_and_last() {
    let mut session = Session::new(None);
    session.click_on("Settings").click_on("Symbols").keys("→");
    assert!(session.reopened(None).screen().is_ascii());
}

#[test]
fn every_lesson_can_be_skipped_through_but_is_not_finished_by_that() {
    for lesson in builtin::lessons() {
        let mut session = Session::new(Route::Lesson(Box::new(lesson.clone())));
        session.keys(&">".repeat(2 * lesson.steps.len())).shows("not finished yet").click_on("Drill it").shows("1 of ");
        assert!(session.app.cx.profile.progress.finished_lessons().is_empty());
    }
}

#[test]
fn a_missed_exercise_comes_back_from_the_course_and_from_a_teachers_lesson() {
    for start in [lesson(), Route::Lesson(Box::new(builtin::lessons()[0].clone()))] {
        let mut session = Session::new(start);
        while !session.screen().contains("show answer") {
            session.keys(">");
        }
        session.keys("a1⏎⎋").click_on("Practice").click_on("Retry my mistakes").shows("Review: ").shows("1 of 1");
    }
}

#[test]
fn keys_do_nothing_behind_the_note_that_the_window_is_too_small() {
    let mut session = Session::new(pack(Some("fork"))).sized(30, 10);
    session.shows("too small").keys("h8⏎");
    session.sized(60, 20).lacks("Correct").keys("h8⏎").shows("Correct");
}

#[test]
fn lessons_are_not_rated_and_today_keeps_to_what_they_have_taught() {
    let first = &builtin::lessons()[0];
    let mut session = Session::new(Route::Lesson(Box::new(first.clone())));
    let rating = session.app.cx.profile.progress.rating();
    session.keys(">a1⏎").shows("Not quite").keys(&">".repeat(first.steps.len()));
    assert_eq!(session.app.cx.profile.progress.rating(), rating);
    let mut session = session.reopened(Route::from(Plan::TODAY));
    for _ in 0..9 {
        session.shows("Make five").shows("Freestyle").keys(">");
    }
}
