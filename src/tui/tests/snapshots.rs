//! Each screen as text. Screens that list the course or the library are cut to their frame, so that new content breaks nothing.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::rules::opening::{Opening, Procedure};

const PLAIN: Environment = Environment { depth: Depth::None, is_utf8: false, ..COLOURFUL };

fn frame(session: &mut Session) -> String {
    let screen = session.screen();
    let lines: Vec<_> = screen.lines().collect();
    let title = lines[0].split("  ").next().unwrap();
    format!("{title}\n{}", lines[lines.len() - 2..].join("\n"))
}

fn from_home(row: &str) -> Session {
    let mut session = Session::new(None);
    session.click_on(row);
    session
}

#[test]
fn menus() {
    assert_snapshot!("home", Session::new(None).screen());
    assert_snapshot!("practice", from_home("Practice").screen());
    assert_snapshot!("new_game", from_home("Play a game").screen());
    assert_snapshot!("settings", from_home("Settings").screen());
    assert_snapshot!("progress", from_home("Progress").screen());
    assert_snapshot!("course", frame(&mut from_home("Course")));
    assert_snapshot!("browser", frame(&mut from_home("Puzzles")));
    assert_snapshot!("glossary", frame(&mut from_home("Glossary")));
}

#[test]
fn lessons_and_puzzles() {
    let mut session = Session::new(lesson());
    assert_snapshot!("lesson", session.screen());
    assert_snapshot!("help", session.keys("?").screen());
    assert_snapshot!("lesson_demo", session.keys("⎋⏎⏎").screen());
    assert_snapshot!("lesson_refutation", session.keys(">k8⏎→").screen());
    assert_snapshot!("lesson_end", session.keys("⏎").screen());
    let mut session = Session::new(pack(Some("foul")));
    assert_snapshot!("puzzle_choice", session.screen());
    assert_snapshot!("puzzle_nested_reason", session.keys("3→→→→").screen());
    assert_snapshot!("summary", session.keys("⏎").screen());
    assert_snapshot!("puzzle_marks", Session::new(pack(Some("marks"))).keys("b2⏎⏎").screen());
}

#[test]
fn games() {
    let start = || game(Ruleset::Renju, Size::LARGE, "g8 a1 i8 a3 h7 a5 h9 s19", Players::Both);
    assert_snapshot!("game_19_with_overlay", Session::new(start()).keys("v").screen());
    assert_snapshot!("game_options", Session::new(start()).keys("w").screen());
    let opening = LiveGame::opening(Opening::new(Procedure::Rif, Ruleset::Renju, Size::STANDARD), Players::Both);
    assert_snapshot!(
        "opening",
        Session::new(Route::from(Match::new(opening, Computer::new(Level::TOP, 0)))).keys("h8⏎h9⏎").screen()
    );
}

#[test]
fn other_terminals() {
    assert_snapshot!("large_stones", Session::new(lesson()).sized(160, 50).screen());
    assert_snapshot!("narrow", Session::new(lesson()).sized(40, 30).screen());
    assert_snapshot!("too_small", Session::new(lesson()).sized(40, 10).screen());
    let mut plain = Session::on(pack(Some("marks")), Progress::in_memory(), PLAIN);
    assert_snapshot!("ascii", plain.keys("b2⏎⏎").screen());
    assert!(plain.buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
}

#[test]
fn fewer_colours_stay_within_their_depth() {
    for (depth, is_beyond) in [
        (Depth::Indexed, (|colour| matches!(colour, Color::Rgb(..))) as fn(Color) -> bool),
        (Depth::Sixteen, |colour| matches!(colour, Color::Rgb(..) | Color::Indexed(_))),
    ] {
        let mut session = Session::on(pack(Some("marks")), Progress::in_memory(), Environment { depth, ..COLOURFUL });
        assert!(!session.keys("b2⏎⏎").buffer().content.iter().any(|cell| is_beyond(cell.fg) || is_beyond(cell.bg)));
    }
}
