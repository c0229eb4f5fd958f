//! The JSON form of the learner's progress.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::attempt::{Attempt, LoggedAttempt, Mode};
use super::packs::KnownPack;
use super::records::{LessonPlace, Milestones, OwnPuzzle, SavedBoard, SavedGame};
use super::time::Time;
use crate::content::PuzzleKey;
use crate::formats::text::{printable, printable_line};

pub(super) const FORMAT: u32 = 1;

/// Progress as it is exported.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Export {
    pub(super) format: u32,
    pub(super) attempts: Vec<ExportedAttempt>,
    pub(super) lessons: BTreeMap<String, LessonPlace>,
    pub(super) games: Vec<SavedGame>,
    pub(super) own_puzzles: Vec<OwnPuzzle>,
    pub(super) bookmarks: Vec<PuzzleKey>,
    pub(super) rush_bests: BTreeMap<String, u32>,
    pub(super) packs: Vec<KnownPack>,
    pub(super) settings: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Milestones::is_empty")]
    pub(super) milestones: Milestones,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) boards: Vec<SavedBoard>,
}

/// An attempt, laid flat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an attempt")]
pub(super) struct ExportedAttempt {
    at: Time,
    pack: String,
    id: String,
    #[serde(default)]
    task: String,
    #[serde(default)]
    themes: Vec<String>,
    rating: u16,
    #[serde(default)]
    answer: String,
    correct: bool,
    #[serde(default)]
    hints: u8,
    #[serde(default)]
    retry: bool,
    #[serde(default)]
    mode: Mode,
    #[serde(default)]
    ms: u32,
}

/// How much of an import was new to the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub(crate) attempts: usize,
    pub(crate) games: usize,
    pub(crate) lessons: usize,
    /// Bookmarks, own puzzles, packs, rush bests, milestones, boards and settings.
    pub(crate) others: usize,
}

/// Why a text is not an export that can be imported.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(
        "this is not an export of progress, which starts with `{{` and has a \"format\" number: \
         make one with `gomoku-tutor progress export FILE`"
    )]
    Foreign,
    #[error("this export has format {0}, and this gomoku-tutor reads format {FORMAT}: update gomoku-tutor")]
    Newer(u64),
    #[error("line {0}: the export breaks off here: copy the whole file, or export it again")]
    CutShort(usize),
    #[error("line {line}, column {column}: {cause}: correct it there, or export the file again")]
    Malformed { line: usize, column: usize, cause: String },
}

impl From<serde_json::Error> for ExportError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column) = (error.line(), error.column());
        if error.classify() == Category::Eof {
            return Self::CutShort(line);
        }
        // The message may quote any amount of the file.
        let message = error.to_string();
        let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
        Self::Malformed { line, column, cause: printable_line(&cause.chars().take(300).collect::<String>()) }
    }
}

impl Export {
    /// Reads an export, without any control codes that its text may hold.
    pub(crate) fn parse(text: &str) -> Result<Self, ExportError> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<u64>,
        }

        if !text.trim_start().starts_with('{') {
            return Err(ExportError::Foreign);
        }
        // The version is read first, since a newer format would otherwise be reported as misspelt keys.
        match serde_json::from_str::<Header>(text)?.format {
            None | Some(0) => Err(ExportError::Foreign),
            Some(format) if format > FORMAT.into() => Err(ExportError::Newer(format)),
            Some(_) => Ok(serde_json::from_str::<Self>(text)?.cleaned()),
        }
    }

    pub(crate) fn attempt_count(&self) -> usize {
        self.attempts.len()
    }

    fn cleaned(mut self) -> Self {
        for ExportedAttempt { pack, id, task, themes, answer, .. } in &mut self.attempts {
            [pack, id, task, answer].into_iter().chain(themes).for_each(clean_line);
        }
        for PuzzleKey { pack, id } in &mut self.bookmarks {
            [pack, id].into_iter().for_each(clean_line);
        }
        for KnownPack { key, declared_id, title, path, fingerprints } in &mut self.packs {
            [key, title, path].into_iter().chain(declared_id).for_each(clean_line);
            fingerprints.sort_unstable();
        }
        for puzzle in &mut self.own_puzzles {
            clean_line(&mut puzzle.id);
            puzzle.text = printable(&puzzle.text);
        }
        for game in &mut self.games {
            game.record.text = printable(&game.record.text);
        }
        for board in &mut self.boards {
            board.sgf = printable(&board.sgf);
        }
        self.settings.values_mut().for_each(|value| *value = printable(value));
        Self {
            lessons: with_clean_keys(self.lessons),
            rush_bests: with_clean_keys(self.rush_bests),
            settings: with_clean_keys(self.settings),
            milestones: Milestones(with_clean_keys(self.milestones.0)),
            ..self
        }
    }
}

/// Keeps outer spaces, which `printable_line` would trim: a key must come back as it went out.
fn clean_line(text: &mut String) {
    *text = printable(text).replace('\n', " ");
}

fn with_clean_keys<T>(map: BTreeMap<String, T>) -> BTreeMap<String, T> {
    let clean = |(mut key, value)| {
        clean_line(&mut key);
        (key, value)
    };
    map.into_iter().map(clean).collect()
}

impl From<LoggedAttempt> for ExportedAttempt {
    fn from(LoggedAttempt { attempt, at }: LoggedAttempt) -> Self {
        Self {
            at,
            ms: attempt.millis(),
            pack: attempt.key.pack,
            id: attempt.key.id,
            task: attempt.task,
            themes: attempt.themes,
            rating: attempt.puzzle_rating,
            answer: attempt.answer,
            correct: attempt.correct,
            hints: attempt.hints,
            retry: attempt.retry,
            mode: attempt.mode,
        }
    }
}

impl From<ExportedAttempt> for LoggedAttempt {
    fn from(exported: ExportedAttempt) -> Self {
        let attempt = Attempt {
            key: PuzzleKey::new(exported.pack, exported.id),
            task: exported.task,
            themes: exported.themes,
            puzzle_rating: exported.rating,
            answer: exported.answer,
            correct: exported.correct,
            hints: exported.hints,
            retry: exported.retry,
            mode: exported.mode,
            duration: Duration::from_millis(exported.ms.into()),
        };
        Self { attempt, at: exported.at }
    }
}
