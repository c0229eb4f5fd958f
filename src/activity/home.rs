//! The best things to do next.

use super::course;
use crate::content::Lesson;
use crate::progress::{Progress, SavedGame, Stats};

pub(crate) enum Suggestion {
    /// Today's training, with so many reviews due.
    Train {
        due: usize,
    },
    Lesson {
        number: usize,
        lesson: &'static Lesson,
        is_begun: bool,
    },
    Resume(SavedGame),
}

/// The best first.
pub(crate) fn suggestions(progress: &Progress, stats: &Stats) -> Vec<Suggestion> {
    let train = (stats.attempts > 0).then_some(Suggestion::Train { due: stats.due });
    let lesson = course::next_lesson(progress).map(|(number, lesson)| {
        let is_begun = course::standing(lesson, progress).step > 0;
        Suggestion::Lesson { number, lesson, is_begun }
    });
    let resume = progress.games().into_iter().find(|game| !game.record.finished).map(Suggestion::Resume);
    [train, lesson, resume].into_iter().flatten().collect()
}
