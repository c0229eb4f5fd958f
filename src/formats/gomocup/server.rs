//! The engine's main loop. Input is read on a thread of its own, so that `YXSTOP` and `END` reach a running search.

use std::io::{self, Read, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use super::command::Command;
use super::session::Session;
use super::wire::read_lines;
use crate::search::{Cancel, Opponent};

/// How long a search may go on after `END`. Managers kill an engine after half a second, but a script that pipes in
/// a position and closes the input still wants a sound move.
const GRACE_AFTER_END: Duration = Duration::from_millis(250);
const MAX_WAITING_COMMANDS: usize = 1024;

/// Answers a manager's commands until `END` or the end of input.
pub(crate) fn serve(opponent: Opponent, input: impl Read + Send + 'static, out: &mut impl Write) -> io::Result<()> {
    let (sender, commands) = sync_channel(MAX_WAITING_COMMANDS);
    thread::Builder::new().spawn(move || listen(input, &sender))?;
    let mut session = Session::new(opponent);
    for (command, stop) in commands.iter().take_while(|(command, _)| *command != Command::End) {
        if let Some(answer) = session.answer(command, &stop) {
            writeln!(out, "{answer}")?;
            out.flush()?;
        }
    }
    Ok(())
}

/// Sends each command with the switch that the next `YXSTOP` throws, so that a late stop cannot cut a later search.
fn listen(input: impl Read, sender: &SyncSender<(Command, Cancel)>) {
    let mut lines = read_lines(input).filter(|line| !line.is_empty());
    let mut stop = Cancel::new();
    loop {
        let command = Command::read(&mut lines);
        if command == Command::Stop {
            std::mem::take(&mut stop).cancel();
            continue;
        }
        let is_last = command == Command::End;
        if sender.send((command, stop.clone())).is_err() || is_last {
            thread::sleep(GRACE_AFTER_END);
            return stop.cancel();
        }
    }
}
