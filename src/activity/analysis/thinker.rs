//! Thinking about one position for as long as the learner looks at it.

use std::sync::{Arc, Mutex, PoisonError};

use crate::rules::Position;
use crate::search::{Adviser, Cancel, Limits};
use crate::tutor::advice::Advice;

/// The first look takes a few hundredths of a second.
const FIRST_NODES: u64 = 20_000;
const GROWTH: u64 = 3;
const CANDIDATES: usize = 5;
/// Each candidate after the first gets one of so many parts of a look's nodes.
const RUNNER_UP_PARTS: u32 = 3;

/// What one look has found. Each takes longer than all before it.
pub(crate) struct Look {
    pub advice: Advice,
    nodes: u64,
}

impl Look {
    /// Whether a longer look could change nothing that matters.
    pub(crate) fn is_settled(&self) -> bool {
        self.advice.candidates.first().is_none_or(|best| best.wins() || best.loses())
    }
}

/// One adviser for all looks, so that each starts from what the earlier ones found.
pub(crate) struct Thinker(Arc<Mutex<Adviser>>);

impl Thinker {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Mutex::new(Adviser::new())))
    }

    /// The work of the look that follows `last`, unless that was the final one.
    pub(crate) fn next_look(
        &self,
        position: &Position,
        last: Option<&Look>,
        most_nodes: u64,
    ) -> Option<impl FnOnce(Cancel) -> Look + Send + use<>> {
        if last.is_some_and(|last| last.is_settled() || last.nodes >= most_nodes) {
            return None;
        }
        let nodes = last.map_or(FIRST_NODES, |last| last.nodes.saturating_mul(GROWTH)).min(most_nodes);
        let (adviser, position) = (Arc::clone(&self.0), position.clone());
        Some(move |cancel| {
            let limits = Limits::default().nodes(nodes).on_all_cores().cancel(cancel);
            let mut adviser = adviser.lock().unwrap_or_else(PoisonError::into_inner);
            Look { advice: Advice::seek_with(&mut adviser, &position, &limits, CANDIDATES, RUNNER_UP_PARTS), nodes }
        })
    }
}
