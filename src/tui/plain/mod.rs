//! Plain mode: the same screens as lines of text, for screen readers, dumb terminals and pipes.

mod board;
mod command;
mod narrator;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::app::{App, Flow};
use super::environment::Environment;
use super::job::{Work, Workers};
use crate::formats::text::{decode, printable_line};
use crate::message::Message;
use command::Command;
use narrator::Narrator;

/// Work that takes longer is announced, so that the silence is not taken for a hang.
const NOTICEABLE: Duration = Duration::from_secs(2);
/// Nothing that the tutor takes is longer, and a pipe may have no line ends at all.
const LONGEST_LINE: u64 = 1 << 20;

/// The jobs that are under way. A line is read only when there are none, so a script never runs ahead.
struct Jobs {
    running: Arc<AtomicUsize>,
    finished: mpsc::Receiver<()>,
}

impl Jobs {
    fn new() -> (Self, Workers) {
        let (running, (sender, finished)) = (Arc::new(AtomicUsize::new(0)), mpsc::channel());
        let count = Arc::clone(&running);
        let start = move |work: Work, _: &_| {
            let sender = sender.clone();
            count.fetch_add(1, Ordering::Relaxed);
            std::thread::spawn(move || {
                // A job that fails must still count as over, or the next line would never be read.
                drop(std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)));
                sender.send(())
            });
        };
        (Self { running, finished }, Workers { start: Box::new(start), waker: Arc::new(|| {}) })
    }

    fn settle(&self, app: &mut App, out: &mut impl Write) -> io::Result<Flow> {
        let (mut flow, mut is_announced) = (app.poll(), false);
        while self.running.load(Ordering::Relaxed) > 0 && flow != Flow::Quit {
            if self.finished.recv_timeout(NOTICEABLE).is_ok() {
                self.running.fetch_sub(1, Ordering::Relaxed);
                flow = app.poll();
            } else if !std::mem::replace(&mut is_announced, true) {
                writeln!(out, "{}", app.cx.theme().say(&Message::PlainWorking))?;
                out.flush()?;
            }
        }
        Ok(flow)
    }
}

pub(super) fn run(environment: Environment, open: impl FnOnce(Environment, Workers) -> App) -> io::Result<()> {
    let (jobs, workers) = Jobs::new();
    let mut app = open(Environment { is_plain: true, ..environment }, workers);
    let (mut input, out, mut narrator) = (io::stdin().lock(), &mut io::stdout().lock(), Narrator::default());
    let mut reply = vec![Message::PlainWelcome];
    while jobs.settle(&mut app, out)? != Flow::Quit {
        let (view, theme) = (app.view(), app.cx.theme());
        let mut lines: Vec<_> = reply.drain(..).map(|message| theme.say(&message)).collect();
        lines.extend(narrator.changes(&view, app.cx.notice.take(), theme));
        if lines.is_empty() {
            lines.push(theme.say(&Message::PlainNoChange));
        }
        writeln!(out, "{}\n", lines.join("\n"))?;
        out.flush()?;

        let mut line = Vec::new();
        if io::Read::take(&mut input, LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        match Command::read(&printable_line(&decode(&line)), &view) {
            Command::Inputs(inputs) => {
                for input in inputs {
                    if app.give(input) == Flow::Quit || jobs.settle(&mut app, out)? == Flow::Quit {
                        return Ok(());
                    }
                }
            }
            Command::Say(messages) => reply = messages,
            Command::Again => narrator = Narrator::default(),
            Command::Quit => break,
        }
    }
    Ok(())
}
