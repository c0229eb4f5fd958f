//! How well a skill sits, judged by the latest attempts at it.

use std::time::Duration;

use crate::progress::attempt::{Attempt, LoggedAttempt, Mode};
use crate::progress::time::Time;

/// A skill is mastered with so many unaided successes among its latest attempts.
const LATEST: usize = 5;
const NEEDED: usize = 4;
/// It fades after a week without practice, and a day later for each success, up to this.
const FRESH_DAYS: i64 = 7;
const MOST_FRESH_DAYS: i64 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mastery {
    #[default]
    New,
    Learning,
    Mastered,
    /// It was mastered, and has not been practised for a while.
    Fading,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skill {
    pub mastery: Mastery,
    /// The median time of the latest right answers.
    pub speed: Option<Duration>,
}

/// The learner's latest first tries outside lessons and rushes, the latest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recent(Vec<LoggedAttempt>);

impl Recent {
    /// How far back in the log it looks. What lies before has faded anyway.
    pub(in crate::progress) const LENGTH: u32 = 3_000;

    pub(in crate::progress) fn new(mut latest_first: Vec<LoggedAttempt>) -> Self {
        latest_first.retain(|logged| !logged.attempt.retry && matches!(logged.attempt.mode, Mode::New | Mode::Review));
        Self(latest_first)
    }

    /// `credited` is when a placement test showed the skill, which counts until attempts say otherwise.
    pub(crate) fn skill(&self, is_of_skill: impl Fn(&Attempt) -> bool, credited: Option<Time>, now: Time) -> Skill {
        let attempts: Vec<_> = self.0.iter().filter(|logged| is_of_skill(&logged.attempt)).collect();
        let latest = &attempts[..attempts.len().min(LATEST)];
        let successes =
            |attempts: &[&LoggedAttempt]| attempts.iter().filter(|logged| logged.attempt.is_clean()).count();
        let assumed = if credited.is_some() { LATEST - latest.len() } else { 0 };
        let fresh_days = (FRESH_DAYS + (successes(&attempts) + assumed) as i64).min(MOST_FRESH_DAYS);
        let mastery = match latest.first().map(|logged| logged.at).max(credited) {
            None => Mastery::New,
            Some(_) if successes(latest) + assumed < NEEDED => Mastery::Learning,
            Some(last) if (now.day() - last.day()).num_days() > fresh_days => Mastery::Fading,
            Some(_) => Mastery::Mastered,
        };
        let right = attempts.iter().filter(|logged| logged.attempt.correct).take(2 * LATEST);
        Skill { mastery, speed: median(right.map(|logged| logged.attempt.duration)) }
    }

    /// How long the learner usually thinks about a puzzle.
    pub(crate) fn pace(&self) -> Option<Duration> {
        const SAMPLE: usize = 20;
        median(self.0.iter().take(SAMPLE).map(|logged| logged.attempt.duration))
    }

    /// Whether each attempt of one mode since a moment was an unaided success.
    pub(crate) fn results_since(&self, since: Time, mode: Mode) -> Vec<bool> {
        let attempts = self.0.iter().filter(|logged| logged.at >= since && logged.attempt.mode == mode);
        attempts.map(|logged| logged.attempt.is_clean()).collect()
    }
}

fn median(times: impl Iterator<Item = Duration>) -> Option<Duration> {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied()
}
