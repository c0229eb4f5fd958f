//! The real binary as a co-process: a Gomocup engine, and `--batch`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::deadline::Deadline;

const BINARY: &str = env!("CARGO_BIN_EXE_gomoku-tutor");

struct Peer {
    child: Child,
    output: BufReader<ChildStdout>,
    _deadline: Deadline,
}

impl Peer {
    fn spawn(program: impl AsRef<Path>, arguments: &[&str]) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, _deadline: Deadline::start() }
    }

    /// An engine on 15×15 whose searches are short, and not cut by the clock.
    fn engine(rule: u8) -> Self {
        let mut engine = Self::spawn(BINARY, &["engine", "--seed", "1"]);
        let settings = format!("INFO rule {rule}|INFO timeout_turn 600000|INFO max_node 2000|INFO folder C:\\a b");
        assert_eq!(engine.ask(&format!("{settings}|START 15")), "OK");
        engine
    }

    /// Sends lines, with `|` for a line break, and reads one.
    fn ask(&mut self, lines: &str) -> String {
        let text = lines.replace('|', "\r\n") + "\r\n";
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.strip_suffix('\n').unwrap().to_owned()
    }

    /// Closes the input, and checks that nothing more is said on either stream.
    fn finish(mut self) {
        drop(self.child.stdin.take());
        let mut rest = String::new();
        self.output.read_to_string(&mut rest).unwrap();
        self.child.stderr.take().unwrap().read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "");
        assert!(self.child.wait().unwrap().success());
    }
}

fn points(answer: &str) -> Vec<(u8, u8)> {
    let point = |word: &str| word.split_once(',').and_then(|(x, y)| Some((x.parse().ok()?, y.parse().ok()?)));
    answer.split(' ').map(|word| point(word).filter(|&(x, y)| x < 15 && y < 15).expect(answer)).collect()
}

/// Black, listed first, has an overline point at 5,2.
const OVERLINE: &str = "2,2,1|5,3,2|3,2,1|5,4,2|4,2,1|5,5,2|6,2,1|5,6,2|7,2,1|14,14,2|5,7,1|12,14,2|DONE";

#[test]
fn fields_are_owners_and_x_comes_first() {
    let mut engine = Peer::engine(0);
    assert_eq!(engine.ask("BOARD|1,2,2|2,2,1|0,9,2|3,2,1|1,9,2|4,2,1|2,9,2|5,2,1|3,9,2|DONE"), "6,2", "its own five");
    assert_eq!(engine.ask("board|0,9,2|1,9,2|2,9,2|3,9,2|9,1,1|11,1,1|13,1,1|done"), "4,9", "the block");
    engine.finish();
}

#[test]
fn the_rule_decides_what_an_overline_does_and_outlasts_start() {
    let mut engine = Peer::engine(0);
    assert_eq!(engine.ask(&format!("BOARD|{OVERLINE}")), "5,2");
    assert_eq!(engine.ask(&format!("yxboard|{OVERLINE}|yxshowforbid")), "FORBID .");
    for rule in [4, 2] {
        assert_eq!(engine.ask(&format!("yxshowinfo|info rule {rule}|START 15 15")), "OK");
        assert_eq!(engine.ask(&format!("yxboard|{OVERLINE}|yxshowforbid")), "FORBID 0502.");
        assert_eq!(points(&engine.ask(&format!("BOARD|{OVERLINE}"))).len(), 1, "its only block is forbidden");
    }
    assert!(engine.ask("INFO rule 8|BEGIN").starts_with("ERROR rule 8 is not supported"));
    engine.finish();
}

#[test]
fn two_engines_play_on_until_the_board_is_full() {
    let mut engines = [Peer::engine(4), Peer::engine(4)];
    for engine in &mut engines {
        assert_eq!(engine.ask("RECTSTART 7,7"), "OK");
    }
    let (mut request, mut played) = ("BEGIN".to_owned(), HashSet::new());
    for turn in 0..49 {
        let answer = engines[turn % 2].ask(&request);
        if answer.starts_with("ERROR both colours") {
            break;
        }
        assert!(points(&answer).iter().all(|&(x, y)| x < 7 && y < 7 && played.insert((x, y))), "{answer}");
        request = format!("INFO time_left 2147483647|TURN {answer}");
    }
    assert!(played.len() >= 9);
    engines.into_iter().for_each(Peer::finish);
}

#[test]
fn mistakes_get_one_answer_and_change_nothing() {
    let mut engine = Peer::spawn(BINARY, &["engine", "--level", "1"]);
    for request in ["BEGIN", "RESTART", "START 21", "RECTSTART 15,20", "START x"] {
        assert!(engine.ask(request).starts_with("ERROR "), "{request}");
    }
    assert!(engine.ask("|DANCE\x1b").starts_with("UNKNOWN "));
    assert_eq!(engine.ask("START 20"), "OK");
    assert_eq!(engine.ask("PLAY 19,3"), "19,3");
    for request in ["TURN 19,3", "TURN 20,0", "TURN 7", "TAKEBACK 1,1", "BOARD|1,1,1|x|1,1|DONE", "BOARD|1,1,3|DONE"] {
        assert!(engine.ask(request).starts_with("ERROR "), "{request}");
    }
    assert_eq!(engine.ask("TAKEBACK 19,3"), "OK");
    assert_eq!(engine.ask("RESTART"), "OK");
    engine.finish();
}

#[test]
fn swap2_gets_an_answer_of_the_right_form() {
    let mut engine = Peer::engine(1);
    assert_eq!(points(&engine.ask("SWAP2BOARD|DONE")).into_iter().collect::<HashSet<_>>().len(), 3);
    let after_three = engine.ask("SWAP2BOARD|7,7|8,6|2,12|DONE");
    assert!(after_three == "SWAP" || points(&after_three).len() <= 2);
    assert_eq!(engine.ask("SWAP2BOARD|7,7|0,0|8,7|14,0|7,8|DONE"), "SWAP", "Black is far ahead");
    assert_eq!(points(&engine.ask("SWAP2BOARD|0,0|7,7|14,0|8,7|0,14|DONE")).len(), 1, "White is far ahead");
    assert!(engine.ask("SWAP2BOARD|7,7|DONE").starts_with("ERROR "));
    engine.finish();
}

#[test]
fn a_stop_or_the_end_of_input_reaches_an_endless_search() {
    let mut engine = Peer::engine(0);
    let endless =
        "INFO max_node -1|INFO timeout_turn 2000000000|INFO max_memory 40000000|BOARD|7,7,1|8,8,2|2,2,1|12,3,2|DONE";
    assert_eq!(points(&engine.ask(&format!("{endless}|YXSTOP"))).len(), 1);
    assert_eq!(points(&engine.ask(&format!("YXSTOP|{endless}|END"))).len(), 1);
    engine.finish();
}

#[test]
fn a_copy_named_for_piskvork_or_yixin_board_needs_no_argument() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for name in ["pbrain-tutor", "engine"] {
        let brain = folder.path().join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        std::fs::hard_link(BINARY, &brain).unwrap();
        let mut engine = Peer::spawn(brain, &[]);
        assert!(engine.ask("ABOUT").starts_with(r#"name="gomoku-tutor", version=""#));
        engine.finish();
    }
}

#[test]
fn a_batch_answers_each_line_before_the_next_is_written() {
    let mut judge = Peer::spawn(BINARY, &["judge", "--batch", "-"]);
    assert!(judge.ask(r#"{"moves": "h8"}"#).contains("ongoing"));
    assert!(judge.ask(r#"{"black": "a1 a2 a3 a4 a5"}"#).contains("five"));
    judge.finish();
}
