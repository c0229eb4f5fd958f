//! The one answer to "what should be played here, and how sure is that?": the solver's proof first, then the engine's
//! opinion. Hints, the coach, review, analysis and the upper levels all ask here.

mod candidate;
mod choice;
mod prover;
#[cfg(test)]
mod tests;
mod time_manager;

pub(crate) use candidate::{Candidate, Proof, Way, Win};
pub(crate) use choice::{Adviser, Wishes};
