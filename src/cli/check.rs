//! `check`: proves packs and lessons.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::output::say;
use super::{Status, batch};
use crate::content::{self, Content, builtin, check};
use crate::message::Message;

/// Prove packs and lessons with the engine, and list every fault
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  gomoku-tutor check my-pack.yaml\n  gomoku-tutor check lessons/ --json")]
pub(super) struct Args {
    /// Files or folders; with none, the built-in course and library
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Status> {
    let mut faults = Vec::new();
    let mut documents = if args.paths.is_empty() { builtin::documents(&mut faults) } else { Vec::new() };
    let mut status = Status::Done;
    for path in &args.paths {
        match content::load(path, &mut faults) {
            Ok(loaded) => documents.extend(loaded),
            Err(error) => {
                writeln!(std::io::stderr(), "error: {error}")?;
                status = Status::BadInput;
            }
        }
    }
    let check::Findings { faults: unproved, warnings } = check::prove(&documents);
    faults.extend(unproved);
    faults.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    let (mut puzzles, mut lessons) = (0, 0);
    for document in &documents {
        match &document.content {
            Content::Pack(pack) => puzzles += pack.puzzles.len(),
            Content::Lesson(_) => lessons += 1,
            Content::Glossary(_) => {}
        }
    }
    if status == Status::Done && !faults.is_empty() {
        status = Status::FaultsFound;
    }
    if args.json {
        batch::write_json(
            out,
            &json!({"ok": status == Status::Done, "puzzles": puzzles, "lessons": lessons, "faults": faults, "warnings": warnings}),
        )?;
        return Ok(status);
    }
    for warning in warnings {
        writeln!(std::io::stderr(), "warning: {warning}")?;
    }
    if !faults.is_empty() {
        let count = faults.len();
        writeln!(std::io::stderr(), "{}", content::Faults(faults))?;
        say(&mut std::io::stderr(), &Message::CheckFaults { count })?;
    } else if status == Status::Done {
        say(out, &Message::CheckProved { count: puzzles, lessons })?;
    }
    Ok(status)
}
