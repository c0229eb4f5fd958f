//! The computer as a player, at eight levels.

mod heuristic;
mod level;
mod opening;
mod player;
mod solver_assisted;
#[cfg(test)]
mod tests;
mod time_manager;

pub(crate) use level::Level;
pub(crate) use player::Opponent;
