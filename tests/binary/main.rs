//! Tests that run the real binary.

mod commands;
mod convert;
mod docs;
mod engine;
mod library;
mod progress;
#[cfg(unix)]
mod pty;
mod released;
mod review;
mod solve;
#[cfg(unix)]
mod terminal;
