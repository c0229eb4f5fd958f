//! What is known of one puzzle, and when FSRS brings it back.

use std::sync::LazyLock;

use chrono::TimeDelta;
use fsrs::{FSRS, MemoryState};

use crate::progress::attempt::Attempt;
use crate::progress::time::Time;

/// The chance of recall at which a puzzle falls due.
const RETENTION: f32 = 0.9;
/// A missed puzzle returns once its answer is no longer fresh in the eye.
const AFTER_A_MISS: TimeDelta = TimeDelta::minutes(10);
/// A puzzle that would not be due for this long has been learned.
const LEARNED_DAYS: f32 = 180.0;
/// How long a review waits when its puzzle cannot be loaded.
const POSTPONED_DAYS: u16 = 7;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// One puzzle's state. The default is a puzzle never met. Times are milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::progress) struct Card {
    /// The latest attempt that was not a retry.
    pub tried: Option<i64>,
    /// Whether that attempt was wrong or needed a hint.
    pub missed: bool,
    /// Whether any attempt was right.
    pub solved: bool,
    pub memory: Option<MemoryState>,
    /// `None` if it need not come back.
    pub due: Option<i64>,
}

/// How well a puzzle is remembered, and when it is due. The default is a puzzle that need not come back.
#[derive(Default)]
struct NextReview {
    memory: Option<MemoryState>,
    due: Option<Time>,
}

impl Card {
    /// Takes in an attempt that is not a retry, and tells when the puzzle comes back.
    pub(super) fn reschedule(&mut self, attempt: &Attempt, at: Time) -> Option<Time> {
        let is_solved_at_sight = self.due.is_none() && attempt.is_clean() && !attempt.is_recall();
        let next = if is_solved_at_sight { NextReview::default() } else { self.next_review(attempt, at) };
        self.tried = Some(at.millis());
        self.missed = !attempt.is_clean();
        self.memory = next.memory;
        self.due = next.due.map(Time::millis);
        next.due
    }

    /// Makes the puzzle due on the day after `added`, unless it has a review already.
    pub(super) fn introduce(&mut self, added: Time) {
        self.due.get_or_insert(added.start_of_day_in(1).millis());
    }

    pub(super) fn postpone(&mut self, now: Time) {
        let later = now.start_of_day_in(POSTPONED_DAYS).millis();
        self.due = self.due.map(|due| due.max(later));
    }

    /// Counts the midnights since the last try, so that last night's miss is yesterday's.
    fn days_since_tried(&self, now: Time) -> u32 {
        let Some(tried) = self.tried else { return 0 };
        let end_of_today = now.start_of_day_in(1).millis() - 1;
        let days = end_of_today.saturating_sub(tried) / DAY_MS;
        // A clock that was set back gives a negative count.
        days.try_into().unwrap_or(0)
    }

    fn next_review(&self, attempt: &Attempt, now: Time) -> NextReview {
        let tomorrow = now.start_of_day_in(1);
        let remembered = MODEL.next_states(self.memory, RETENTION, self.days_since_tried(now));
        // A memory that FSRS refuses is begun again.
        let Ok(states) = remembered.or_else(|_| MODEL.next_states(None, RETENTION, 0)) else {
            return NextReview { memory: None, due: Some(tomorrow) };
        };
        let (state, due) = match (attempt.correct, attempt.hints) {
            (false, _) => (states.again, Some(now.plus(AFTER_A_MISS).min(tomorrow))),
            // One hint gives the idea; more give the answer away.
            (true, 1) => (states.hard, Some(tomorrow)),
            (true, 2..) => (states.again, Some(tomorrow)),
            (true, 0) => {
                let days = states.good.interval.round().max(1.0);
                (states.good, (days < LEARNED_DAYS).then(|| now.start_of_day_in(days as u16)))
            }
        };
        NextReview { memory: Some(state.memory), due }
    }
}
