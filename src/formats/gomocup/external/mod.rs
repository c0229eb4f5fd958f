//! The manager's end of the protocol: playing against somebody else's engine.

mod process;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::wire::{numbers, spell, split_word};
use crate::formats::coordinates::point_from_top;
use crate::formats::text::{excerpt, printable_path};
use crate::rules::{Colour, Game, Point, Ruleset, Size};
use crate::search::Cancel;
use process::Process;

/// How often a wait looks at the cancel switch.
const POLL: Duration = Duration::from_millis(10);
/// Lines that are no answer, before the program is taken for no engine. Some print a banner or a board.
const MAX_STRAY_LINES: usize = 2000;
/// Rapfi drops what it is sent in the moment after its move, while it still counts as thinking.
const REST: Duration = Duration::from_millis(100);
const MAX_MEMORY: usize = 350 << 20;

/// Why an engine gave no move. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum EngineError {
    #[error("the engine {path} cannot be started: {cause}")]
    CannotStart { path: String, cause: String },
    #[error("the engine stopped running ({0})")]
    Exited(String),
    #[error("the engine did not answer within {:.1} s", .0.as_secs_f32())]
    Silent(Duration),
    #[error("the engine wrote `{0}`, which is no answer: check that it speaks the Gomocup protocol")]
    Garbled(String),
    #[error("the engine refused: {0}")]
    Refused(String),
    #[error("the engine made an illegal move: {0}")]
    IllegalMove(String),
    #[error("the engine was interrupted")]
    Cancelled,
}

/// How long an engine is waited for.
#[derive(Clone, Copy, Debug)]
struct Timeouts {
    start: Duration,
    name: Duration,
    restart: Duration,
    /// On top of its time to think.
    overtime: Duration,
}

const TIMEOUTS: Timeouts = Timeouts {
    start: Duration::from_secs(8),
    name: Duration::from_millis(500),
    restart: Duration::from_secs(2),
    overtime: Duration::from_secs(3),
};

/// A Gomocup engine as an opponent. After an error or a cancel its process is killed, and the next move starts another.
#[derive(Debug)]
pub(crate) struct ExternalEngine {
    path: PathBuf,
    name: String,
    timeouts: Timeouts,
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    process: Process,
    rules: Ruleset,
    size: Size,
    /// When its last move came, once it has made one.
    last_answer: Option<Instant>,
}

impl ExternalEngine {
    /// Starts the program and waits, up to eight seconds, until it has accepted the board.
    pub(crate) fn start(path: &Path, rules: Ruleset, size: Size) -> Result<Self, EngineError> {
        Self::start_with(path, rules, size, TIMEOUTS)
    }

    fn start_with(path: &Path, rules: Ruleset, size: Size, timeouts: Timeouts) -> Result<Self, EngineError> {
        let mut running = Running::start(path, rules, size, timeouts, &Cancel::new())?;
        running.process.send("ABOUT");
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = match running.wait_for(timeouts.name, &Cancel::new(), |line| Some(parse_name(line))) {
            Ok(Some(name)) => name,
            _ => excerpt(stem.trim_start_matches("pbrain-")),
        };
        Ok(Self { path: path.to_owned(), name, timeouts, running: Some(running) })
    }

    /// What the engine calls itself, or else its file's name. It is short and safe to print.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The engine's move for the side to move: a vacant point, which may be a foul. The whole position is sent each
    /// time, so the game may start from any stones and moves may be taken back.
    pub(crate) fn choose(&mut self, game: &Game, think: Duration, cancel: &Cancel) -> Result<Point, EngineError> {
        let position = game.position();
        let (rules, size) = (position.rules(), position.size());
        let fitting = self.running.take().filter(|running| (running.rules, running.size) == (rules, size));
        let mut running = match fitting.and_then(|running| running.restarted(self.timeouts.restart, cancel)) {
            Some(running) => running,
            None => Running::start(&self.path, rules, size, self.timeouts, cancel)?,
        };
        let [x, y] = running.ask(game, think, think.saturating_add(self.timeouts.overtime), cancel)?;
        let off_board = || EngineError::IllegalMove(format!("{x},{y} is off the {size} board"));
        let point = point_from_top(x, y, size).ok_or_else(off_board)?;
        position.check_vacant(point).map_err(|fault| EngineError::IllegalMove(fault.to_string()))?;
        running.last_answer = Some(Instant::now());
        self.running = Some(running);
        Ok(point)
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        if let Some(running) = &mut self.running {
            running.process.send("END");
            running.process.wait_for_exit();
        }
    }
}

impl Running {
    fn start(
        path: &Path,
        rules: Ruleset,
        size: Size,
        timeouts: Timeouts,
        cancel: &Cancel,
    ) -> Result<Self, EngineError> {
        let process = Process::spawn(path).map_err(|error| cannot_start(path, &error))?;
        let mut running = Self { process, rules, size, last_answer: None };
        running.process.send(&format!("START {}", size.get()));
        running.wait_for(timeouts.start, cancel, |line| (split_word(line).0 == "OK").then_some(()))?;
        Ok(running)
    }

    /// With an empty board, since some engines add what `BOARD` lists to the stones that they have. `None` if it does
    /// not know `RESTART`, and so has to be launched afresh.
    fn restarted(mut self, limit: Duration, cancel: &Cancel) -> Option<Self> {
        let Some(answered) = self.last_answer else { return Some(self) };
        std::thread::sleep(REST.saturating_sub(answered.elapsed()));
        self.process.discard_output();
        self.process.send("RESTART");
        let is_done = |line: &str| match split_word(line).0.as_str() {
            "OK" => Some(true),
            "UNKNOWN" => Some(false),
            _ => None,
        };
        (self.wait_for(limit, cancel, is_done) == Ok(true)).then_some(self)
    }

    fn ask(&mut self, game: &Game, think: Duration, limit: Duration, cancel: &Cancel) -> Result<[i64; 2], EngineError> {
        self.process.discard_output();
        let rule = match self.rules {
            Ruleset::Freestyle => 0,
            Ruleset::ExactFive => 1,
            Ruleset::Renju => 4,
        };
        let settings = format!("INFO timeout_match 0\nINFO max_memory {MAX_MEMORY}\nINFO game_type 0");
        self.process.send(&format!("INFO rule {rule}\n{settings}"));
        self.process.send(&format!("INFO timeout_turn {}\nINFO time_left {}", think.as_millis(), i32::MAX));
        let begins = game.position().board().stone_count() == 0;
        self.process.send(&if begins { "BEGIN".to_owned() } else { board_command(game) });

        let pair = |text: &str| numbers(text).filter(|_| text.contains(','))?.try_into().ok();
        let read = |line: &str| match split_word(line) {
            (word, rest) if word == "SUGGEST" => Some((pair(rest)?, true)),
            _ => Some((pair(line)?, false)),
        };
        let ([x, y], is_suggestion): ([i64; 2], _) = self.wait_for(limit, cancel, read)?;
        if !is_suggestion {
            return Ok([x, y]);
        }
        self.process.send(&format!("PLAY {x},{y}"));
        self.wait_for(limit, cancel, pair)
    }

    /// Waits for a line that `read` accepts.
    fn wait_for<T>(
        &mut self,
        limit: Duration,
        cancel: &Cancel,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, EngineError> {
        let started = Instant::now();
        let (mut stray, mut strays) = (None, 0);
        while started.elapsed() < limit && strays < MAX_STRAY_LINES {
            if cancel.is_cancelled() {
                return Err(EngineError::Cancelled);
            }
            let line = match self.process.receive(POLL) {
                Ok(line) if !line.is_empty() => line,
                Ok(_) | Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.process.wait_for_exit();
                    return Err(EngineError::Exited(status.map_or("it closed its output".into(), |s| s.to_string())));
                }
            };
            let (word, reason) = split_word(&line);
            if word == "ERROR" {
                let reason = if reason.is_empty() { "it gave no reason" } else { reason };
                return Err(EngineError::Refused(excerpt(reason)));
            }
            match read(&line) {
                Some(answer) => return Ok(answer),
                None => (stray, strays) = (Some(line), strays + 1),
            }
        }
        Err(stray.map_or(EngineError::Silent(limit), |line| EngineError::Garbled(excerpt(&line))))
    }
}

fn cannot_start(path: &Path, error: &io::Error) -> EngineError {
    let cause = match error.kind() {
        _ if path.is_dir() => "it is a folder, so name the program inside it".to_owned(),
        io::ErrorKind::NotFound if !path.exists() => "there is no such file".to_owned(),
        io::ErrorKind::PermissionDenied => "it may not be run, so make it executable".to_owned(),
        _ => format!("{error}; check that it is built for this system"),
    };
    EngineError::CannotStart { path: printable_path(path), cause }
}

/// The name in `name="Engine", version="1"`. Old engines send free text, which is no name.
fn parse_name(line: &str) -> Option<String> {
    let start = line.to_ascii_lowercase().find("name=\"")? + "name=\"".len();
    Some(excerpt(line[start..].split('"').next()?)).filter(|name| !name.is_empty())
}

/// Engines take the first stone for Black's and expect turns, so set-up stones go in as if they had been played.
fn board_command(game: &Game) -> String {
    let [black, white] = Colour::ALL.map(|colour| game.start().board().stones(colour).collect::<Vec<_>>());
    let set_up = (0..black.len().max(white.len())).flat_map(|index| [black.get(index), white.get(index)]).flatten();
    let mut stones: Vec<_> = set_up.copied().chain(game.moves().iter().filter_map(|turn| turn.point())).collect();
    let position = game.position();
    if let Some(first_black) = stones.iter().position(|&stone| position.board().get(stone) == Some(Colour::Black)) {
        stones[..=first_black].rotate_right(1);
    }
    // Some take the side to move from the last stone, whatever the counts.
    let is_opponents = |&stone: &Point| position.board().get(stone) != Some(position.to_move());
    if let Some(last) = stones.iter().rposition(is_opponents).filter(|&last| last > 0) {
        stones[last..].rotate_left(1);
    }
    let line = |&stone: &Point| {
        let field = if position.board().get(stone) == Some(position.to_move()) { 1 } else { 2 };
        format!("{},{field}\n", spell(stone, position.size()))
    };
    format!("BOARD\n{}DONE", stones.iter().map(line).collect::<String>())
}
