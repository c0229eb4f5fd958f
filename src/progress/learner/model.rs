//! The fold: what each attempt does to the ratings, the schedule and the calendar.

use super::calendar::Calendar;
use super::rating::Ratings;
use super::schedule::Schedule;
use crate::progress::attempt::{Attempt, LoggedAttempt};
use crate::progress::records::OwnPuzzle;
use crate::progress::time::Time;

/// All that follows from the learner's attempts. The default is a newcomer.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Learner {
    pub(crate) ratings: Ratings,
    pub(crate) schedule: Schedule,
    pub(crate) calendar: Calendar,
}

/// What an attempt changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recorded {
    /// Whether the puzzle is of a kind that the rating goes by.
    pub(crate) is_rated: bool,
    pub(crate) rating_before: u16,
    pub(crate) rating_after: u16,
    /// Where the rating may lie now, while it is provisional.
    pub(crate) range: Option<(u16, u16)>,
    /// When the puzzle comes back, if this attempt scheduled it. A retry leaves the schedule as it was.
    pub(crate) due: Option<Time>,
}

impl Learner {
    /// The learner who made the attempts of `log`, which is oldest first, and added these puzzles along the way.
    pub(in crate::progress) fn fold(log: &[LoggedAttempt], own_puzzles: &[OwnPuzzle]) -> Self {
        let mut own_puzzles: Vec<_> = own_puzzles.iter().collect();
        own_puzzles.sort_by_key(|puzzle| puzzle.added);
        let mut to_add = own_puzzles.into_iter().peekable();

        let mut learner = Self::default();
        for LoggedAttempt { attempt, at } in log {
            while let Some(puzzle) = to_add.next_if(|puzzle| puzzle.added < *at) {
                learner.schedule.introduce(puzzle);
            }
            learner.record(attempt, *at);
        }
        to_add.for_each(|puzzle| learner.schedule.introduce(puzzle));
        learner
    }

    /// One step of the fold. It reads and changes only the ratings, this puzzle's card and this day's totals.
    pub(crate) fn record(&mut self, attempt: &Attempt, at: Time) -> Recorded {
        let before = self.schedule.card(&attempt.key);
        let rating_before = self.ratings.rating();
        let is_rated = !attempt.is_recall();
        if is_rated && attempt.counts() {
            self.ratings.record(attempt, before.tried.is_some());
        }
        let rating_after = self.ratings.rating();
        let due = self.schedule.record(attempt, at);
        let is_first_solve = attempt.correct && !before.solved;
        self.calendar.record(at.day(), attempt, is_first_solve, rating_after);
        Recorded { is_rated, rating_before, rating_after, range: self.ratings.range(), due }
    }

    /// Takes over a later state of a part of this learner: all its ratings, and some of its cards and days.
    pub(in crate::progress) fn absorb(&mut self, part: Self) {
        self.ratings = part.ratings;
        self.schedule.cards.extend(part.schedule.cards);
        self.calendar.days.extend(part.calendar.days);
    }
}
