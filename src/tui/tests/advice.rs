//! Answers that meet the threat and still lose, and the other defences to a win by threats.

use super::*;

fn shipped(id: &str) -> Session {
    let entries = content::catalogue::with_retired().into_iter().filter(|entry| entry.key.id == id);
    Session::new(Route::from(Plan::Listed(entries.collect())))
}

fn attempts(session: &Session) -> usize {
    session.app.cx.profile.progress.export().unwrap().attempt_count()
}

#[test]
fn a_block_that_loses_is_shown_losing_and_asked_again() {
    for (id, block) in [("defend-657e5f4b", "g6⏎"), ("defend-ccf226d6", "f9⏎")] {
        let mut session = shipped(id);
        session.keys(block).shows("Not quite").lacks("Correct").keys("→").lacks("retry");
        assert_eq!(attempts(&session), 0);
    }
}

#[test]
fn where_nothing_holds_the_question_and_the_verdict_say_so() {
    shipped("defend-7bfe4947").shows("this one threat").keys("!").shows("this one threat");
}

#[test]
fn the_other_defences_to_a_win_by_threats_can_be_tried_and_are_not_recorded() {
    let mut session = shipped("vct-c4cf3198");
    let play_out = |session: &mut Session| {
        for _ in 0..12 {
            if !session.screen().contains("Correct") {
                let hint = session.keys("⇥⇥⇥").screen();
                let words = hint[hint.find("Hint 3").unwrap()..].split(|letter: char| !letter.is_alphanumeric());
                let point = words.filter_map(|word| word.parse::<crate::rules::Point>().ok()).next().unwrap();
                session.keys(&format!("{point}⏎"));
            }
        }
    };
    play_out(&mut session);
    session.shows("other defences").keys("d").shows("could also have defended");
    assert_eq!(attempts(&session), 1);
    session.keys("a2⏎").shows("Choose one of the marked");
}
