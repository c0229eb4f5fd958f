//! Tests that run the real binary.

mod commands;
mod convert;
#[path = "../deadline/mod.rs"]
mod deadline;
mod docs;
mod engine;
mod library;
#[cfg(unix)]
mod openings;
mod pictures;
mod plain;
mod progress;
#[cfg(unix)]
mod pty;
mod released;
mod review;
mod solve;
#[cfg(unix)]
mod terminal;
