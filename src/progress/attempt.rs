//! One answer to one puzzle.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time::Time;
use crate::content::PuzzleKey;

/// Where the learner met a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    /// In the queue, a drill or the browser.
    #[default]
    New,
    Review,
    Lesson,
    Rush,
}

/// One answer to one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Attempt {
    pub(crate) key: PuzzleKey,
    pub(crate) task: String,
    pub(crate) themes: Vec<String>,
    pub(crate) puzzle_rating: u16,
    pub(crate) answer: String,
    pub(crate) correct: bool,
    /// How many hints were taken first.
    pub(crate) hints: u8,
    /// Whether this is another go straight after a verdict on the same puzzle.
    pub(crate) retry: bool,
    pub(crate) mode: Mode,
    pub(crate) duration: Duration,
}

impl Attempt {
    /// Whether it bears on the rating and the schedule. A rush is a game apart.
    pub(super) fn counts(&self) -> bool {
        !self.retry && self.mode != Mode::Rush
    }

    /// Whether it tests memory and not skill, so that it is always reviewed and never rated.
    pub(super) fn is_recall(&self) -> bool {
        self.key.pack == PuzzleKey::BOOK
    }

    /// Right, and without a hint.
    pub(super) fn is_clean(&self) -> bool {
        self.correct && self.hints == 0
    }

    pub(super) fn millis(&self) -> u32 {
        self.duration.as_millis().try_into().unwrap_or(u32::MAX)
    }
}

/// An attempt in the log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct LoggedAttempt {
    pub(super) attempt: Attempt,
    pub(super) at: Time,
}
