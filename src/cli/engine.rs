//! `engine`: the opponent as a Gomocup engine.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use super::Status;
use crate::formats::gomocup;
use crate::search::{Level, Opponent};

/// Speak the Gomocup protocol on standard input and output
///
/// For Piskvork, Yixin-Board, c-gomoku-cli and other managers. A copy of this program whose name starts with pbrain-,
/// or is engine, does this with no argument.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  printf 'START 15\\nTURN 7,7\\n' | gomoku-tutor engine
  gomoku-tutor engine --level 3")]
pub(super) struct Args {
    /// How well to play, from 1 to 8 [default: 8]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Vary the play by this number instead of by chance
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Status> {
    let opponent = Opponent::new(args.level.unwrap_or(Level::TOP), args.seed.unwrap_or_else(|| fastrand::u64(..)));
    gomocup::serve(opponent, io::stdin(), out)?;
    Ok(Status::Done)
}

/// The process's arguments, with `engine` put in for a program named `pbrain-…` or `engine`: Piskvork and
/// Yixin-Board pass none.
pub(super) fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let name = arguments.first().and_then(|program| Path::new(program).file_stem());
    let name = name.map(|name| name.to_string_lossy().to_ascii_lowercase());
    let is_brain = name.is_some_and(|name| name.starts_with("pbrain-") || name == "engine");
    let is_engine_option =
        |word: &OsString| ["--level", "--seed"].iter().any(|o| word.to_string_lossy().starts_with(o));
    if is_brain && arguments.get(1).is_none_or(is_engine_option) {
        arguments.insert(1, "engine".into());
    }
    arguments
}
