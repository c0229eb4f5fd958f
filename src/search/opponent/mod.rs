//! The computer as a player, at eight levels.

mod heuristic;
mod level;
mod opening;
mod player;
#[cfg(test)]
mod tests;

pub(crate) use level::Level;
pub(crate) use player::Opponent;
