//! The days on which the learner practised, and their streaks.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::progress::attempt::Attempt;

/// Every local day with an attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Calendar {
    pub(in crate::progress) days: BTreeMap<NaiveDate, DayTotals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::progress) struct DayTotals {
    pub attempts: u32,
    pub correct: u32,
    /// Puzzles solved for the first time.
    pub solved: u32,
    /// Time spent on the attempts.
    pub millis: i64,
    /// After the day's last attempt.
    pub rating: u16,
}

/// Practice days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// Up to today or yesterday.
    pub(crate) current: u32,
    pub(crate) longest: u32,
}

impl Calendar {
    pub(crate) fn streaks(&self, today: NaiveDate) -> Streaks {
        let mut streaks = Streaks::default();
        let mut length = 0;
        let mut previous = None;
        for &day in self.days.keys() {
            length = if previous == day.pred_opt() { length + 1 } else { 1 };
            previous = Some(day);
            streaks.longest = streaks.longest.max(length);
            if day == today || day.succ_opt() == Some(today) {
                streaks.current = length;
            }
        }
        streaks
    }

    pub(super) fn record(&mut self, day: NaiveDate, attempt: &Attempt, is_first_solve: bool, rating: u16) {
        let totals = self.days.entry(day).or_default();
        totals.attempts = totals.attempts.saturating_add(1);
        totals.correct = totals.correct.saturating_add(attempt.correct.into());
        totals.solved = totals.solved.saturating_add(is_first_solve.into());
        totals.millis = totals.millis.saturating_add(attempt.millis().into());
        totals.rating = rating;
    }
}
