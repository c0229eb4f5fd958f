//! The analysis board, and the screens that open, export and save what is on it.

mod chooser;
mod editor;
mod export;
mod open;
mod save;
mod state;
mod tool;
mod update;
mod view;
mod watching;

pub(super) use chooser::Chooser;
pub(super) use export::Export;
pub(super) use open::Open;
pub(super) use save::SavePuzzle;
pub(super) use state::Analysis;
