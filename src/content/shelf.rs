//! The books of puzzles, `puzzles/books.txt`. A book is a run of library puzzles on one idea, from easy to hard.
//!
//! Each line has a book's id, its theme, and then the ids of its puzzles in order.

use std::collections::HashMap;

use super::Entry;
use crate::message::Message;
use crate::tutor::Theme;

/// The list's name in the folder of built-in content.
pub(crate) const FILE_NAME: &str = "books.txt";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleBook {
    pub id: &'static str,
    pub theme: Theme,
    /// Its place among the books on its theme, from 1, if there are several.
    volume: Option<usize>,
    pub puzzle_ids: Vec<&'static str>,
}

/// The books of a list, in its order. Lines that start with `#` are comments.
pub(super) fn read(list: &'static str) -> Vec<PuzzleBook> {
    let book = |line: &'static str| {
        let mut words = line.split_whitespace();
        let (id, theme) = (words.next().filter(|id| !id.starts_with('#'))?, words.next()?.parse().ok()?);
        Some(PuzzleBook { id, theme, volume: None, puzzle_ids: words.collect() })
    };
    let mut books: Vec<_> = list.lines().filter_map(book).collect();
    let themes: Vec<_> = books.iter().map(|book| book.theme).collect();
    for (place, book) in books.iter_mut().enumerate() {
        let count = |themes: &[Theme]| themes.iter().filter(|&&theme| theme == book.theme).count();
        book.volume = (count(&themes) > 1).then(|| count(&themes[..=place]));
    }
    books
}

impl PuzzleBook {
    pub(crate) fn title(&self) -> Message {
        let name = self.theme.title();
        self.volume.map_or(name.clone(), |number| Message::ShelfVolume { name: name.into(), number })
    }

    /// Its puzzles in order, as far as they are on offer.
    pub(crate) fn entries(&self, library: &[Entry]) -> Vec<Entry> {
        let places: HashMap<_, _> = self.puzzle_ids.iter().copied().zip(0_usize..).collect();
        let mut entries: Vec<_> =
            library.iter().filter(|entry| places.contains_key(entry.key.id.as_str())).cloned().collect();
        entries.sort_by_key(|entry| places.get(entry.key.id.as_str()).copied());
        entries
    }
}
