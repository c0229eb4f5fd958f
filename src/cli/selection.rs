//! The flags that choose puzzles, shared by `list` and `train`.

use std::path::PathBuf;

use anyhow::bail;
use rayon::prelude::*;

use crate::content::catalogue::Catalogue;
use crate::content::{Band, Content, Document, Entry, Filter, PuzzleBook, builtin, catalogue};
use crate::formats::text::excerpt;
use crate::rules::{ParseNameError, Ruleset, parse_name};
use crate::tutor::TaskKind;

#[derive(Debug, clap::Args)]
pub(super) struct SelectionArgs {
    /// Use this file or folder of your own in place of the built-in library
    #[arg(long, value_name = "PATH")]
    pub pack: Vec<PathBuf>,
    /// Only this task, such as fork-4-3 or is-forbidden
    #[arg(long)]
    task: Option<TaskKind>,
    /// Only this theme, such as false-three
    #[arg(long)]
    theme: Option<String>,
    /// Only freestyle, exact-five or renju
    #[arg(long)]
    rules: Option<Ruleset>,
    /// Only first-day, beginner, improver, advanced or club
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Band>,
    /// Only this book of the library, in its order, such as vcf-1
    #[arg(long, value_name = "ID", value_parser = book_by_id, conflicts_with = "pack")]
    pub book: Option<&'static PuzzleBook>,
    /// Only the puzzle with this id, as it is written
    #[arg(long, value_name = "ID")]
    pub puzzle: Option<String>,
}

fn book_by_id(id: &str) -> Result<&'static PuzzleBook, ParseNameError> {
    parse_name("book", id, &Vec::from_iter(builtin::books()), |book| book.id)
}

impl SelectionArgs {
    pub(super) fn filter(&self) -> Filter {
        let theme = self.theme.as_ref().map(|theme| theme.trim().to_lowercase().replace(' ', "-"));
        Filter { task: self.task, theme, rules: self.rules, band: self.difficulty }
    }

    /// The chosen puzzles of the packs that `--pack` loaded, or of the library. Choosing none is an error that says why.
    pub(super) fn entries(&self, documents: &[Document]) -> anyhow::Result<Vec<Entry>> {
        let mut entries =
            if self.pack.is_empty() { Catalogue::builtin().offered(self.puzzle.as_deref()) } else { Vec::new() };
        if let Some(book) = self.book {
            entries = book.entries(&entries);
        }
        for document in documents {
            if let Content::Pack(pack) = &document.content {
                entries.extend(pack.puzzles.iter().map(|written| Entry::new(&pack.title, written.puzzle.clone())));
            }
        }
        if entries.is_empty() {
            bail!("there are no puzzles there: for lessons, use `gomoku-tutor learn PATH`");
        }
        let filter = self.filter();
        if filter.theme.is_some() {
            entries = entries.into_par_iter().map(Entry::labelled).collect();
        }
        let themes = catalogue::themes(&entries);
        if let Some(theme) = filter.theme.as_deref().filter(|theme| !themes.contains(theme)) {
            bail!("no puzzle has the theme `{}`; the themes are: {}", excerpt(theme), themes.join(", "));
        }
        if let Some(id) = &self.puzzle {
            entries.retain(|entry| entry.key.id == *id);
            if entries.is_empty() {
                bail!("no puzzle has the id `{}`: `gomoku-tutor list` shows the ids", excerpt(id));
            }
        }
        let entries = filter.choose(entries);
        if entries.is_empty() {
            bail!("no puzzle fits all of these choices: leave one out");
        }
        Ok(entries)
    }
}
