//! The list of retired puzzles, `puzzles/retired.txt`: on each line an id, then the reason.
//!
//! A lesson's exercise whose position was mended is listed as `lesson:` and the key that the store has for the old one.
//!
//! It stands apart from the packs, so that the pack format knows nothing of it and start-up reads no pack for it.

use std::collections::BTreeSet;

use super::PuzzleKey;

/// The list's name in the folder of built-in content.
pub(crate) const FILE_NAME: &str = "retired.txt";

const OF_LESSON: &str = "lesson:";

/// The store's key for an id of the list.
pub(super) fn key(id: &str) -> PuzzleKey {
    match id.strip_prefix(OF_LESSON) {
        Some(id) => PuzzleKey::new(PuzzleKey::LESSON, id),
        None => PuzzleKey::new(PuzzleKey::BUILTIN, id),
    }
}

/// The ids in a list. Lines that start with `#` are comments.
pub(crate) fn ids(list: &str) -> BTreeSet<&str> {
    let first_words = list.lines().filter_map(|line| line.split_whitespace().next());
    first_words.filter(|word| !word.starts_with('#')).collect()
}
