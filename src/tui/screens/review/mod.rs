//! The screen of a game's review: its course, its mistakes, and the way from each to a lesson and a puzzle.

mod reading;
mod state;
mod update;
mod view;

pub(super) use state::ReviewScreen;
