//! Glicko-2 ratings, overall and by theme. Each attempt is a game against the puzzle.

use std::collections::{BTreeMap, BTreeSet};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::progress::attempt::{Attempt, Mode};

const START: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 300.0, volatility: 0.06 };
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;
/// The least deviation, which lets a settled rating follow a learner who improves.
const SETTLED_DEVIATION: f64 = 60.0;
/// The deviation is held up over this many full attempts. Puzzles that are mostly solved say little about how strong
/// their solver is, so plain Glicko-2 would grow sure of itself while a club player was still far below their level.
const PLACEMENT: f64 = 30.0;
/// The rating that is shown is never further above the hardest puzzle solved, so easy ones cannot make it high.
const ABOVE_HARDEST: f64 = 200.0;
/// Puzzle ratings are estimates.
const PUZZLE_DEVIATION: f64 = 80.0;
const THEME_DEVIATION: f64 = 120.0;
/// A long series of upsets would otherwise make the volatility grow without bound.
const HIGHEST_VOLATILITY: f64 = 0.1;

/// The learner's strength.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ratings {
    pub(in crate::progress) overall: OverallRating,
    pub(in crate::progress) themes: BTreeMap<String, ThemeRating>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::progress) struct OverallRating {
    pub glicko: Glicko2Rating,
    /// The sum of the weights of all attempts.
    pub evidence: f64,
    /// Attempts of full weight solved since the last one missed.
    pub run: u32,
    /// The rating of the hardest puzzle that was solved without a hint.
    pub hardest: u16,
}

/// A theme's rating is kept as its offset from the overall one. So it rises with the learner, and a theme last met on
/// the first day does not look weak for ever.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::progress) struct ThemeRating {
    pub offset: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// Retries are left out.
    pub attempts: u32,
    /// Right without a hint.
    pub correct: u32,
}

impl Ratings {
    /// The overall rating, as it is shown.
    pub(crate) fn rating(&self) -> u16 {
        self.earned(self.overall.glicko.rating)
    }

    /// Where the rating may lie while it is provisional, in round numbers.
    pub(crate) fn range(&self) -> Option<(u16, u16)> {
        let Glicko2Rating { rating, deviation, .. } = self.overall.glicko;
        let (shown, tens) = (f64::from(self.rating()), |rating: u16| rating / 10 * 10);
        let (lowest, highest) = (rounded(shown - deviation / 2.0), self.earned(rating + deviation / 2.0));
        self.is_provisional().then(|| (tens(lowest), tens(highest + 9)))
    }

    /// As much of an estimate as solved puzzles bear out.
    pub(super) fn earned(&self, estimate: f64) -> u16 {
        rounded(estimate.min(START.rating.max(f64::from(self.overall.hardest) + ABOVE_HARDEST)))
    }

    /// Whether the rating still rests on few attempts.
    pub(crate) fn is_provisional(&self) -> bool {
        self.overall.placement_left() > 0.0
    }

    /// How far a theme's rating lies above the overall one.
    pub(super) fn offset(&self, theme: &str) -> f64 {
        self.themes.get(theme).map_or(0.0, |theme| theme.offset)
    }

    /// Rates an attempt that is not a retry.
    pub(super) fn record(&mut self, attempt: &Attempt, seen_before: bool) {
        let weight = weight(attempt, seen_before);
        self.overall.record(attempt, weight);
        let distinct_themes: BTreeSet<_> = attempt.themes.iter().collect();
        for theme in distinct_themes {
            self.themes.entry(theme.clone()).or_default().record(attempt, weight, self.overall.glicko.rating);
        }
    }
}

impl Default for OverallRating {
    fn default() -> Self {
        Self { glicko: START, evidence: 0.0, run: 0, hardest: 0 }
    }
}

impl OverallRating {
    /// From 1 for a new learner down to 0 once the rating is no longer provisional.
    pub(super) fn placement_left(&self) -> f64 {
        (1.0 - self.evidence / PLACEMENT).max(0.0)
    }

    fn record(&mut self, attempt: &Attempt, weight: f64) {
        self.glicko = play(self.glicko, attempt, weight);
        self.evidence += weight;
        if weight > 0.0 && attempt.is_clean() {
            self.hardest = self.hardest.max(attempt.puzzle_rating);
        }
        let least_deviation = SETTLED_DEVIATION + (START.deviation - SETTLED_DEVIATION) * self.placement_left();
        self.glicko.deviation = self.glicko.deviation.max(least_deviation);
        if weight >= 1.0 {
            self.run = if attempt.correct { self.run.saturating_add(1) } else { 0 };
        }
    }
}

impl Default for ThemeRating {
    fn default() -> Self {
        Self { offset: 0.0, deviation: THEME_DEVIATION, volatility: START.volatility, attempts: 0, correct: 0 }
    }
}

impl ThemeRating {
    fn record(&mut self, attempt: &Attempt, weight: f64, overall: f64) {
        let before =
            Glicko2Rating { rating: overall + self.offset, deviation: self.deviation, volatility: self.volatility };
        let after = play(before, attempt, weight);
        *self = Self {
            offset: after.rating - overall,
            deviation: after.deviation,
            volatility: after.volatility,
            attempts: self.attempts.saturating_add(1),
            correct: self.correct.saturating_add(attempt.is_clean().into()),
        };
    }
}

/// The share of a full rating change that an attempt earns.
fn weight(attempt: &Attempt, seen_before: bool) -> f64 {
    // A lesson is the place to make mistakes in.
    if attempt.mode == Mode::Lesson {
        return 0.0;
    }
    let for_hints = match (attempt.hints, attempt.correct) {
        (0, _) => 1.0,
        (_, false) => 0.5,
        (1, true) => 0.25,
        (_, true) => 0.0,
    };
    let is_first_sight = !seen_before && attempt.mode == Mode::New;
    if is_first_sight { for_hints } else { for_hints * 0.25 }
}

/// A rating as it is shown.
fn rounded(rating: f64) -> u16 {
    rating.clamp(LOWEST, HIGHEST).round() as u16
}

/// Goes `weight` of the way to the rating that Glicko-2 gives.
fn play(before: Glicko2Rating, attempt: &Attempt, weight: f64) -> Glicko2Rating {
    let rating = f64::from(attempt.puzzle_rating).clamp(LOWEST, HIGHEST);
    let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..START };
    let outcome = if attempt.correct { Outcomes::WIN } else { Outcomes::LOSS };
    let (after, _) = glicko2(&before, &puzzle, &outcome, &Glicko2Config::new());
    let part = |from: f64, to: f64| from + (to - from) * weight;
    Glicko2Rating {
        rating: part(before.rating, after.rating).clamp(LOWEST, HIGHEST),
        deviation: part(before.deviation, after.deviation).min(START.deviation),
        volatility: part(before.volatility, after.volatility).min(HIGHEST_VOLATILITY),
    }
}
