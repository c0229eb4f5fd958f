//! All that differs between systems: reading the terminal, signals, and suspending.

#[cfg(not(unix))]
pub(super) use other::{CAN_PROBE, listen, stop};
#[cfg(unix)]
pub(super) use unix::{CAN_PROBE, listen, stop};

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, Read};
    use std::os::fd::{AsFd, AsRawFd};
    use std::sync::mpsc::Sender;
    use std::thread;

    use crossterm::event::Event;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;

    use crate::tui::terminal::Wakeup;
    use crate::tui::terminal::decoder::{Decoder, Received};

    pub(in crate::tui::terminal) const CAN_PROBE: bool = true;

    /// Turns input, signals and the loss of the terminal into wakeups.
    pub(in crate::tui::terminal) fn listen(sender: &Sender<Wakeup>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
        let (on_signal, on_input) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                on_signal.send(match signal {
                    SIGTSTP => Wakeup::Suspend,
                    SIGWINCH => Wakeup::Terminal(Event::Resize(0, 0)),
                    _ => Wakeup::End,
                })
            })
        });
        // Not through `Stdin`, whose buffer would hide bytes from `poll`.
        let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        thread::spawn(move || {
            read(input, &on_input);
            // Not every closed terminal sends SIGHUP.
            drop(on_input.send(Wakeup::End));
        });
        Ok(())
    }

    /// Returns when the terminal, or the tutor, is gone.
    fn read(mut input: File, sender: &Sender<Wakeup>) -> Option<()> {
        let (mut decoder, mut bytes) = (Decoder::default(), vec![0; 1 << 16]);
        loop {
            let mut ready =
                [filedescriptor::pollfd { fd: input.as_raw_fd(), events: filedescriptor::POLLIN, revents: 0 }];
            let received = match filedescriptor::poll(&mut ready, decoder.patience()) {
                Ok(0) => Vec::from_iter(decoder.give_up()),
                Ok(_) => match input.read(&mut bytes) {
                    Ok(count @ 1..) => decoder.feed(&bytes[..count]),
                    Err(error) if matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock) => {
                        continue;
                    }
                    Ok(0) | Err(_) => return None,
                },
                // A signal has interrupted the wait.
                Err(_) => continue,
            };
            for item in received {
                let wakeup = match item {
                    Received::Event(event) => Wakeup::Terminal(event),
                    Received::Reply(reply) => Wakeup::Reply(reply),
                };
                sender.send(wakeup).ok()?;
            }
        }
    }

    /// Stops the process as Ctrl-Z does, and returns once it is continued.
    pub(in crate::tui::terminal) fn stop() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::terminal::Wakeup;

    /// The console hands a reply over as keys.
    pub(in crate::tui::terminal) const CAN_PROBE: bool = false;

    pub(in crate::tui::terminal) fn listen(sender: &Sender<Wakeup>) -> io::Result<()> {
        let sender = sender.clone();
        std::thread::spawn(move || {
            while crossterm::event::read().is_ok_and(|event| sender.send(Wakeup::Terminal(event)).is_ok()) {}
            drop(sender.send(Wakeup::End));
        });
        Ok(())
    }

    /// There is no such thing here.
    pub(in crate::tui::terminal) fn stop() -> io::Result<()> {
        Ok(())
    }
}
