//! What is kept besides attempts: lesson places, milestones, puzzles from the learner's own games, games and boards.

use std::collections::BTreeMap;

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

/// Names a game or a board. It is random, so that those of two computers can be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(pub(crate) i64);

impl GameId {
    pub(super) fn random() -> Self {
        // 53 bits survive any JSON tool.
        Self(fastrand::i64(1..1 << 53))
    }
}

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

/// An analysis board in the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedBoard {
    pub(crate) id: GameId,
    pub(crate) sgf: String,
    /// The variation taken at each step from the root to the position that was on the board.
    pub(crate) place: Vec<usize>,
    pub(crate) updated: Time,
}

/// Something that a learner reaches once. A chapter goes by the id of its first lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone<'a> {
    /// A placement test has been taken.
    Tested,
    /// The placement test credited this lesson.
    Placed(&'a str),
    /// The lesson's place in the store says that it is finished. This says when.
    Finished(&'a str),
    TestPassed(&'a str),
    GamePlayed(&'a str),
}

impl Milestone<'_> {
    /// As the store and exports have it. It never changes.
    pub(super) fn key(&self) -> String {
        match self {
            Self::Tested => "placement".to_owned(),
            Self::Placed(lesson) => format!("placed/{lesson}"),
            Self::Finished(lesson) => format!("finished/{lesson}"),
            Self::TestPassed(chapter) => format!("test/{chapter}"),
            Self::GamePlayed(chapter) => format!("game/{chapter}"),
        }
    }
}

/// When each milestone was reached.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Milestones(pub(super) BTreeMap<String, Time>);

impl Milestones {
    pub(crate) fn reached(&self, milestone: &Milestone<'_>) -> Option<Time> {
        self.0.get(&milestone.key()).copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
