//! The keys and the text of an exercise, in a lesson or in training.

mod pane;
mod view;

pub(in crate::tui) use pane::ExercisePane;
