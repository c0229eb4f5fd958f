//! The adviser's answers in words: why a move is good, and how sure that is.

mod hint;
mod purpose;
#[cfg(test)]
mod tests;

pub(crate) use hint::{Advice, certainty, hint_limits};
pub(crate) use purpose::{Purpose, purposes};
