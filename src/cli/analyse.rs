//! `analyse`: the analysis board.

use super::Status;
use super::position::PositionArgs;
use crate::tui::{self, Route};

/// Step through games, try moves, edit positions and ask the solver
#[derive(Debug, clap::Args)]
#[command(
    alias = "analyze",
    after_help = "Examples:
  gomoku-tutor analyse
  gomoku-tutor analyse game.sgf
  gomoku-tutor analyse --rules renju --black \"g8 h8 i7 h6\" --to-move black"
)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    tui::run(Some(Route::analysis(args.position.records()?)), None)?;
    Ok(Status::Done)
}
