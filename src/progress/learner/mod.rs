//! The learner as a pure model, folded from attempts. Nothing here reads a file, a database or the clock.

mod calendar;
mod card;
mod mastery;
mod model;
mod opponent;
mod queue;
mod rating;
mod schedule;
mod stats;

pub(super) use calendar::{Calendar, DayTotals};
pub(super) use card::Card;
pub(crate) use mastery::{Mastery, Recent, Skill};
pub(crate) use model::{Learner, Recorded};
pub(super) use opponent::suggested_level;
pub(crate) use queue::{Candidate, Pick, Queue};
pub(super) use rating::{OverallRating, Ratings, ThemeRating};
pub(crate) use schedule::PuzzleStatus;
pub(super) use schedule::{Retired, Schedule};
pub(crate) use stats::{DayStats, Stats};
