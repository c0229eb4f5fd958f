//! The release's store and its export open whole.

use super::*;

fn released(name: &str) -> Value {
    json_values(&fs::read(fixture(name)).unwrap()).remove(0)
}

/// The output of a command that has no warning to give, such as that a store is damaged.
fn printed(home: &TempDir, arguments: &str) -> Value {
    json_values(&command(THIS_BUILD, home, arguments).assert().success().stderr("").get_output().stdout).remove(0)
}

/// `now` has all that `then` had. Objects may have gained keys.
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let now = now.get(key).unwrap_or_else(|| panic!("{path}.{key} is gone"));
                assert_keeps(now, then, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "the length of {path}");
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// An import folds the attempts again under today's rules, by which a rush is not rated and easy puzzles earn less.
fn assert_imported_whole(home: &TempDir) {
    assert_keeps(&printed(home, "progress export"), &released("export.json"), "export");
    let (now, then) = (printed(home, "stats --json"), released("stats.json"));
    for key in ["attempts", "correct", "solved", "streak", "longest_streak", "lessons_finished", "rush_bests"] {
        assert!(!then[key].is_null() && now[key] == then[key], "{key}");
    }
}

fn assert_whole(home: &TempDir) {
    assert_keeps(&printed(home, "progress export"), &released("export.json"), "export");
    let mut stats = released("stats.json");
    // The course may grow.
    stats.as_object_mut().unwrap().remove("lessons");
    assert_keeps(&printed(home, "stats --json"), &stats, "stats");
}

#[test]
fn the_released_store_opens_whole() {
    assert_whole(&home_with(&["progress.sqlite"]));
}

#[test]
fn the_released_export_imports_whole() {
    let home = home_with(&["export.json"]);
    command(THIS_BUILD, &home, "progress import export.json").assert().success();
    assert_imported_whole(&home);
}

#[test]
fn the_released_export_adds_nothing_to_the_store_that_it_came_from() {
    let home = home_with(&["progress.sqlite", "export.json"]);
    command(THIS_BUILD, &home, "progress import export.json").assert().success();
    assert_whole(&home);
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::pty::{Terminal, tutor};

    /// The pack declares no id and lies somewhere new, so only its puzzles' fingerprints can tell which it is.
    #[test]
    fn a_users_pack_is_recognised_and_keeps_its_history() {
        let home = home_with(&["progress.sqlite", "club.yaml"]);
        let mut terminal = Terminal::start(tutor(home.path(), &["train", "--pack", "club.yaml"]), 100, 30);
        terminal.expect("1 of 4").send("\x03");

        let packs = &printed(&home, "progress export")["packs"];
        assert_eq!(packs.as_array().unwrap().len(), 1, "{packs}");
        assert_eq!(packs[0]["key"], released("export.json")["packs"][0]["key"]);
        assert_eq!(packs[0]["path"].as_str(), home.path().join("club.yaml").canonicalize().unwrap().to_str());
    }

    #[test]
    fn every_setting_is_read_as_it_was_left() {
        let home = home_with(&["progress.sqlite"]);
        let mut terminal = Terminal::start(tutor(home.path(), &[]), 100, 30);
        // End, Up and Enter open the row above the last.
        terminal.expect("Settings").send("\x1b[F\x1b[A\r").expect("Thinking time");
        for (title, value) in [
            ("Colours", "256"),
            ("Background", "light"),
            ("Palette", "colour-blind"),
            ("Symbols", "ascii"),
            ("Stones", "small"),
            ("Coach", "on"),
            ("Strict fouls", "on"),
            ("Threat overlay", "on"),
            ("Move numbers", "on"),
            ("Thinking time", "0.2 s"),
        ] {
            let is_its_row = |row: &str| row.split_once(title).is_some_and(|(_, rest)| rest.contains(value));
            terminal.until(title, |terminal| terminal.parser.screen().contents().lines().any(is_its_row));
        }
        terminal.send("\x03");
    }
}
