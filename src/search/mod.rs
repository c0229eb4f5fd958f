//! Search: the exact solver and the playing engine, on incremental line patterns.

mod adviser;
pub(crate) mod book;
pub(crate) mod cell;
pub(crate) mod engine;
mod limits;
mod opponent;
pub(crate) mod pattern_board;
mod solver;
mod vector;

pub(crate) use adviser::{Adviser, Candidate, Proof, Way, Win, Wishes};
pub(crate) use engine::{Analysis, Engine};
pub(crate) use limits::{Budget, Exhausted};
pub use limits::{Cancel, Limits};
pub(crate) use opponent::{Level, Opponent};
pub(crate) use solver::Attack;
#[cfg(feature = "workbench")]
pub(crate) use solver::SolverWeights;
pub use solver::{Method, Moves, Solution, Solver};
