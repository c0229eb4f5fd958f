//! How far a learner has come in the books of puzzles.

use super::profile::Profile;
use crate::content::{Band, Entry, PuzzleBook, builtin};
use crate::progress::Learner;

/// A book, and the learner's place in it.
pub(crate) struct OpenBook {
    pub book: &'static PuzzleBook,
    /// Those still to solve, in order, and then the others.
    pub entries: Vec<Entry>,
    pub solved: usize,
    /// Of its first puzzle and its last.
    pub bands: Option<[Band; 2]>,
}

impl OpenBook {
    pub(crate) fn all(profile: &Profile) -> Vec<Self> {
        let learner = profile.progress.learner();
        builtin::books().iter().map(|book| Self::new(book, profile.library(), &learner)).collect()
    }

    pub(super) fn new(book: &'static PuzzleBook, library: &[Entry], learner: &Learner) -> Self {
        let mut entries = book.entries(library);
        let bands =
            entries.first().zip(entries.last()).map(|ends| <[_; 2]>::from(ends).map(|end| Band::of(end.rating)));
        let is_solved = |entry: &Entry| learner.schedule.was_solved(&entry.key);
        entries.sort_by_key(is_solved);
        Self { book, solved: entries.iter().filter(|entry| is_solved(entry)).count(), entries, bands }
    }

    /// The puzzles that are left. A book that is finished starts again.
    pub(crate) fn to_do(&self) -> &[Entry] {
        let left = self.entries.len() - self.solved;
        if left == 0 { &self.entries } else { &self.entries[..left] }
    }
}
