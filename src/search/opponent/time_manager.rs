//! Shares out the time and the nodes of one move among the searches that it takes.

use std::time::{Duration, Instant};

use crate::search::Limits;
use crate::search::engine::DEFAULT_TIME;

/// The solver's tables need no more than this for the time that it gets.
const SOLVER_MEMORY: usize = 32 << 20;

/// The limits of one move, handed out in shares that never add up to more.
pub(super) struct TimeManager {
    whole: Limits,
    time: Duration,
    started: Instant,
    percent_left: u32,
}

impl TimeManager {
    pub(super) fn new(limits: &Limits) -> Self {
        // The engine and the solver each keep their tables.
        let whole = limits.clone().memory(limits.memory / 2);
        Self { whole, time: limits.time.unwrap_or(DEFAULT_TIME), started: Instant::now(), percent_left: 100 }
    }

    pub(super) const fn is_used_up(&self) -> bool {
        self.percent_left == 0
    }

    /// A share of the nodes, and the time up to the end of that share, so that a quick step leaves more for the next.
    pub(super) fn take(&mut self, percent: u32) -> Limits {
        let percent = percent.min(self.percent_left);
        self.percent_left -= percent;
        let time = (self.time / 100 * (100 - self.percent_left)).saturating_sub(self.started.elapsed());
        self.whole.clone().time(time).nodes(self.whole.nodes / 100 * u64::from(percent))
    }

    pub(super) fn for_solver(&mut self, percent: u32) -> Limits {
        self.take(percent).memory(self.whole.memory.min(SOLVER_MEMORY))
    }
}
