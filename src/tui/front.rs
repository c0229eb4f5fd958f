//! Which front shows the tutor: screens, or lines of text.

use std::io::{self, IsTerminal};

use anyhow::bail;

use super::app::App;
use super::context::Context;
use super::environment::Environment;
use super::job::Workers;
use super::route::Route;
use super::{plain, terminal};
use crate::activity::Profile;
use crate::activity::analysis::Consultant;
use crate::activity::settings::BoardStyle;
use crate::content::builtin;
use crate::progress::{self, Patience, Progress};
use crate::search::book::Book;

/// What the command line asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Front {
    pub is_plain: bool,
    /// In place of the setting.
    pub board: Option<BoardStyle>,
}

fn is_on_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl Front {
    /// Whether there is somebody to ask.
    pub(crate) fn is_interactive(self) -> bool {
        self.is_plain || is_on_a_terminal()
    }

    /// Runs the tutor from the home screen, or from a route on top of it, until the learner leaves.
    pub(crate) fn run(self, start: Option<Route>, seed: Option<u64>) -> anyhow::Result<()> {
        self.run_consulting(start, seed, None)
    }

    /// The same, with an engine that gives a second opinion on the analysis board.
    pub(crate) fn run_consulting(
        self,
        start: Option<Route>,
        seed: Option<u64>,
        consultant: Option<Consultant>,
    ) -> anyhow::Result<()> {
        progress::check_clock()?;
        if !self.is_interactive() {
            bail!(
                "this needs a terminal for both input and output; through a pipe, add --plain, or use judge, solve, list, check or convert (see --help)"
            );
        }
        // Nearly every screen needs the course, so it is read while the store opens. Every game needs the book.
        std::thread::spawn(|| (builtin::lessons(), Book::shipped()));
        let open = |environment: Environment, workers: Workers| {
            let progress = Progress::open_default(Patience::Brief);
            let profile = Profile::new(progress, seed.unwrap_or_else(|| fastrand::u64(..)));
            App::new(start, Context { consultant, ..Context::new(profile, environment, workers) })
        };
        let environment = Environment { board: self.board, ..Environment::detect() };
        if self.is_plain || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            Ok(plain::run(environment, open)?)
        } else {
            Ok(terminal::run(environment, open)?)
        }
    }
}
