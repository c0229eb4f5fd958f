//! Tests of the layer as screens use it.

mod broken;
mod durability;
mod export;
mod learning;
mod lockout;
mod model;
mod packs;
mod released;
mod simulation;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use chrono::TimeDelta;

use super::records::GameRecord;
use super::*;

/// Tells a child process where its store is.
const CHILD_FOLDER: &str = "GOMOKU_TUTOR_TEST_FOLDER";

/// Six in the evening, `days` after the first day.
fn day(days: i64) -> Time {
    "2030-03-01T18:00:00+09:00".parse::<Time>().unwrap().plus(TimeDelta::days(days))
}

fn key(id: &str) -> PuzzleKey {
    PuzzleKey::new(PuzzleKey::BUILTIN, id)
}

/// An unaided first try.
fn attempt(id: &str, correct: bool) -> Attempt {
    Attempt {
        key: key(id),
        task: "fork-4-3".into(),
        themes: vec!["forks".into()],
        puzzle_rating: 800,
        answer: "k8".into(),
        correct,
        hints: 0,
        retry: false,
        mode: Mode::New,
        duration: Duration::from_secs(7),
    }
}

fn store_file(folder: &Path) -> PathBuf {
    folder.join(store::FILE_NAME)
}

/// Has `command`, which ends in a copy of this test binary, run one ignored test on the store in `folder`.
fn as_child<'a>(command: &'a mut Command, test: &str, folder: &Path) -> &'a mut Command {
    let test = format!("progress::tests::{test}");
    command.args(["--ignored", "--exact", "--nocapture", &test]).env(CHILD_FOLDER, folder).stdout(Stdio::piped())
}

struct Puzzle {
    key: PuzzleKey,
    task: String,
    themes: Vec<String>,
    rating: u16,
}

/// Puzzles from 400 to 2200, evenly over six tasks and eight themes.
fn library(count: usize) -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(1);
    let puzzle = |number| Puzzle {
        key: key(&format!("p{number}")),
        task: format!("task-{}", rng.u8(..6)),
        themes: vec![format!("theme-{}", rng.u8(..8))],
        rating: rng.u16(400..=2200),
    };
    (0..count).map(puzzle).collect()
}

fn catalogue(library: &[Puzzle]) -> Vec<Candidate<'_>> {
    library.iter().map(|p| Candidate { key: &p.key, task: &p.task, themes: &p.themes, rating: p.rating }).collect()
}
