//! Takes over the terminal, runs the event loop, and gives the terminal back on every way out.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::bail;
use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, Flow};
use super::context::Context;
use super::job::Workers;
use super::route::Route;
use super::theme::Environment;
use crate::activity::Profile;
use crate::content::builtin;
use crate::progress::{self, Patience, Progress};

/// Everything that can wake the event loop.
enum Wakeup {
    Terminal(Event),
    JobDone,
    Suspend,
    /// A signal asks the process to end, or the terminal is gone.
    End,
}

/// Runs the tutor from the home screen, or from a route on top of it, until the learner leaves.
pub(crate) fn run(start: Option<Route>, seed: Option<u64>) -> anyhow::Result<()> {
    progress::check_clock()?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(
            "this needs a terminal for both input and output; in a script, use judge, solve, list, check or convert (see --help)"
        );
    }
    // Nearly every screen needs the course, so it is read while the store opens.
    thread::spawn(builtin::lessons);
    let (sender, wakeups) = mpsc::channel();
    let job_sender = sender.clone();
    let workers = Workers::threads(move || drop(job_sender.send(Wakeup::JobDone)));
    let profile = Profile::new(Progress::open_default(Patience::Brief), seed.unwrap_or_else(|| fastrand::u64(..)));
    let cx = Context::new(profile, Environment::detect(), workers);
    let mut app = App::new(start, cx);
    #[cfg(unix)]
    unix::watch(&sender)?;
    restore_on_panic();
    let outcome = enter().and_then(|()| {
        // This makes crossterm listen for resizes now, so that none is missed after the first frame.
        event::poll(Duration::ZERO)?;
        thread::spawn(move || read_events(&sender));
        event_loop(&mut app, &wakeups)
    });
    leave();
    Ok(outcome?)
}

fn event_loop(app: &mut App, wakeups: &Receiver<Wakeup>) -> io::Result<()> {
    let mut terminal = new_terminal()?;
    loop {
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        let first = match app.tick() {
            Some(wait) => wakeups.recv_timeout(wait).unwrap_or(Wakeup::JobDone),
            None => wakeups.recv().unwrap_or(Wakeup::End),
        };
        // All that has queued up is handled before drawing again, so a burst of input cannot lag.
        for wakeup in std::iter::once(first).chain(wakeups.try_iter()) {
            let flow = match wakeup {
                Wakeup::Terminal(event) => app.handle(&event),
                Wakeup::JobDone => app.poll(),
                Wakeup::Suspend => Flow::Suspend,
                Wakeup::End => Flow::Quit,
            };
            match flow {
                Flow::Continue => {}
                Flow::Quit => return Ok(()),
                Flow::Repaint => terminal = new_terminal()?,
                Flow::Suspend => {
                    leave();
                    #[cfg(unix)]
                    unix::stop()?;
                    enter()?;
                    terminal = new_terminal()?;
                }
            }
        }
    }
}

/// A blank screen to draw on from scratch. It is never dropped: that would print to a terminal that may be gone, and panic.
fn new_terminal() -> io::Result<std::mem::ManuallyDrop<Terminal<CrosstermBackend<BufWriter<io::Stdout>>>>> {
    execute!(io::stdout(), Clear(ClearType::All))?;
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
        .map(std::mem::ManuallyDrop::new)
}

fn read_events(sender: &Sender<Wakeup>) {
    while let Ok(event) = event::read() {
        if sender.send(Wakeup::Terminal(event)).is_err() {
            return;
        }
    }
    drop(sender.send(Wakeup::End));
}

fn enter() -> io::Result<()> {
    // The theme honours NO_COLOR itself, so that a setting can overrule it.
    crossterm::style::force_color_output(true);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste, cursor::Hide)
}

/// Errors are dropped: they mean that no terminal is left to restore.
fn leave() {
    let reset = crossterm::style::SetAttribute(crossterm::style::Attribute::Reset);
    drop(execute!(io::stdout(), reset, DisableBracketedPaste, DisableMouseCapture, LeaveAlternateScreen, cursor::Show));
    drop(terminal::disable_raw_mode());
}

/// A panic on any thread ends the process, as a screen would otherwise wait for its job for ever.
fn restore_on_panic() {
    const PANIC_STATUS: i32 = 101;
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        // Held to the end, so that no other thread draws over the message.
        let mut out = io::stdout().lock();
        leave();
        drop(out.flush());
        report(info);
        std::process::exit(PANIC_STATUS);
    }));
    // No input reaches a panic, so the tests of this way out have to plant one.
    #[cfg(debug_assertions)]
    if let Some(when) = std::env::var_os("GOMOKU_TUTOR_PANIC_ONCE_FILE_EXISTS") {
        thread::spawn(move || {
            while !std::path::Path::new(&when).exists() {
                thread::sleep(Duration::from_millis(10));
            }
            panic!("planted panic");
        });
    }
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::fd::AsRawFd;
    use std::sync::mpsc::Sender;
    use std::thread;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::Wakeup;

    /// Turns signals, and the loss of the terminal, into wakeups.
    pub(super) fn watch(sender: &Sender<Wakeup>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let on_signal = sender.clone();
        thread::spawn(move || {
            signals
                .forever()
                .try_for_each(|signal| on_signal.send(if signal == SIGTSTP { Wakeup::Suspend } else { Wakeup::End }))
        });
        // Not every closed terminal sends SIGHUP, and crossterm then spins instead of failing.
        let on_hang_up = sender.clone();
        thread::spawn(move || {
            let mut input = [filedescriptor::pollfd { fd: io::stdin().as_raw_fd(), events: 0, revents: 0 }];
            while input[0].revents == 0 {
                drop(filedescriptor::poll(&mut input, None));
            }
            drop(on_hang_up.send(Wakeup::End));
        });
        Ok(())
    }

    /// Stops the process as Ctrl-Z does, and returns once it is continued.
    pub(super) fn stop() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}
