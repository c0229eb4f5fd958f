//! Whether a move that does what a task asks also keeps the game alive.
//!
//! Each move gets a fresh solver and the same budget, so its fate never depends on what was asked before.

use super::budget::{holding_solver, remark_solver};
use crate::rules::{Point, Position};
use crate::search::{Method, Solution};

/// What the opponent has after a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// No win by fours or threats: the search was exhaustive.
    Safe,
    /// None was found.
    Unrefuted,
    /// This win.
    Loses(Vec<Point>),
}

impl Fate {
    pub(super) fn of(position: &Position, point: Point) -> Self {
        let solver = &mut holding_solver();
        // A long run of fours may lie beyond a search by threats.
        let by_fours = solver.try_defence(position, point, Method::Vcf);
        match if by_fours == Solution::None { solver.try_defence(position, point, Method::Vct) } else { by_fours } {
            Solution::Win(line) => Self::Loses(line),
            Solution::None => Self::Safe,
            Solution::Unknown => Self::Unrefuted,
        }
    }

    pub(super) const fn holds(&self) -> bool {
        !matches!(self, Self::Loses(_))
    }
}

/// The opponent's win after a move, as short as is soon found: the first that the solver proves is often roundabout.
pub(super) fn shortened(position: &Position, point: Point, line: Vec<Point>) -> Vec<Point> {
    match remark_solver().shortest(&position.after(point), Method::Vct) {
        Solution::Win(shortest) if shortest.len() < line.len() => shortest,
        _ => line,
    }
}

/// The moves that do what a task asks, each with its fate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding(pub Vec<(Point, Fate)>);

impl Holding {
    pub(super) fn of(position: &Position, points: &[Point]) -> Self {
        Self(points.iter().map(|&point| (point, Fate::of(position, point))).collect())
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        self.0.iter().map(|&(point, _)| point).collect()
    }

    pub(crate) fn holding(&self) -> Vec<Point> {
        self.0.iter().filter(|(_, fate)| fate.holds()).map(|&(point, _)| point).collect()
    }

    pub(crate) fn is_hopeless(&self) -> bool {
        self.holding().is_empty()
    }

    /// The moves that hold. Where none does, the task is only what it says, and all are accepted.
    pub(super) fn accepted(&self) -> Vec<Point> {
        if self.is_hopeless() { self.points() } else { self.holding() }
    }

    pub(super) fn loss_after(&self, point: Point) -> Option<&[Point]> {
        self.0.iter().find_map(|(known, fate)| match fate {
            Fate::Loses(line) if *known == point => Some(&line[..]),
            _ => None,
        })
    }

    /// How many moves of the opponent's the learner has to read to turn down every move that loses.
    pub(super) fn deepest_loss(&self, position: &Position) -> usize {
        let depth = |&(point, _): &(Point, Fate)| {
            Some(shortened(position, point, self.loss_after(point)?.to_vec()).len().div_ceil(2))
        };
        self.0.iter().filter_map(depth).max().unwrap_or(0)
    }

    /// How many moves use up the whole budget.
    pub(super) fn undecided(&self) -> usize {
        self.0.iter().filter(|(_, fate)| *fate == Fate::Unrefuted).count()
    }
}
