//! Studying openings: walking the book, laying one's own games over it, and drilling its lines.

pub(in crate::activity) mod drill;
mod explorer;
mod overlay;
#[cfg(test)]
mod tests;

pub(crate) use explorer::{Continuation, Explorer, Start, starts};
pub(crate) use overlay::{Overlay, Tally};
