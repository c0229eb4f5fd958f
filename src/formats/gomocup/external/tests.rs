//! Against mock engines: shell scripts that keep a log of what they are told.

use std::process::Command;

use tempfile::TempDir;

use super::*;
use crate::deadline::Deadline;
use crate::rules::{Board, Move, Position};

/// Long enough for a busy machine, where an answer is expected.
const AMPLE: Duration = Duration::from_secs(60);
const SHORT: Duration = Duration::from_millis(300);

struct Mock(TempDir);

impl Mock {
    /// An engine that runs `on_move` whenever it is asked for a move.
    fn new(on_move: &str) -> Self {
        Self::script(&format!(
            r#"echo $$ > pid; echo "a banner"; echo "a log" >&2
            while read -r line; do
              line=${{line%?}}; echo "$line" >> log
              case "$line" in
                START*) echo OK;;
                RESTART) test -e old && echo UNKNOWN || echo OK;;
                ABOUT) printf 'name="Mock\033[2J", version="1"\r\n';;
                PLAY*) echo "${{line#PLAY }}";;
                BEGIN|DONE) {on_move};;
              esac
            done"#
        ))
    }

    /// A child writes the script, since one that this process held open while another test forked could not be run.
    fn script(body: &str) -> Self {
        let mock = Self(tempfile::tempdir().unwrap());
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        assert!(Command::new("sh").args(["-c", write]).arg(mock.path()).arg(body).status().unwrap().success());
        mock
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("pbrain-mock")
    }

    fn start(&self, overtime: Duration) -> ExternalEngine {
        let timeouts = Timeouts { start: AMPLE, name: AMPLE, restart: AMPLE, overtime };
        ExternalEngine::start_with(&self.path(), Ruleset::Renju, Size::STANDARD, timeouts).unwrap()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn is_running(&self) -> bool {
        Command::new("sh").args(["-c", "kill -0 $0", self.read("pid").trim()]).output().unwrap().status.success()
    }
}

fn game(black: &str, white: &str, to_move: Colour) -> Game {
    Game::new(Position::new(Ruleset::Renju, Board::from_lists(Size::STANDARD, black, white).unwrap(), to_move).unwrap())
}

fn choose(engine: &mut ExternalEngine, game: &Game) -> Result<String, EngineError> {
    engine.choose(game, Duration::from_millis(50), &Cancel::new()).map(|point| point.to_string())
}

#[test]
fn it_is_sent_set_up_stones_and_follows_an_undo() {
    let _deadline = Deadline::start();
    let mock = Mock::new("echo MESSAGE thinking; echo 9,5");
    let mut engine = mock.start(AMPLE);
    assert_eq!(engine.name(), "Mock[2J");
    let mut game = game("c2 h8", "a15", Colour::White);
    game.play(Move::Place("d1".parse().unwrap())).unwrap();
    assert_eq!(choose(&mut engine, &game).unwrap(), "j10");
    game.undo();
    assert_eq!(choose(&mut engine, &game).unwrap(), "j10");

    let log = mock.read("log");
    assert!(log.starts_with("START 15\nABOUT\nINFO rule 4\n") && log.contains("INFO timeout_turn 50\n"), "{log}");
    assert!(log.contains("BOARD\n2,13,1\n0,0,2\n7,7,1\n3,14,2\nDONE"), "{log}");
    assert!(log.ends_with("BOARD\n2,13,2\n0,0,1\n7,7,2\nDONE\n"), "{log}");
    assert!(mock.is_running());
    drop(engine);
    assert!(!mock.is_running(), "an engine that ignores END is killed and reaped");
}

#[test]
fn its_board_is_cleared_between_moves_by_restart_or_else_by_a_new_process() {
    let _deadline = Deadline::start();
    for (on_move, starts) in [("echo 0,0", 1), ("touch old; echo 0,0", 2)] {
        let mock = Mock::new(on_move);
        let (mut engine, game) = (mock.start(AMPLE), game("h8", "", Colour::White));
        for _ in 0..2 {
            assert_eq!(choose(&mut engine, &game).unwrap(), "a15");
        }
        let log = mock.read("log");
        assert_eq!((log.matches("DONE\nRESTART\n").count(), log.matches("START 15").count()), (1, starts), "{log}");
    }
}

#[test]
fn the_stones_start_with_a_black_one_and_end_with_the_opponents() {
    assert_eq!(board_command(&game("a15 b15", "a14 b14", Colour::White)), "BOARD\n0,0,2\n0,1,1\n1,1,1\n1,0,2\nDONE");
    assert_eq!(board_command(&game("a15 b15", "a14", Colour::Black)), "BOARD\n0,0,1\n1,0,1\n0,1,2\nDONE");
}

#[test]
fn an_engine_that_hangs_behind_a_wrapper_is_ended_too() {
    let _deadline = Deadline::start();
    // The pipe is read to its end only once the sleeper, which holds it open, has gone.
    let mock = Mock::new("sleep 600 > pipe");
    let pipe = mock.0.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (mut engine, cancel) = (mock.start(AMPLE), Cancel::new());
    std::thread::scope(|scope| {
        scope.spawn(|| engine.choose(&game("h8", "", Colour::White), AMPLE, &cancel));
        let sleeper = std::fs::File::open(&pipe).unwrap();
        cancel.cancel();
        assert_eq!(io::read_to_string(sleeper).unwrap(), "");
    });
}

#[test]
fn a_suggestion_is_accepted() {
    let _deadline = Deadline::start();
    let mock = Mock::new("echo SUGGEST 0,1");
    assert_eq!(choose(&mut mock.start(AMPLE), &game("", "", Colour::Black)).unwrap(), "a14");
    assert!(mock.read("log").contains("BEGIN\nPLAY 0,1\n"));
}

#[test]
fn each_misbehaviour_has_its_message_and_ends_the_process() {
    let _deadline = Deadline::start();
    for (on_move, overtime, message) in [
        ("exit 3", AMPLE, "stopped running (exit status: 3)"),
        ("kill -9 $$", AMPLE, "stopped running (signal: 9"),
        ("echo 7,7", AMPLE, "illegal move: h8 already has a stone"),
        ("echo 15,-1", AMPLE, "illegal move: 15,-1 is off the 15×15 board"),
        ("echo ERROR no Renju", AMPLE, "refused: no Renju"),
        (r"while :; do printf 'x\033[2J\n'; done", AMPLE, "wrote `x[2J`, which is no answer"),
        (":", SHORT, "did not answer within 0."),
        ("exec yes MESSAGE flood", SHORT, "did not answer"),
        ("while :; do printf endless; done", SHORT, "did not answer"),
    ] {
        let mock = Mock::new(on_move);
        let mut engine = mock.start(overtime);
        let error = choose(&mut engine, &game("h8", "", Colour::White)).unwrap_err().to_string();
        assert!(error.contains(message), "{on_move}: {error}");
        assert!(!mock.is_running(), "{on_move}");
    }
}

#[test]
fn it_plays_on_after_a_cancel_and_after_a_crash() {
    let _deadline = Deadline::start();
    let mock = Mock::new("test -e crashed || { touch crashed; exit 1; }; echo 0,0");
    let (mut engine, game) = (mock.start(AMPLE), game("h8", "", Colour::White));
    assert!(matches!(choose(&mut engine, &game), Err(EngineError::Exited(_))));
    assert_eq!(choose(&mut engine, &game).unwrap(), "a15");
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(engine.choose(&game, AMPLE, &cancel), Err(EngineError::Cancelled));
    assert_eq!(choose(&mut engine, &game).unwrap(), "a15");
}

#[test]
fn a_program_that_is_no_engine_is_refused_at_the_start() {
    let _deadline = Deadline::start();
    let start = |path: &Path| ExternalEngine::start(path, Ruleset::Renju, Size::STANDARD).unwrap_err().to_string();
    let mock = Mock::script("echo ERROR only 20x20; read -r line");
    assert_eq!(start(&mock.path()), "the engine refused: only 20x20");
    assert!(start(&mock.0.path().join("missing")).ends_with("there is no such file"));
    assert!(start(mock.0.path()).contains("it is a folder"));
}
