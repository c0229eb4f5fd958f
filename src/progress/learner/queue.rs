//! Chooses the next puzzle.

use std::collections::{HashSet, VecDeque};

use super::model::Learner;
use super::rating::Ratings;
use super::schedule::Schedule;
use crate::content::PuzzleKey;
use crate::progress::time::Time;

/// A puzzle this far below the learner's rating is solved about four times in five.
const COMFORT: f64 = 235.0;
/// The spread of the chosen ratings about the one aimed at.
const SPREAD: f64 = 70.0;
/// While the rating is provisional, each success in a row after the second raises the aim by up to this.
const RUN_STEP: f64 = 70.0;
/// The successes in a row that leave the aim as it is, and the most further ones that raise it.
const RUN_UNCOUNTED: u32 = 2;
const RUN_COUNTED: u32 = 6;
/// The share of [`RUN_STEP`] that is left once the rating has settled.
const SETTLED_RUN_SHARE: f64 = 0.15;
const RUSH_START: f64 = 450.0;
const RUSH_STEP: f64 = 45.0;

// Biases are logarithms: adding 1 makes a puzzle e times as likely.
const TAUGHT_BIAS: f64 = 4.0;
/// A theme this far below the overall rating gains a bias of 1.
const WEAKNESS_SCALE: f64 = 130.0;
const MOST_WEAKNESS_BIAS: f64 = 1.5;
/// Against the tasks of the last few puzzles, latest first.
const SAME_TASK_BIASES: [f64; 3] = [-2.5, -1.2, -0.6];

/// Only this many of the best-suited puzzles are searched for an unseen one.
const SHORTLIST: usize = 1500;
/// If all have been seen, the one seen longest ago among this many is repeated.
const REPEAT_SHORTLIST: usize = 30;

/// What the queue needs to know of a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub(crate) key: &'a PuzzleKey,
    pub(crate) task: &'a str,
    pub(crate) themes: &'a [String],
    pub(crate) rating: u16,
}

/// The puzzle to show next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    /// Its place in the catalogue.
    pub(crate) index: usize,
    /// Whether it is a review that has fallen due.
    pub(crate) review: bool,
}

/// One sitting's choice of puzzles. It picks one at a time, so each attempt informs the next, and none twice.
#[derive(Debug)]
pub(crate) struct Queue {
    rush: bool,
    taught: HashSet<String>,
    rng: fastrand::Rng,
    served: HashSet<PuzzleKey>,
    recent_tasks: VecDeque<String>,
}

impl Queue {
    /// Due reviews, then new puzzles near the learner's level, leaning to weak themes and to the themes or tasks that
    /// have been `taught`.
    pub(crate) fn today(seed: u64, taught: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { taught: taught.into_iter().map(Into::into).collect(), ..Self::drill(seed) }
    }

    /// As [`Queue::today`], for a catalogue that the learner has narrowed down.
    pub(crate) fn drill(seed: u64) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self { rush: false, taught: HashSet::new(), rng, served: HashSet::new(), recent_tasks: VecDeque::new() }
    }

    /// No reviews, and difficulty that rises the same way for everyone, so that scores can be compared.
    pub(crate) fn rush(seed: u64) -> Self {
        Self { rush: true, ..Self::drill(seed) }
    }

    /// The next puzzle, or `None` once this queue has served the whole catalogue.
    pub(crate) fn pick(&mut self, learner: &Learner, catalogue: &[Candidate<'_>], now: Time) -> Option<Pick> {
        let rng = self.rng.fork();
        let review = if self.rush { None } else { self.longest_overdue(&learner.schedule, catalogue, now) };
        let pick = match review {
            Some(index) => Pick { index, review: true },
            None => {
                let shortlist = self.shortlist(&learner.ratings, catalogue, rng);
                Pick { index: self.freshest(&learner.schedule, catalogue, shortlist)?, review: false }
            }
        };
        let chosen = catalogue[pick.index];
        self.served.insert(chosen.key.clone());
        self.recent_tasks.push_front(chosen.task.into());
        self.recent_tasks.truncate(SAME_TASK_BIASES.len());
        Some(pick)
    }

    fn longest_overdue(&self, schedule: &Schedule, catalogue: &[Candidate<'_>], now: Time) -> Option<usize> {
        let overdue = catalogue.iter().enumerate().filter_map(|(index, puzzle)| {
            let since = schedule.due_since(puzzle.key, now)?;
            (!self.served.contains(puzzle.key)).then_some((since, index))
        });
        let (_, index) = overdue.min_by_key(|&(since, index)| {
            let key = catalogue[index].key;
            (key.pack != PuzzleKey::MISTAKES, since, key)
        })?;
        Some(index)
    }

    /// Draws puzzles not yet served, each with a chance that grows with its suitability.
    fn shortlist(&self, ratings: &Ratings, catalogue: &[Candidate<'_>], mut rng: fastrand::Rng) -> Vec<usize> {
        // A rush is the same for everyone.
        let newcomer = Ratings::default();
        let ratings = if self.rush { &newcomer } else { ratings };
        let aim = self.aim(ratings);

        // Sorting by a logarithmic weight plus Gumbel noise is drawing by weight without replacement.
        let mut draws = Vec::with_capacity(catalogue.len());
        for (index, puzzle) in catalogue.iter().enumerate() {
            draws.push(Draw { index, score: self.suitability(puzzle, ratings, aim) + gumbel_noise(&mut rng) });
        }
        let best_first = |a: &Draw, b: &Draw| b.score.total_cmp(&a.score);
        let keep = SHORTLIST + self.served.len();
        if draws.len() > keep {
            draws.select_nth_unstable_by(keep, best_first);
            draws.truncate(keep);
        }
        draws.sort_unstable_by(best_first);
        draws.iter().map(|draw| draw.index).filter(|&index| !self.served.contains(catalogue[index].key)).collect()
    }

    /// The first unseen puzzle of the shortlist, or else the one seen longest ago among its first few.
    fn freshest(&self, schedule: &Schedule, catalogue: &[Candidate<'_>], mut shortlist: Vec<usize>) -> Option<usize> {
        let last_tried = |index: usize| schedule.card(catalogue[index].key).tried;
        // A rush must keep to its slope, even if that means a repeat.
        if self.rush {
            shortlist.truncate(REPEAT_SHORTLIST);
        }
        if let Some(&unseen) = shortlist.iter().find(|&&index| last_tried(index).is_none()) {
            return Some(unseen);
        }
        shortlist.into_iter().take(REPEAT_SHORTLIST).min_by_key(|&index| (last_tried(index), index))
    }

    /// The puzzle rating to aim at.
    fn aim(&self, ratings: &Ratings) -> f64 {
        if self.rush {
            return RUSH_START + RUSH_STEP * self.served.len() as f64;
        }
        let overall = &ratings.overall;
        let steps = overall.run.saturating_sub(RUN_UNCOUNTED).min(RUN_COUNTED);
        let stretch = f64::from(steps) * RUN_STEP * overall.placement_left().max(SETTLED_RUN_SHARE);
        overall.glicko.rating - COMFORT + stretch
    }

    /// The logarithm of a puzzle's weight in the draw.
    fn suitability(&self, puzzle: &Candidate<'_>, ratings: &Ratings, aim: f64) -> f64 {
        let mut total_offset = 0.0;
        let mut lowest_offset = 0.0_f64;
        for theme in puzzle.themes {
            let offset = ratings.offset(theme);
            total_offset += offset;
            lowest_offset = lowest_offset.min(offset);
        }
        let mean_offset = total_offset / puzzle.themes.len().max(1) as f64;
        let level = level_bias(f64::from(puzzle.rating) - aim - mean_offset);
        let weakness = (-lowest_offset / WEAKNESS_SCALE).min(MOST_WEAKNESS_BIAS);
        level + weakness + self.taught_bias(puzzle) + self.repetition_bias(puzzle)
    }

    /// Half for a puzzle with anything taught in it, and the rest by the share of its themes that are.
    fn taught_bias(&self, puzzle: &Candidate<'_>) -> f64 {
        let taught_themes = puzzle.themes.iter().filter(|theme| self.taught.contains(*theme)).count();
        if taught_themes == 0 && !self.taught.contains(puzzle.task) {
            return 0.0;
        }
        let share = taught_themes as f64 / puzzle.themes.len().max(1) as f64;
        TAUGHT_BIAS * (1.0 + share) / 2.0
    }

    fn repetition_bias(&self, puzzle: &Candidate<'_>) -> f64 {
        let recent = self.recent_tasks.iter().zip(SAME_TASK_BIASES);
        recent.filter(|(task, _)| *task == puzzle.task).map(|(_, bias)| bias).sum()
    }
}

/// A puzzle's place in the catalogue, and how it fared in the draw.
struct Draw {
    index: usize,
    score: f64,
}

/// A bell curve with long tails: where nothing is at the right level, the other biases still have a say.
fn level_bias(points_off: f64) -> f64 {
    let distance = points_off.abs() / SPREAD;
    if distance < 2.0 { -distance * distance / 2.0 } else { 2.0 - 2.0 * distance }
}

fn gumbel_noise(rng: &mut fastrand::Rng) -> f64 {
    let uniform = rng.f64().max(f64::MIN_POSITIVE);
    -(-uniform.ln()).ln()
}
