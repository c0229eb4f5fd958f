//! Shares out the time and the nodes of one question among the searches that it takes.

use std::time::{Duration, Instant};

use crate::search::Limits;
use crate::search::engine::DEFAULT_TIME;

/// The solver's tables need no more than this for the time that it gets.
const SOLVER_MEMORY: usize = 96 << 20;

/// The steps of a choice, in percent of its limits. Rethinking comes on top.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    pub(super) to_win: u32,
    pub(super) to_see_threat: u32,
    pub(super) to_sift: u32,
    pub(super) to_search: u32,
    pub(super) to_vet: u32,
    pub(super) to_win_after_all: u32,
    pub(super) to_rethink: u32,
}

impl Shares {
    const USUAL: Self = Self {
        to_win: 16,
        to_see_threat: 3,
        to_sift: 10,
        to_search: 46,
        to_vet: 12,
        to_win_after_all: 13,
        to_rethink: 6,
    };
    /// Most of what the solver can prove in so short a time, it proves at once, while the engine needs all it can get.
    const HASTY: Self =
        Self { to_win: 6, to_see_threat: 2, to_sift: 6, to_search: 76, to_vet: 6, to_win_after_all: 4, to_rethink: 4 };
    const HASTY_BELOW: Duration = Duration::from_millis(300);
}

/// Time is handed out in shares that never add up to more. Nodes are a measure of effort, and rethinking may take more.
pub(super) struct TimeManager {
    pub(super) shares: Shares,
    whole: Limits,
    started: Instant,
    percent_taken: u32,
}

impl TimeManager {
    pub(super) fn new(limits: &Limits) -> Self {
        // The engine and the solver each keep their tables.
        let mut whole = limits.clone().memory(limits.memory / 2);
        if whole.time.is_none() && whole.nodes == u64::MAX {
            whole.time = Some(DEFAULT_TIME);
        }
        let shares =
            if whole.time.is_some_and(|time| time < Shares::HASTY_BELOW) { Shares::HASTY } else { Shares::USUAL };
        Self { shares, whole, started: Instant::now(), percent_taken: 0 }
    }

    pub(super) fn is_used_up(&self) -> bool {
        self.time_until(100).is_some_and(|left| left.is_zero())
            || self.whole.cancel.as_ref().is_some_and(|cancel| cancel.is_cancelled())
    }

    /// Leaves a share to the next step.
    pub(super) const fn skip(&mut self, percent: u32) {
        self.percent_taken += percent;
    }

    /// A share of the nodes, and the time up to the end of that share, so that a quick step leaves more for the next.
    /// Once all shares are taken, a step gets half of the time that is left.
    pub(super) fn take(&mut self, percent: u32) -> Limits {
        self.percent_taken += percent;
        let time = match self.percent_taken {
            taken @ ..=100 => self.time_until(taken),
            _ => self.time_until(100).map(|left| left / 2),
        };
        Limits { time, ..self.whole.clone().nodes(self.whole.nodes / 100 * u64::from(percent)) }
    }

    pub(super) fn for_solver(&mut self, percent: u32) -> Limits {
        self.take(percent).memory(self.whole.memory.min(SOLVER_MEMORY))
    }

    /// For the last step: all the time that is left.
    pub(super) fn rest_for_solver(&mut self, percent: u32) -> Limits {
        Limits { time: self.time_until(100), ..self.for_solver(percent) }
    }

    fn time_until(&self, percent: u32) -> Option<Duration> {
        self.whole.time.map(|time| (time / 100 * percent).saturating_sub(self.started.elapsed()))
    }
}
