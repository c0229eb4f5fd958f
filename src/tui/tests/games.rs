//! Games: fouls, undo, the coach, openings and resuming.

use super::*;
use crate::activity::settings::Setting;
use crate::rules::Colour;
use crate::rules::opening::{Opening, Procedure, Seat};

const BEFORE_A_FOUL: &str = "g8 a1 i8 a3 h7 a5 h9 a7";

fn two_people(rules: Ruleset, moves: &str) -> Session {
    Session::new(game(rules, Size::STANDARD, moves, Players::Both))
}

impl Session {
    fn with(&mut self, setting: Setting) -> &mut Self {
        self.app.cx.profile.turn(setting, true);
        self
    }

    fn moves(&self) -> usize {
        self.app.view().game.unwrap().moves().len()
    }
}

#[test]
fn a_foul_is_stopped_and_explained_unless_fouls_are_strict() {
    let mut session = two_people(Ruleset::Renju, BEFORE_A_FOUL);
    session.keys("h8⏎").shows("h8 is forbidden").shows("g8 h8 i8 is an open three").keys("j8⏎").shows("White to move");
    two_people(Ruleset::Renju, BEFORE_A_FOUL)
        .with(Setting::Strict)
        .keys("h8⏎")
        .shows("White wins: Black played a forbidden");
}

#[test]
fn undo_and_redo_go_from_one_turn_of_the_learner_to_the_next() {
    let mut session = Session::new(game(Ruleset::Freestyle, Size::STANDARD, "", Players::playing(Colour::Black)));
    assert_eq!(session.keys("h8⏎a1⏎").moves(), 4);
    assert_eq!(session.keys("uu").moves(), 0);
    assert_eq!(session.keys("u").shows("nothing to undo").keys("y").moves(), 2);
    session.keys("o1⏎y").shows("nothing to redo");
}

#[test]
fn resigning_asks_first_and_can_be_taken_back() {
    two_people(Ruleset::Freestyle, "h8")
        .keys("x⎋")
        .shows("White to move")
        .keys("x⏎")
        .shows("Black wins: White resigned")
        .keys("u")
        .shows("1.h8");
}

#[test]
fn two_passes_draw_only_in_renju() {
    two_people(Ruleset::Renju, "h8").keys("--").shows("Draw: both players passed");
    two_people(Ruleset::Freestyle, "h8").keys("-").shows("only in Renju");
}

#[test]
fn the_coach_warns_and_lets_the_learner_decide() {
    let mut session = two_people(Ruleset::Freestyle, "h8 h9 g8 g10 i8");
    assert_eq!(
        session.with(Setting::Coach).keys("a1⏎").shows("Coach").keys("!").shows("five in a row").keys("⎋").moves(),
        5
    );
    assert_eq!(session.keys("a1⏎⏎").moves(), 6);
}

#[test]
fn a_puzzle_can_be_played_on_as_the_other_colour() {
    let mut session = Session::new(pack(Some("fork")));
    session.keys("i8⏎pw→").shows("‹ white ›").keys("⎋").shows("White to move").shows("1.h8");
}

#[test]
fn an_unfinished_game_is_resumed_from_home() {
    let mut session = two_people(Ruleset::Renju, "");
    session.keys("h8⏎h9⏎i9⏎");
    session.reopened(None).click_on("Resume your game").shows("1.h8 2.h9 3.i9").shows("Kagetsu");
}

#[test]
fn the_square_that_move_three_must_leave_is_crossed_out() {
    let table = LiveGame::opening(Opening::new(Procedure::Pro, Ruleset::ExactFive, Size::STANDARD), Players::Both);
    Session::new(Route::from(Match::new(table, Computer::new(Level::TOP, 0)))).keys("h8⏎h9⏎").shows("┼─×─×─×─×─×─┼");
}

#[test]
fn every_procedure_can_be_played_from_either_seat() {
    for (procedure, seat) in
        Procedure::ALL.into_iter().flat_map(|procedure| [(procedure, Seat::Opener), (procedure, Seat::Other)])
    {
        let opening = Opening::new(procedure, procedure.usual_rules(), Size::STANDARD);
        let progress = Progress::in_memory();
        let start =
            Route::from(Match::new(LiveGame::opening(opening, Players::Person(seat)), Computer::new(Level::ALL[0], 3)));
        let mut session = Session::on(start, progress, COLOURFUL);
        let mut points = Size::STANDARD.points().collect::<Vec<_>>();
        points.sort_by_key(|point| point.distance(Size::STANDARD.centre()));
        let mut points = points.into_iter().take(90).cycle();
        for _ in 0..400 {
            let view = session.app.view();
            if session.screen().contains(" to move.") {
                break;
            }
            let choices = view.board.unwrap().allowed;
            let point = choices.first().copied().or_else(|| points.next()).unwrap();
            session.keys(&if view.digits.is_some() { "1".to_owned() } else { format!("{point}⏎") });
        }
        assert!(session.shows(" to move.").moves() >= 3, "{procedure:?}");
    }
}

#[test]
fn a_move_typed_ahead_does_not_take_the_result_away() {
    let mut session = Session::new(game(
        Ruleset::Freestyle,
        Size::STANDARD,
        "h8 b2 c12 c2 o1 d2 o3 e2",
        Players::playing(Colour::Black),
    ));
    for key in "h9⏎n10⏎".chars() {
        session.app.handle(&key_event(key));
    }
    session.settle();
    session.shows("White wins").keys("u");
    let kept: Vec<_> = session.app.cx.profile.progress.games().iter().map(|game| game.record.finished).collect();
    assert!(kept.contains(&true) && kept.contains(&false), "{kept:?}");
}

#[test]
fn hints_come_in_steps_and_die_with_their_position() {
    let mut session = Session::new(game(Ruleset::Freestyle, Size::STANDARD, "h8 a1 i8 a15 j8 o1", Players::Both));
    session.keys("⇥").shows("Hint 1 of 3").shows("Black has a forced win").keys("⇥").shows("Look at h8, i8 and j8");
    session.keys("⇥").shows("Proved").keys("c3⏎").lacks("Hint 3");
    let mut session = Session::new(game(Ruleset::Freestyle, Size::STANDARD, "", Players::ALL[0]));
    session.keys("⇥").shows("Hint 1").keys("w→⎋").shows("1.").lacks("Hint 1");
}
