//! How much a search may spend, and how to stop it early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A switch that stops a search from another thread. Clones share the switch, and it stays on.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that watches this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What one call may spend. The default is any time, any number of nodes and 256 MB.
///
/// With no time limit and no cancelling, the same calls always give the same results.
///
/// ```
/// use std::time::Duration;
/// use gomoku_tutor::solver::{Cancel, Limits};
///
/// let stop = Cancel::new();
/// let limits = Limits::default().time(Duration::from_secs(1)).memory(64 << 20).cancel(stop.clone());
/// ```
#[derive(Clone, Debug)]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: u64,
    pub(crate) memory: usize,
    pub(crate) cancel: Option<Cancel>,
    /// For the engine, each of whose threads gets all the time and the nodes. The solver has one.
    pub(crate) threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: None, nodes: u64::MAX, memory: 256 << 20, cancel: None, threads: 1 }
    }
}

impl Limits {
    /// Gives up after this long.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Gives up after visiting this many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Keeps the search's tables within this many bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Gives up once this switch is on.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// Lets the engine search on so many threads, up to as many as it can use.
    pub(crate) fn threads(self, threads: usize) -> Self {
        /// Every thread stores what all others post, so more would gain little.
        const MOST: usize = 8;
        Self { threads: threads.clamp(1, MOST), ..self }
    }

    /// Lets the engine search on all cores. Tests get the same number on every machine.
    pub(crate) fn on_all_cores(self) -> Self {
        self.threads(if cfg!(test) { 1 } else { std::thread::available_parallelism().map_or(1, usize::from) })
    }
}

/// A limit was reached, so the search knows nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// The running account of one call against its [`Limits`].
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    spent: u64,
    next_check: u64,
    nodes: u64,
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
}

impl Budget {
    /// Nodes between two looks at the clock and the switch.
    const STRIDE: u64 = 256;

    /// Starts the clock.
    pub(crate) fn start(limits: &Limits) -> Self {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Self { spent: 0, next_check: 0, nodes: limits.nodes, deadline, cancel: limits.cancel.clone() }
    }

    /// A fresh budget of so many nodes, for finishing work that is all but done. It ends so long after this one's time.
    pub(crate) fn grace(&self, nodes: u64, time: Duration) -> Self {
        let deadline = self.deadline.and_then(|deadline| deadline.checked_add(time));
        Self { spent: 0, next_check: 0, nodes, deadline, cancel: None }
    }

    /// Pays for one node. Once it has failed it keeps failing, unless only a ration ran out.
    #[inline]
    pub(crate) fn spend(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.next_check {
            self.check()?;
        }
        self.spent += 1;
        Ok(())
    }

    /// The nodes paid for so far.
    pub(crate) const fn spent(&self) -> u64 {
        self.spent
    }

    /// Allows at most so many more nodes, until [`Self::release`] is given the returned limit.
    pub(crate) fn ration(&mut self, nodes: u64) -> u64 {
        let whole = self.nodes;
        self.nodes = whole.min(self.spent.saturating_add(nodes));
        self.next_check = self.next_check.min(self.nodes);
        whole
    }

    /// Ends a [`Self::ration`].
    pub(crate) const fn release(&mut self, whole: u64) {
        self.nodes = whole;
    }

    /// Fails if a limit has been reached.
    #[cold]
    pub(crate) fn check(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.nodes
            || self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            self.next_check = 0;
            return Err(Exhausted);
        }
        self.next_check = self.nodes.min(self.spent + Self::STRIDE);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grace_outlasts_the_nodes_but_not_the_clock() {
        let of_nodes = Budget::start(&Limits::default().nodes(0));
        assert_eq!(of_nodes.grace(1, Duration::ZERO).spend(), Ok(()));
        let of_time = Budget::start(&Limits::default().time(Duration::ZERO));
        assert_eq!(of_time.grace(1, Duration::ZERO).spend(), Err(Exhausted));
        assert_eq!(of_time.grace(1, Duration::from_hours(1)).spend(), Ok(()));
    }
}
