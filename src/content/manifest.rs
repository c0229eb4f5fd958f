//! The manifest: a line for every id that has shipped, under which learners' progress and scripts may name it.
//!
//! ```text
//! puzzle ID FINGERPRINT
//! lesson ID
//! exercise ID STORE-KEY FINGERPRINT
//! ```

use std::collections::{BTreeSet, HashSet};

use super::{Lesson, PuzzleKey, retired};
use crate::rules::Colour;
use crate::tutor::{Puzzle, Question};

/// The manifest's place in the project's folder.
pub(crate) const PATH: &str = "tests/fixtures/released/manifest.txt";

/// The lines that a manifest of this content has.
pub(crate) fn lines<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>, lessons: &[Lesson]) -> Vec<String> {
    let mut lines = Vec::new();
    for lesson in lessons {
        lines.push(format!("lesson {}", lesson.id));
        for exercise in lesson.exercises().map(|written| &written.puzzle) {
            let store_key = exercise.standing_alone().id;
            lines.push(format!("exercise {} {store_key} {}", exercise.id, fingerprint(&exercise.question)));
        }
    }
    for puzzle in puzzles {
        lines.push(format!("puzzle {} {}", puzzle.id, fingerprint(&puzzle.question)));
    }
    lines
}

/// Where a manifest and the content disagree.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Difference<'a> {
    /// The manifest's lines whose item is gone or has changed.
    pub broken: Vec<&'a str>,
    /// The content's lines that the manifest lacks.
    pub unlisted: Vec<&'a str>,
}

/// Compares a manifest with the [`lines`] of the content. Its lines that start with `#` are comments.
///
/// An exercise may have another position if its old one is among the `retired` ids.
pub(crate) fn compare<'a>(manifest: &'a str, content: &'a [String], retired: &BTreeSet<&str>) -> Difference<'a> {
    let listed: Vec<_> = manifest.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let present: Vec<_> = content.iter().map(String::as_str).collect();
    let is_mended = |line: &str| {
        let ["exercise", id, store_key, _] = line.split(' ').collect::<Vec<_>>()[..] else { return false };
        let old = PuzzleKey::new(PuzzleKey::LESSON, store_key);
        retired.iter().any(|&listed| retired::key(listed) == old)
            && present.iter().any(|line| line.starts_with(&format!("exercise {id} ")))
    };
    let mut broken = without(&listed, &present);
    broken.retain(|line| !is_mended(line));
    Difference { broken, unlisted: without(&present, &listed) }
}

fn without<'a>(lines: &[&'a str], others: &[&str]) -> Vec<&'a str> {
    let others: HashSet<_> = others.iter().collect();
    lines.iter().copied().filter(|line| !others.contains(line)).collect()
}

/// A CRC-32 of all that makes the question, spelled as `list --json` spells it. Words and labels are free to change.
fn fingerprint(question: &Question) -> String {
    let position = &question.position;
    let parts = [
        question.kind().name().to_owned(),
        position.rules().name().to_owned(),
        position.size().get().to_string(),
        position.board().list(Colour::Black),
        position.board().list(Colour::White),
        position.to_move().name().to_owned(),
        question.task.particulars(),
    ];
    let mut checksum = flate2::Crc::new();
    checksum.update(parts.join("|").as_bytes());
    format!("{:08x}", checksum.sum())
}
