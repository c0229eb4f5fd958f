//! `worksheet`: puzzles and their answers as pages to print.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use rayon::prelude::*;

use super::Status;
use super::output::{note, say, worded};
use super::selection::SelectionArgs;
use crate::content::{self, Content, Document, Entry};
use crate::formats::svg::{Exercise, Worksheet};
use crate::formats::text::{printable_line, printable_path};
use crate::message::Message;
use crate::search::Cancel;
use crate::text::english;
use crate::tutor::{grading_solver, print};

/// Write puzzles and an answer sheet as SVG pages, to print for a class
///
/// Each A4 page holds six puzzles. A pack of your own keeps its order; puzzles from the library are drawn at random
/// and set from easy to hard.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gomoku-tutor worksheet --task fork-4-3 --count 12 --out forks
  gomoku-tutor worksheet --pack my-pack.yaml --title \"Tuesday club\"")]
pub(super) struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
    /// How many puzzles [default: 6, or all of a pack of your own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// The folder to write the pages to
    #[arg(long, value_name = "FOLDER", default_value = "worksheet")]
    out: PathBuf,
    /// The heading of each page [default: the pack's title, or Five in a row]
    #[arg(long)]
    title: Option<String>,
    /// Draw the same puzzles whenever this number is given
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Replace pages that are already there
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Status> {
    let documents = content::load_sound(&args.selection.pack)?;
    let own_title =
        if let [Document { content: Content::Pack(pack), .. }] = &documents[..] { Some(&pack.title) } else { None };
    let title = args
        .title
        .as_ref()
        .or(own_title)
        .map_or_else(|| worded(&Message::SheetUsualTitle), |title| printable_line(title));
    let exercises = choose(args, &documents)?.par_iter().map(exercise).collect::<anyhow::Result<Vec<_>>>()?;
    let sheet = Worksheet { title, exercises };
    let named = |name: &'static str, pages: Vec<String>| {
        (1..).zip(pages).map(move |(number, page)| (args.out.join(format!("{name}-{number}.svg")), page))
    };
    let files: Vec<_> =
        named("puzzles", sheet.question_pages(&worded)).chain(named("answers", sheet.answer_pages(&worded))).collect();
    let old = pages_in(&args.out);
    if let Some(name) = old.first().filter(|_| !args.force).map(|path| printable_path(path)) {
        bail!("{name} is already there: choose another --out, or add --force");
    }
    let folder = printable_path(&args.out);
    fs::create_dir_all(&args.out).with_context(|| format!("cannot make the folder {folder}"))?;
    replace_pages(&old, &files)?;
    say(out, &Message::SheetWritten { count: sheet.exercises.len() })?;
    for (path, _) in &files {
        writeln!(out, "  {}", printable_path(path))?;
    }
    Ok(Status::Done)
}

/// The pages of an earlier worksheet.
fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let is_page = |name: &str| {
        let parts = name.strip_suffix(".svg").and_then(|stem| stem.split_once('-'));
        matches!(parts, Some(("puzzles" | "answers", number)) if number.parse::<u32>().is_ok())
    };
    let files = folder.read_dir().into_iter().flatten().flatten();
    let mut pages: Vec<_> =
        files.filter(|file| file.file_name().to_str().is_some_and(is_page)).map(|file| file.path()).collect();
    pages.sort_by(|a, b| b.cmp(a));
    pages
}

/// Every new page is written under another name first, so that a full disk leaves the old set whole.
fn replace_pages(old: &[PathBuf], pages: &[(PathBuf, String)]) -> anyhow::Result<()> {
    let draft = |path: &Path| path.with_added_extension(format!("{}.part", std::process::id()));
    let cannot_write = |path: &Path| format!("cannot write {}", printable_path(path));
    if let Some(folder) = old.iter().find(|path| path.is_dir()) {
        bail!("{}: it is a folder", cannot_write(folder));
    }
    let drafted =
        pages.iter().try_for_each(|(path, page)| fs::write(draft(path), page).with_context(|| cannot_write(path)));
    if drafted.is_err() {
        pages.iter().for_each(|(path, _)| drop(fs::remove_file(draft(path))));
        return drafted;
    }
    for (path, _) in pages {
        fs::rename(draft(path), path).with_context(|| cannot_write(path))?;
    }
    for stale in old.iter().filter(|&stale| pages.iter().all(|(path, _)| path != stale)) {
        fs::remove_file(stale).with_context(|| format!("cannot remove the old page {}", printable_path(stale)))?;
    }
    Ok(())
}

fn choose(args: &Args, documents: &[Document]) -> anyhow::Result<Vec<Entry>> {
    const ONE_PAGE: usize = 6;
    let mut entries = args.selection.entries(documents)?;
    let count = args.count.map(usize::from);
    if count.is_some_and(|count| count > entries.len()) {
        note(Message::SheetFewPuzzles { count: entries.len() });
    }
    if args.selection.pack.is_empty() {
        args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed).shuffle(&mut entries);
        entries.truncate(count.unwrap_or(ONE_PAGE));
        entries.sort_by_key(|entry| entry.rating);
    } else {
        entries.truncate(count.unwrap_or(usize::MAX));
    }
    Ok(entries)
}

fn exercise(entry: &Entry) -> anyhow::Result<Exercise> {
    let place = || format!("puzzle `{}`", entry.key.id);
    let puzzle = entry.puzzle().with_context(|| format!("{} cannot be read", place()))?;
    let exercise = print::exercise(&puzzle, &mut grading_solver(Cancel::new()), worded);
    exercise.map_err(|no_key| anyhow!(english().clause(&no_key.into()))).with_context(place)
}
