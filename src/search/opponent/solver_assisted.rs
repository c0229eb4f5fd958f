//! The searching levels: the engine picks a move, and from level 6 on the solver finishes games and vets the pick.

use std::time::{Duration, Instant};

use super::Opponent;
use crate::rules::{Point, Position};
use crate::search::cell::CellSet;
use crate::search::engine::score::DECISIVE;
use crate::search::engine::{DEFAULT_TIME, SearchOptions};
use crate::search::{Limits, Method, Solution};

/// The percentages of a move's time and nodes for finding a forced win, for the engine's search, and for each of the
/// checks and second searches that may follow.
const TO_FINISH: u32 = 5;
const TO_SEARCH: u32 = 83;
const TO_RETHINK: u32 = 4;
/// The solver's tables need no more than this for the time that it gets.
const SOLVER_MEMORY: usize = 32 << 20;

/// The limits of one move, handed out in shares that never add up to more.
struct TimeManager {
    whole: Limits,
    time: Duration,
    started: Instant,
    percent_left: u32,
}

impl TimeManager {
    fn new(limits: &Limits) -> Self {
        let whole = limits.clone().memory(limits.memory / 2);
        Self { whole, time: limits.time.unwrap_or(DEFAULT_TIME), started: Instant::now(), percent_left: 100 }
    }

    /// A share of the nodes, and the time up to the end of that share, so that a quick step leaves more for the next.
    fn take(&mut self, percent: u32) -> Limits {
        let percent = percent.min(self.percent_left);
        self.percent_left -= percent;
        let time = (self.time / 100 * (100 - self.percent_left)).saturating_sub(self.started.elapsed());
        self.whole.clone().time(time).nodes(self.whole.nodes / 100 * u64::from(percent))
    }

    fn for_solver(&mut self, percent: u32) -> Limits {
        self.take(percent).memory(self.whole.memory.min(SOLVER_MEMORY))
    }
}

impl Opponent {
    pub(super) fn choose_with_solver(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut options: SearchOptions,
        method: Method,
    ) -> Option<Point> {
        let mut time_manager = TimeManager::new(limits);
        self.solver.set_limits(time_manager.for_solver(TO_FINISH));
        let proved = match self.solver.solve(position, method) {
            Solution::Win(line) => line.first().copied(),
            Solution::None | Solution::Unknown => None,
        };
        // The solver's first win is often a roundabout one, so the engine gets a moment to find a quicker.
        let first = self.engine.search(
            position,
            &time_manager.take(if proved.is_some() { TO_RETHINK } else { TO_SEARCH }),
            &options,
        );
        if proved.is_some() && first.score < DECISIVE {
            return proved;
        }

        let mut open = position.legal_points().map(Into::into).collect::<CellSet>();
        let mut pick = first.clone();
        while let Some(point) = pick.best.filter(|_| pick.score.abs() < DECISIVE) {
            self.solver.set_limits(time_manager.for_solver(TO_RETHINK));
            if !matches!(self.solver.try_defence(position, point, method), Solution::Win(_)) {
                return Some(point);
            }
            if time_manager.percent_left == 0 {
                break;
            }
            open.remove(point.into());
            options.allowed = Some(open);
            pick = self.engine.search(position, &time_manager.take(TO_RETHINK), &options);
        }
        // If nothing is seen to hold, the loss that the engine could not see is the hardest to find.
        if pick.score >= DECISIVE { pick.best } else { first.best }
    }
}
