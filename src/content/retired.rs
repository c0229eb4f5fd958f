//! The list of retired puzzles, `puzzles/retired.txt`: on each line an id, then the reason.
//!
//! It stands apart from the packs, so that the pack format knows nothing of it and start-up reads no pack for it.

use std::collections::BTreeSet;

/// The list's name in the folder of built-in content.
pub(crate) const FILE_NAME: &str = "retired.txt";

/// The ids in a list. Lines that start with `#` are comments.
pub(crate) fn ids(list: &str) -> BTreeSet<&str> {
    let first_words = list.lines().filter_map(|line| line.split_whitespace().next());
    first_words.filter(|word| !word.starts_with('#')).collect()
}
