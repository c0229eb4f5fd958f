//! Studying a position freely: walking a record, asking the referee and the solver, and making puzzles.

mod annotating;
mod consultant;
mod danger;
mod keeping;
pub(crate) mod offer;
mod query;
mod thinker;
mod walk;

pub(crate) use consultant::Consultant;
pub(crate) use query::{Query, Reply, Upshot};
pub(crate) use thinker::{Look, Thinker};
pub(crate) use walk::Walk;
