//! What is kept besides attempts: lesson places, puzzles from the learner's own games, and those games.

use serde::{Deserialize, Serialize};

use super::time::Time;
use crate::content::PuzzleKey;

/// How far the learner has come in a lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LessonPlace {
    /// The step to resume at. The lesson may have been shortened since.
    pub(crate) step: usize,
    /// Whether it was ever finished.
    pub(crate) finished: bool,
}

impl LessonPlace {
    /// A finished lesson is further on than any step of an unfinished one.
    pub(super) fn is_beyond(self, other: Self) -> bool {
        (self.finished, self.step) > (other.finished, other.step)
    }
}

/// A puzzle made from a mistake in the learner's own game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnPuzzle {
    pub(crate) id: String,
    /// The puzzle, in whatever form the caller wrote it.
    pub(crate) text: String,
    pub(crate) added: Time,
}

impl OwnPuzzle {
    pub(crate) fn key(&self) -> PuzzleKey {
        PuzzleKey::new(PuzzleKey::MISTAKES, &self.id)
    }
}

/// Names a game. It is random, so that games from two computers can be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(pub(crate) i64);

/// How a game ended for the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameResult {
    Won,
    Lost,
    Drawn,
}

/// What is kept of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameRecord {
    /// The game, in whatever form the caller wrote it.
    pub(crate) text: String,
    pub(crate) finished: bool,
    /// The computer's level. Only a game with both a level and a result bears on the suggested level.
    pub(crate) level: Option<u8>,
    pub(crate) result: Option<GameResult>,
}

/// A game in the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    pub(crate) started: Time,
    pub(crate) updated: Time,
    pub(crate) record: GameRecord,
}
