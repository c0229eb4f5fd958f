//! Game review: what each move threw away, by proof where there is one and by the engine's opinion elsewhere.

mod finding;
mod judging;
mod practice;
mod report;
mod reviewer;
mod sight;
mod telling;
#[cfg(test)]
mod tests;

pub(crate) use finding::{Certainty, Finding, MistakeKind};
pub(crate) use report::{Depth, FinalWin, Mistake, Review};
pub(crate) use reviewer::{Reviewer, examine, review};
pub(crate) use sight::Sight;
