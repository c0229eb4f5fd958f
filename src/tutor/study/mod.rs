//! The evidence that a question's themes, difficulty and quality are judged by.

mod difficulty;
mod evidence;
pub(super) mod themes;

pub(super) use difficulty::Difficulty;
pub(super) use evidence::{Study, Tempting, Win};
