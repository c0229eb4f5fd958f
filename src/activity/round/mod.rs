//! Today's round: a lesson, some reviews, a few new puzzles and now and then a game, with a finish line.

mod day;
mod planner;
#[cfg(test)]
mod tests;

pub(crate) use day::{Doing, Round};
pub(crate) use planner::Part;
