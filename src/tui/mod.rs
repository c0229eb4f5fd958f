//! The terminal interface.
//!
//! A screen puts keys to an activity, and shows it as a view: a board, a document of messages and the keys that work.
//! Only `draw` knows of sizes, colours and words, so every screen scrolls, resizes and takes the mouse in the same way.

mod app;
mod context;
mod doc;
mod draw;
mod input;
mod job;
mod parts;
mod playback;
pub(crate) mod report;
mod route;
mod screen;
mod screens;
mod terminal;
mod theme;

pub(crate) use route::Route;
pub(crate) use terminal::run;

#[cfg(test)]
mod tests;
