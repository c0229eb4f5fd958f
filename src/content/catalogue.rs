//! All the puzzles on offer, by the labels that browsing and the queue go by.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;

use super::{Content, FORMAT, builtin, read};
use crate::message::Message;
use crate::rules::{Ruleset, Size};
use crate::search::Cancel;
use crate::tutor::{Puzzle, TaskKind, grading_solver, label};

/// The rating of a puzzle whose author gave none, until one is derived, or where none can be.
const UNRATED: u16 = 1000;

/// Names a puzzle in a learner's progress.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct PuzzleKey {
    pub(crate) pack: String,
    pub(crate) id: String,
}

impl PuzzleKey {
    /// The pack key of the embedded library.
    pub(crate) const BUILTIN: &str = "builtin";
    /// The pack key of the lessons' exercises.
    pub(crate) const LESSON: &str = "lesson";
    /// The pack key of puzzles made from the learner's own games.
    pub(crate) const MISTAKES: &str = "mistakes";
    /// The pack key of positions from the opening book.
    pub(crate) const BOOK: &str = "opening-book";

    pub(crate) fn new(pack: impl Into<String>, id: impl Into<String>) -> Self {
        Self { pack: pack.into(), id: id.into() }
    }
}

/// A range of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    FirstDay,
    Beginner,
    Improver,
    Advanced,
    Club,
}

impl Band {
    pub(crate) const ALL: [Self; 5] = [Self::FirstDay, Self::Beginner, Self::Improver, Self::Advanced, Self::Club];

    pub(crate) const fn of(rating: u16) -> Self {
        match rating {
            ..700 => Self::FirstDay,
            700..1050 => Self::Beginner,
            1050..1400 => Self::Improver,
            1400..1750 => Self::Advanced,
            _ => Self::Club,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::FirstDay => "first-day",
            Self::Beginner => "beginner",
            Self::Improver => "improver",
            Self::Advanced => "advanced",
            Self::Club => "club",
        }
    }

    pub(crate) const fn title(self) -> Message {
        match self {
            Self::FirstDay => Message::BandFirstDay,
            Self::Beginner => Message::BandBeginner,
            Self::Improver => Message::BandImprover,
            Self::Advanced => Message::BandAdvanced,
            Self::Club => Message::BandClub,
        }
    }
}

impl std::str::FromStr for Band {
    type Err = crate::rules::ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        crate::rules::parse_name("difficulty", text, &Self::ALL, Self::name)
    }
}

/// A choice of puzzles. Whatever is `None` does not narrow it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub task: Option<TaskKind>,
    pub theme: Option<String>,
    pub rules: Option<Ruleset>,
    pub band: Option<Band>,
}

impl Filter {
    /// The entries that it admits. Labels are derived first if it goes by them.
    pub(crate) fn choose(&self, entries: Vec<Entry>) -> Vec<Entry> {
        let goes_by_labels = self.theme.is_some() || self.band.is_some();
        let entries = entries.into_par_iter().map(|entry| if goes_by_labels { entry.labelled() } else { entry });
        entries.filter(|entry| self.admits(entry)).collect()
    }

    pub(crate) fn admits(&self, entry: &Entry) -> bool {
        self.task.is_none_or(|task| task == entry.task)
            && self.theme.as_ref().is_none_or(|theme| entry.themes.contains(theme))
            && self.rules.is_none_or(|rules| rules == entry.rules)
            && self.band.is_none_or(|band| band == Band::of(entry.rating))
    }
}

/// A puzzle's labels, and the way to the puzzle itself.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: PuzzleKey,
    pub task: TaskKind,
    pub rules: Ruleset,
    pub size: Size,
    pub themes: Vec<String>,
    pub rating: u16,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    /// Embedded text, not yet parsed.
    Text(&'static str),
    Read(Box<Puzzle>),
}

impl Entry {
    pub(crate) fn new(pack: &str, puzzle: Puzzle) -> Self {
        Self {
            key: PuzzleKey::new(pack, &puzzle.id),
            task: puzzle.question.kind(),
            rules: puzzle.question.position.rules(),
            size: puzzle.question.position.size(),
            themes: puzzle.themes.clone(),
            rating: puzzle.rating.unwrap_or(UNRATED),
            source: Source::Read(Box::new(puzzle)),
        }
    }

    /// Whether it is Renju on another board than the one that Renju is played on.
    pub(crate) fn is_renju_variant(&self) -> bool {
        self.rules == Ruleset::Renju && self.size != Size::STANDARD
    }

    /// With the themes and the rating that the engine derives, where the author gave none.
    pub(crate) fn labelled(self) -> Self {
        match self.source {
            Source::Read(mut puzzle) if puzzle.lacks_labels() => {
                puzzle.add_labels(label::labels(&puzzle.question, &mut grading_solver(Cancel::new())));
                Self::new(&self.key.pack, *puzzle)
            }
            _ => self,
        }
    }

    /// Picks the labels out of an embedded puzzle's text, which is many times quicker than parsing it.
    fn skim(text: &'static str) -> Option<Self> {
        let mut lines = text.lines().filter_map(|line| line.trim_start_matches([' ', '-']).split_once(':'));
        let mut next = |wanted| lines.find(|&(key, _)| key == wanted).map(|(_, value)| value.trim_start());
        Some(Self {
            key: PuzzleKey::new(PuzzleKey::BUILTIN, next("id")?),
            task: next("task").and_then(|name| TaskKind::ALL.iter().copied().find(|task| task.name() == name))?,
            rules: next("rules").and_then(|name| Ruleset::ALL.into_iter().find(|rules| rules.name() == name))?,
            size: Size::new(next("size")?.parse().ok()?).ok()?,
            themes: next("themes")?
                .trim_matches(['[', ']'])
                .split(',')
                .map(|theme| theme.trim_start().to_owned())
                .collect(),
            rating: next("rating")?.parse().ok()?,
            source: Source::Text(text),
        })
    }

    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        match &self.source {
            Source::Read(puzzle) => Some(Puzzle::clone(puzzle)),
            Source::Text(text) => first_puzzle(&format!("format: {FORMAT}\npuzzles:{text}")),
        }
    }
}

/// The first sound puzzle in a pack's text.
pub(crate) fn first_puzzle(text: &str) -> Option<Puzzle> {
    let Content::Pack(pack) = read(Path::new(""), text, &mut Vec::new())?.content else { return None };
    pack.puzzles.into_iter().next().map(|written| written.puzzle)
}

/// Every puzzle that has shipped, and which of them are retired.
pub(crate) struct Catalogue {
    pub(crate) shipped: Vec<Entry>,
    pub(super) retired: BTreeSet<&'static str>,
}

impl Catalogue {
    /// The embedded library, in the order of its files.
    pub(crate) fn builtin() -> Self {
        Self { shipped: builtin::puzzle_texts().filter_map(Entry::skim).collect(), retired: builtin::retired_ids() }
    }

    /// The puzzles on offer. A retired one is among them only if it is `asked_for` by its id.
    pub(crate) fn offered(self, asked_for: Option<&str>) -> Vec<Entry> {
        let mut entries = self.shipped;
        entries.retain(|entry| {
            let id = entry.key.id.as_str();
            !self.retired.contains(id) || asked_for == Some(id)
        });
        entries
    }
}

/// The built-in puzzles that are on offer.
pub(crate) fn library() -> Vec<Entry> {
    Catalogue::builtin().offered(None)
}

/// The keys of the retired built-in puzzles. No pack is read for this.
pub(crate) fn retired_keys() -> BTreeSet<PuzzleKey> {
    builtin::retired_ids().into_iter().map(super::retired::key).collect()
}

/// The library with the puzzles that are no longer offered.
#[cfg(test)]
pub(crate) fn with_retired() -> Vec<Entry> {
    Catalogue::builtin().shipped
}

/// Every theme of these puzzles, in order.
pub(crate) fn themes<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<&'a str> {
    let themes: BTreeSet<_> = entries.into_iter().flat_map(|entry| &entry.themes).map(String::as_str).collect();
    themes.into_iter().collect()
}
