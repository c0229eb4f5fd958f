//! `train`: today's queue, or chosen puzzles.

use super::Status;
use super::selection::SelectionArgs;
use crate::activity::training::Plan;
use crate::content::{self, Filter};
use crate::tui::Front;

/// Solve today's queue of reviews and new puzzles, or the puzzles that you choose
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gomoku-tutor train
  gomoku-tutor train --task is-forbidden --difficulty club
  gomoku-tutor train --theme false-three
  gomoku-tutor train --pack my-pack.yaml --puzzle first-fork")]
pub(super) struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
}

pub(super) fn run(Args { selection }: &Args, front: Front) -> anyhow::Result<Status> {
    let filter = selection.filter();
    let documents = content::load_sound(&selection.pack)?;
    let plan = match &selection.puzzle {
        None if documents.is_empty() && filter == Filter::default() => Plan::TODAY,
        id => match (selection.entries(&documents)?, id) {
            _ if !documents.is_empty() => Plan::Packs { documents, filter, id: id.clone() },
            (entries, Some(_)) => Plan::Listed(entries),
            (_, None) => Plan::Drill(filter),
        },
    };
    front.run(Some(plan.into()), None)?;
    Ok(Status::Done)
}
