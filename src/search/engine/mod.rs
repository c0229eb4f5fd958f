//! The playing engine: a selective search over a tuned evaluation.
//!
//! Its scores are opinions, even its wins and losses, since it leaves moves out. Only the solver proves.

pub(crate) mod evaluation;
mod ordering;
pub(crate) mod parameters;
pub(crate) mod pattern_code;
pub(crate) mod policy;
mod root;
pub(crate) mod score;
mod search;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
pub(crate) mod weights;

use std::sync::Arc;
use std::time::Duration;

use parameters::SearchParameters;
use search::Search;
use transposition::TranspositionTable;
use weights::Weights;

use super::cell::CellSet;
use super::pattern_board::PatternBoard;
use super::{Budget, Limits};
use crate::rules::{Point, Position};

/// The time for a call whose limits name neither a time nor a number of nodes.
pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(1);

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
    /// Each move gets up to this many points for no reason, by `seed`.
    pub(crate) noise: u16,
    pub(crate) seed: u64,
    /// Whether to play an only move at once, without finding its score.
    pub(crate) play_only_move_at_once: bool,
}

/// A searcher that remembers positions from one call to the next, under any rules and on any board.
pub(crate) struct Engine {
    weights: Arc<Weights>,
    parameters: SearchParameters,
    table: TranspositionTable,
}

impl Engine {
    pub(crate) fn new() -> Self {
        Self::with(Weights::shipped(), SearchParameters::default())
    }

    pub(crate) fn with(weights: Arc<Weights>, parameters: SearchParameters) -> Self {
        Self { weights, parameters, table: TranspositionTable::default() }
    }

    /// Searches until a limit is reached or the result is clear; for a second if there is no limit of time or nodes.
    /// The game must not be over, unless by a full board.
    pub(crate) fn analyse(&mut self, position: &Position, limits: &Limits) -> Analysis {
        self.search(position, limits, &SearchOptions::default())
    }

    pub(crate) fn search(&mut self, position: &Position, limits: &Limits, options: &SearchOptions) -> Analysis {
        self.start(position, limits).run(options)
    }

    /// The sensible moves without any search, the likeliest first.
    pub(crate) fn likely_moves(&mut self, position: &Position, allowed: Option<CellSet>) -> Vec<Point> {
        let moves = self.start(position, &Limits::default().nodes(0)).root_moves(allowed);
        moves.into_iter().map(|(cell, _)| cell.point()).collect()
    }

    fn start(&mut self, position: &Position, limits: &Limits) -> Search<'_> {
        /// A little above the speed of the search, for sizing the table.
        const NODES_PER_MICROSECOND: u128 = 2;
        let time = limits.time.or((limits.nodes == u64::MAX).then_some(DEFAULT_TIME));
        let budget = Budget::start(&Limits { time, ..limits.clone() });
        let nodes_in_time = time.and_then(|time| u64::try_from(time.as_micros() * NODES_PER_MICROSECOND).ok());
        self.table.prepare(nodes_in_time.unwrap_or(u64::MAX).min(limits.nodes), limits.memory);
        let networks = self.weights.networks(position.rules());
        Search::new(PatternBoard::new(position), networks, self.parameters, &mut self.table, budget)
    }
}
