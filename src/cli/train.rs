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
  gomoku-tutor train --book vcf-1
  gomoku-tutor train --reading --task vcf --difficulty advanced
  gomoku-tutor train --pack my-pack.yaml --puzzle first-fork")]
pub(super) struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
    /// In wins by fours, keep the stones that are played hidden until the end
    #[arg(long)]
    reading: bool,
}

pub(super) fn run(Args { selection, reading }: &Args, front: Front) -> anyhow::Result<Status> {
    let filter = selection.filter();
    let documents = content::load_sound(&selection.pack)?;
    let plan = match &selection.puzzle {
        None if documents.is_empty() && filter == Filter::default() => selection.book.map_or(Plan::TODAY, Plan::Book),
        id => match (selection.entries(&documents)?, id) {
            _ if !documents.is_empty() => Plan::Packs { documents, filter, id: id.clone() },
            (entries, Some(_)) => Plan::Listed(entries),
            (entries, None) if selection.book.is_some() => Plan::Listed(entries),
            (_, None) => Plan::Drill(filter),
        },
    };
    let plan = match plan {
        Plan::Daily { .. } if *reading => Plan::reading(),
        plan if *reading => Plan::Reading(plan.into()),
        plan => plan,
    };
    front.run(Some(plan.into()), None)?;
    Ok(Status::Done)
}
