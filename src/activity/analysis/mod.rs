//! Studying a position freely: walking a record, asking the referee and the solver, and making puzzles.

mod danger;
mod keeping;
pub(crate) mod offer;
mod query;
mod walk;

pub(crate) use query::{Query, Reply, Upshot};
pub(crate) use walk::Walk;
