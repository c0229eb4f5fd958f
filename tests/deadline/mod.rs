//! Turns a wait that would never end into a failure. The unit tests share this file.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// Fails the whole run unless it is dropped in time: a thread that is blocked cannot be made to panic.
pub struct Deadline {
    _dropped: Sender<()>,
}

impl Deadline {
    pub fn start() -> Self {
        let test = thread::current().name().unwrap_or_default().to_owned();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            if receiver.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                // The harness would swallow what `eprintln!` writes.
                drop(writeln!(std::io::stderr(), "{test} is still waiting after {PATIENCE:?}"));
                std::process::exit(1);
            }
        });
        Self { _dropped: sender }
    }
}
