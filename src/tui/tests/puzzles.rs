//! Quizzes, marking nothing, reading, and the books of puzzles.

use super::*;
use crate::content::builtin;

fn own(keys: &str) -> Plan {
    let documents = vec![document(&format!("format: 1\npuzzles:\n- {{id: p, {keys}}}\n"))];
    Plan::Packs { documents, filter: Filter::default(), id: None }
}

fn session(plan: Plan) -> Session {
    Session::new(Route::from(plan))
}

#[test]
fn a_quiz_shows_its_authors_choices() {
    let mut session = session(own("task: quiz, prompt: Who starts?, choices: [The guest, The host], answer: 2"));
    session.shows("Who starts?").shows("The guest").keys("1").shows("Not quite").shows("host”");
    session.keys("r2").shows("Correct");
}

#[test]
fn zero_says_that_there_is_nothing_to_mark() {
    let asked = "task: mark-forbidden, rules: renju, black: g8 i8 h7 h9";
    session(own(&format!("{asked}, white: e8 k8"))).keys("⏎").shows("press 0").keys("0").shows("Correct");
    session(own(asked)).keys("0").shows("Not quite").keys("h8⏎⏎").shows("Correct");
    session(own(asked)).keys("h10⏎").lacks("Not quite");
}

#[test]
fn a_win_with_few_stones_is_played_out_to_its_last_stone() {
    let mut session = session(own("task: win-in, stones: 2, black: g8 h8 i8, white: a1 a3 a5"));
    session.keys("j8⏎").shows("You have one stone").keys("o1⏎").shows("o1 was your last");
}

#[test]
fn in_reading_no_stone_appears_until_the_verdict() {
    let stones = |session: &mut Session| session.app.view().board.unwrap().board.stone_count();
    let plan = own("task: vcf, rules: renju, black: h8 i8 j8 k9 k10, white: g8 i9 j10 h7 j7");
    let mut session = session(Plan::Reading(plan.into()));
    session.keys("k8⏎").shows("block at l8").shows("2 stones");
    assert_eq!(stones(&mut session), 10);
    session.keys("a1⏎").shows("Not quite");
    assert!(stones(&mut session) > 10);
}

#[test]
fn a_book_goes_on_from_its_first_unsolved_puzzle() {
    let mut session = Session::new(Route::Shelf);
    let book = &builtin::books()[0];
    let first = book.entries(&content::catalogue::library())[0].puzzle().unwrap().question;
    session.shows("0 of 20").keys("⏎").shows("1 of 20");
    session.keys(&format!("{}⏎", first.position.winning_points()[0])).shows("Correct");
    session.reopened(Route::Shelf).shows("1 of 20").keys("⏎").shows("1 of 19");
}
