//! Positions that are built on purpose, where waiting for a game to reach them would take too long.

mod chain;
mod narrow;
mod prune;
mod setting;

pub(super) use chain::Chain;
pub(super) use narrow::narrowed;
pub(super) use prune::pruned;
