//! Times the real binary on a pseudo-terminal, with a new store and with one of 100,000 attempts.
//!
//! `cargo bench --bench interface`. Memory and idle time are read from `/proc`, so they need Linux.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/binary/pty.rs"]
mod pty;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    measure::all();
}

#[cfg(unix)]
mod measure {
    use std::path::Path;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use serde_json::{Value, json};

    use crate::pty::{KITTY_REPLIES, SIXEL_REPLIES, Terminal, tutor};

    const STARTS: usize = 20;
    const ATTEMPTS: u64 = 100_000;
    const QUIET: Duration = Duration::from_millis(4);
    const UP: &str = "\x1b[A";
    const DOWN: &str = "\x1b[B";
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";

    pub fn all() {
        let fresh = tempfile::tempdir().unwrap();
        let first_runs = (0..STARTS).map(|_| start_up(tempfile::tempdir().unwrap().path(), &[], "Quit"));
        report("first screen, first run", first_runs.collect());
        for (columns, rows) in [(80, 24), (160, 50)] {
            report(&format!("key to frame at {columns}x{rows}"), key_presses(fresh.path(), columns, rows, ""));
        }
        for (protocol, replies) in [("sixel", SIXEL_REPLIES), ("kitty's protocol", KITTY_REPLIES)] {
            report(&format!("key to frame at 160x50 in {protocol}"), key_presses(fresh.path(), 160, 50, replies));
        }
        let full = tempfile::tempdir().unwrap();
        fill(full.path());
        report("first screen, 100,000 attempts", (0..STARTS).map(|_| start_up(full.path(), &[], "Quit")).collect());
        report(
            "first puzzle of train, 100,000 attempts",
            (0..STARTS).map(|_| start_up(full.path(), &["train"], "1 of ")).collect(),
        );
        for arguments in [&["train"][..], &["train", "--task", "fork-4-3"]] {
            report(
                &format!("next puzzle of {}, 100,000 attempts", arguments.join(" ")),
                next_puzzles(full.path(), arguments),
            );
        }
        memory_and_idling(full.path());
    }

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
        println!(
            "{what}: median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms ({} runs)",
            at(50),
            at(99),
            at(100),
            times.len()
        );
    }

    fn quit(mut terminal: Terminal) {
        // A terminal that has answered is not waited for.
        terminal.send("\x1b[?62c\x03").until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
    }

    fn start_up(home: &Path, arguments: &[&str], sign: &str) -> Duration {
        let started = Instant::now();
        let mut terminal = Terminal::start(tutor(home, arguments), 80, 24);
        terminal.expect(sign);
        let time = started.elapsed();
        quit(terminal);
        time
    }

    /// From writing a key to the last byte of the frames that it brings about.
    fn press(terminal: &mut Terminal, key: &str) -> Duration {
        terminal.output.clear();
        let started = Instant::now();
        terminal.send(key).read(Duration::from_secs(1));
        let mut time = started.elapsed();
        while terminal.read(QUIET) {
            time = started.elapsed();
        }
        time
    }

    /// Walks the course list, a lesson, the browser and a game.
    fn key_presses(home: &Path, columns: u16, rows: u16, replies: &str) -> Vec<Duration> {
        let walks: [(&[&str], &str, &[&str]); 4] = [
            (&["learn"], "finished", &[DOWN]),
            (&["learn", "open-threes"], " of ", &[">", ">", ">", "<", "<", "<"]),
            (&["train", "--task", "mark-forbidden"], " of ", &[UP, RIGHT, DOWN, LEFT, "h", "8", "?", "?"]),
            (&["play", "h8i9j10k8j9", "--as", "both", "--size", "19"], "to move", &["a", "1", "\r", "u", UP, DOWN]),
        ];
        let mut times = Vec::new();
        for (arguments, sign, keys) in walks {
            let mut terminal = Terminal::start(tutor(home, arguments), columns, rows);
            terminal.expect(sign).send(replies);
            while terminal.read(Duration::from_millis(200)) {}
            times.extend(keys.iter().cycle().take(300).map(|key| press(&mut terminal, key)));
            quit(terminal);
        }
        times
    }

    fn next_puzzles(home: &Path, arguments: &[&str]) -> Vec<Duration> {
        let mut terminal = Terminal::start(tutor(home, arguments), 80, 24);
        let next = |number| {
            terminal.expect("show answer").send("!").expect("The answer");
            let started = Instant::now();
            terminal.send("\r").expect(&format!("{number} of "));
            started.elapsed()
        };
        let times = (2..=10).map(next).collect();
        quit(terminal);
        times
    }

    fn memory_and_idling(home: &Path) {
        let mut terminal = Terminal::start(tutor(home, &["train"]), 160, 50);
        terminal.expect("1 of ").send("/").expect("Glossary");
        while terminal.read(Duration::from_millis(500)) {}
        let process = format!("/proc/{}", terminal.child.process_id().unwrap());
        let read = |file| std::fs::read_to_string(format!("{process}/{file}")).unwrap_or_default();
        // User and system time are the 14th and 15th fields.
        let ticks =
            || read("stat").split(' ').skip(13).take(2).filter_map(|field| field.parse::<u64>().ok()).sum::<u64>();
        let before = ticks();
        std::thread::sleep(Duration::from_secs(5));
        println!("clock ticks used in 5 s idle: {}", ticks() - before);
        println!(
            "peak memory with the course, library and glossary loaded: {}",
            read("status").lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
        );
        quit(terminal);
    }

    /// Imports years of attempts at the library's own puzzles.
    fn fill(home: &Path) {
        let run = |arguments: &[&str]| {
            let output = Command::new(env!("CARGO_BIN_EXE_gomoku-tutor"))
                .args(arguments)
                .env("GOMOKU_TUTOR_HOME", home)
                .current_dir(home)
                .output()
                .unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            String::from_utf8(output.stdout).unwrap()
        };
        let list = run(&["list"]);
        let puzzles: Vec<Vec<_>> =
            list.lines().map(|line| line.split([' ', ',']).filter(|word| !word.is_empty()).collect()).collect();
        let mut rng = fastrand::Rng::with_seed(1);
        let attempt = |index: u64| {
            let puzzle = &puzzles[rng.usize(..puzzles.len())];
            let at = chrono::Utc::now() - Duration::from_secs((ATTEMPTS - index) * 900);
            let rating: u16 = puzzle[3].parse().unwrap();
            json!({"at": at.to_rfc3339(), "pack": "builtin", "id": puzzle[0], "task": puzzle[1], "rating": rating, "themes": puzzle[4..], "correct": rng.u8(..4) > 0})
        };
        let archive = json!({"format": 1, "attempts": (0..ATTEMPTS).map(attempt).collect::<Value>()});
        std::fs::write(home.join("attempts.json"), archive.to_string()).unwrap();
        run(&["progress", "import", "attempts.json"]);
    }
}
