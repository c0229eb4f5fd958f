//! The screen of a game against the computer or a second person.

mod options;
mod state;
mod update;
mod view;

pub(super) use state::GameScreen;
