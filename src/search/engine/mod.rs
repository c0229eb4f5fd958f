//! The playing engine: a selective search over a tuned evaluation.
//!
//! Its scores are opinions, even its wins and losses, since it leaves moves out. Only the solver proves.

mod analysis;
mod evaluation;
pub(crate) mod move_features;
pub(crate) mod movegen;
mod ordering;
pub(crate) mod parameters;
pub(crate) mod pattern_code;
mod policy;
mod pvs;
mod root;
pub(crate) mod score;
mod search;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
pub(crate) mod value_head;
pub(crate) mod weights;
pub(crate) mod weights_file;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use analysis::{Analysis, SearchOptions};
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
        moves.into_iter().map(|scored| scored.cell().point()).collect()
    }

    fn start(&mut self, position: &Position, limits: &Limits) -> Search<'_> {
        let mut limits = limits.clone();
        if limits.time.is_none() && limits.nodes == u64::MAX {
            limits.time = Some(DEFAULT_TIME);
        }
        let budget = Budget::start(&limits);
        self.table.prepare(expected_nodes(&limits), limits.memory);
        let networks = self.weights.networks(position.rules());
        Search::new(PatternBoard::new(position), networks, self.parameters, &mut self.table, budget)
    }
}

/// About how many nodes a search will reach, for sizing the transposition table.
fn expected_nodes(limits: &Limits) -> u64 {
    /// A little above the speed of the search.
    const NODES_PER_MICROSECOND: u128 = 2;
    let Some(time) = limits.time else { return limits.nodes };
    let nodes_in_time = u64::try_from(time.as_micros() * NODES_PER_MICROSECOND).unwrap_or(u64::MAX);
    nodes_in_time.min(limits.nodes)
}
