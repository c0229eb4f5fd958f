//! What the engine is asked, and what it answers.

use super::score;
use crate::rules::Point;
use crate::search::cell::CellSet;

/// What the engine thinks of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Analysis {
    /// `None` only on a full board. It is a foul only when every move is.
    pub(crate) best: Option<Point>,
    /// For the side to move: 200 points multiply the odds of winning by e, and a win in sight is above 29,000.
    pub(crate) score: i32,
    /// The play that the engine expects, from `best` on.
    pub(crate) line: Vec<Point>,
    /// The last iteration that was finished.
    pub(crate) depth: u32,
}

impl Analysis {
    /// Whether one thread's result is to be taken before another's: it sees a win first, or has looked deeper.
    pub(super) fn outranks(&self, other: &Self) -> bool {
        if self.score.max(other.score) >= score::DECISIVE { self.score > other.score } else { self.depth > other.depth }
    }

    /// The expected result for the side to move, from 0 to 1. A draw counts as a half.
    pub(crate) fn win_chance(&self) -> f32 {
        score::win_chance(self.score)
    }
}

/// How a search for a move to play differs from plain analysis.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SearchOptions {
    /// The points to choose among, if not all.
    pub(crate) allowed: Option<CellSet>,
    /// Each root move gets up to this many points at random, by `seed`, so that games vary.
    pub(crate) noise: u16,
    pub(crate) seed: u64,
    /// Whether to play an only move at once, without finding its score.
    pub(crate) play_only_move_at_once: bool,
}
