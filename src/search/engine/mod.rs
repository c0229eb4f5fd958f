//! The playing engine: a selective search over a tuned evaluation.
//!
//! Its scores are opinions, even its wins and losses, since it leaves moves out. Only the solver proves.

pub(crate) mod accumulator;
mod analysis;
pub(super) mod intuition;
pub(crate) mod layout;
pub(crate) mod line_slots;
pub(crate) mod move_features;
pub(crate) mod movegen;
mod network;
mod ordering;
pub(crate) mod parameters;
pub(crate) mod pattern_code;
mod policy;
mod pvs;
mod root;
pub(crate) mod score;
mod search;
pub(crate) mod tactics;
mod team;
#[cfg(test)]
mod tests;
mod transposition;
mod value_head;
pub(crate) mod weights;
pub(crate) mod weights_file;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use analysis::{Analysis, SearchOptions};
use parameters::SearchParameters;
use search::{Memory, Search};
use team::Member;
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
    /// One for each thread that has been used.
    memories: Vec<Memory>,
}

impl Engine {
    pub(crate) fn new() -> Self {
        Self::with(Weights::shipped(), SearchParameters::default())
    }

    pub(crate) fn with(weights: Arc<Weights>, parameters: SearchParameters) -> Self {
        Self { weights, parameters, memories: Vec::new() }
    }

    /// Searches until a limit is reached or the result is clear; for a second if there is no limit of time or nodes.
    /// The game must not be over, unless by a full board.
    pub(crate) fn analyse(&mut self, position: &Position, limits: &Limits) -> Analysis {
        self.search(position, limits, &SearchOptions::default())
    }

    pub(crate) fn search(&mut self, position: &Position, limits: &Limits, options: &SearchOptions) -> Analysis {
        let mut searches = self.start(position, limits).into_iter();
        let Some(leader) = searches.next() else { return Analysis::default() };
        std::thread::scope(|scope| {
            // Where the system refuses a thread, the others search without it.
            let helpers: Vec<_> = searches
                .filter_map(|helper| {
                    std::thread::Builder::new().spawn_scoped(scope, move || helper.finish(options)).ok()
                })
                .collect();
            let leaders = leader.finish(options);
            let others = helpers.into_iter().filter_map(|helper| helper.join().ok());
            others.fold(leaders, |best, other| if other.outranks(&best) { other } else { best })
        })
    }

    /// The sensible moves without any search, the likeliest first.
    pub(crate) fn likely_moves(&mut self, position: &Position, allowed: Option<CellSet>) -> Vec<Point> {
        let moves = self
            .start(position, &Limits::default().nodes(0))
            .into_iter()
            .flat_map(|mut search| search.root_moves(allowed));
        moves.map(|scored| scored.cell().point()).collect()
    }

    /// A search for each thread, the leader first.
    fn start<'a>(&'a mut self, position: &Position, limits: &Limits) -> Vec<Search<'a>> {
        let mut limits = limits.clone();
        if limits.time.is_none() && limits.nodes == u64::MAX {
            limits.time = Some(DEFAULT_TIME);
        }
        let budget = Budget::start(&limits);
        self.memories.resize_with(self.memories.len().max(limits.threads), Memory::default);
        let (board, networks, parameters) =
            (PatternBoard::new(position), self.weights.networks(position.rules()), self.parameters);
        let team = Member::team(limits.threads, limits.time.is_none());
        let search = |(member, memory): (Member, &'a mut Memory)| {
            memory.table.prepare(expected_nodes(&limits), limits.memory / limits.threads);
            Search::new(board.clone(), networks, parameters, memory, budget.clone(), member)
        };
        team.into_iter().zip(&mut self.memories).map(search).collect()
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
