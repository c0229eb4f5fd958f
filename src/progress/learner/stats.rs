//! The figures behind the progress screen.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Serialize, Serializer};

use super::calendar::Calendar;
use super::rating::Ratings;
use crate::message::Message;

/// A theme tried less often than this is not called weak.
const ENOUGH_TO_JUDGE: u32 = 5;

/// The learner's progress as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Stats {
    /// Every answer given, retries included.
    pub(crate) attempts: u32,
    /// The right ones among them.
    pub(crate) correct: u32,
    /// Different puzzles that have been answered rightly.
    pub(crate) solved: u32,
    pub(crate) rating: u16,
    /// Whether the rating still rests on few attempts.
    pub(crate) provisional: bool,
    /// While it does, the lowest and the highest that it may well be.
    pub(crate) rating_range: Option<(u16, u16)>,
    /// Whether any attempt has counted toward it.
    #[serde(skip)]
    pub(crate) is_rated: bool,
    /// Reviews due now.
    pub(crate) due: usize,
    /// Reviews due by the end of tomorrow, those due now included.
    pub(crate) due_by_tomorrow: usize,
    /// Practice days in a row, up to today or yesterday.
    pub(crate) streak: u32,
    pub(crate) longest_streak: u32,
    pub(crate) lessons_finished: usize,
    pub(crate) weakest_theme: Option<String>,
    /// Lowest rating first.
    pub(crate) themes: Vec<ThemeStats>,
    /// The days with an attempt, oldest first.
    pub(crate) days: Vec<DayStats>,
    pub(crate) rush_bests: BTreeMap<String, u32>,
}

/// Results in one theme, retries left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct ThemeStats {
    pub(crate) theme: String,
    pub(crate) attempts: u32,
    /// Right without a hint.
    pub(crate) correct: u32,
    pub(crate) rating: u16,
}

impl ThemeStats {
    /// From 0 to 1.
    pub(crate) fn accuracy(&self) -> f64 {
        (f64::from(self.correct) / f64::from(self.attempts.max(1))).min(1.0)
    }
}

/// One day of practice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct DayStats {
    #[serde(serialize_with = "as_text")]
    pub(crate) day: NaiveDate,
    pub(crate) attempts: u32,
    pub(crate) correct: u32,
    /// Puzzles solved for the first time.
    pub(crate) solved: u32,
    /// Time spent on the attempts.
    pub(crate) seconds: i64,
    /// At the end of the day.
    pub(crate) rating: u16,
}

impl Stats {
    /// The rating, or while it is provisional its range.
    pub(crate) fn shown_rating(&self) -> Message {
        match self.rating_range {
            Some((lowest, highest)) => Message::RatingRange { lowest, highest },
            None => Message::verbatim(self.rating),
        }
    }

    /// The figures that ratings and days give. Those of reviews, lessons and rushes are left for the caller to add.
    pub(in crate::progress) fn of(ratings: &Ratings, calendar: &Calendar, today: NaiveDate) -> Self {
        let themes = theme_stats(ratings);
        let days = day_stats(calendar);
        let total = |count: fn(&DayStats) -> u32| days.iter().map(count).fold(0, u32::saturating_add);
        let streaks = calendar.streaks(today);
        Self {
            attempts: total(|day| day.attempts),
            correct: total(|day| day.correct),
            solved: total(|day| day.solved),
            rating: ratings.rating(),
            provisional: ratings.is_provisional(),
            rating_range: ratings.range(),
            is_rated: ratings.overall.evidence > 0.0,
            streak: streaks.current,
            longest_streak: streaks.longest,
            weakest_theme: weakest(&themes),
            themes,
            days,
            ..Self::default()
        }
    }
}

fn theme_stats(ratings: &Ratings) -> Vec<ThemeStats> {
    let mut themes: Vec<_> = ratings.themes.iter().collect();
    themes.sort_by(|(_, a), (_, b)| a.offset.total_cmp(&b.offset));
    let stats = themes.into_iter().map(|(name, theme)| ThemeStats {
        theme: name.clone(),
        attempts: theme.attempts,
        correct: theme.correct,
        rating: ratings.earned(ratings.overall.glicko.rating + theme.offset),
    });
    stats.collect()
}

/// The lowest-rated theme among those that have been tried several times and missed at least once.
fn weakest(themes: &[ThemeStats]) -> Option<String> {
    let weak = themes.iter().find(|theme| theme.attempts >= ENOUGH_TO_JUDGE && theme.correct < theme.attempts);
    weak.map(|theme| theme.theme.clone())
}

fn day_stats(calendar: &Calendar) -> Vec<DayStats> {
    let stats = calendar.days.iter().map(|(&day, totals)| DayStats {
        day,
        attempts: totals.attempts,
        correct: totals.correct,
        solved: totals.solved,
        seconds: totals.millis / 1000,
        rating: totals.rating,
    });
    stats.collect()
}

fn as_text<S: Serializer>(day: &NaiveDate, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(day)
}
