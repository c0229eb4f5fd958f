//! How the levels from 6 on play: the engine picks a move, and the solver finishes games and vets the pick.

use super::time_manager::TimeManager;
use crate::rules::{Point, Position};
use crate::search::cell::CellSet;
use crate::search::engine::score::DECISIVE;
use crate::search::engine::{Engine, SearchOptions};
use crate::search::{Limits, Method, Solution, Solver};

/// The percentages of a move's time and nodes for finding a forced win, for the engine's search, and for each of the
/// checks and second searches that may follow.
const TO_FINISH: u32 = 5;
const TO_SEARCH: u32 = 83;
const TO_RETHINK: u32 = 4;

/// The move to play, or `None` on a full board.
pub(super) fn choose(
    engine: &mut Engine,
    solver: &mut Solver,
    position: &Position,
    limits: &Limits,
    mut options: SearchOptions,
    method: Method,
) -> Option<Point> {
    let mut time_manager = TimeManager::new(limits);
    solver.set_limits(time_manager.for_solver(TO_FINISH));
    let proved = match solver.solve(position, method) {
        Solution::Win(line) => line.first().copied(),
        Solution::None | Solution::Unknown => None,
    };
    // The solver's first win is often a roundabout one, so the engine gets a moment to find a quicker.
    let percent = if proved.is_some() { TO_RETHINK } else { TO_SEARCH };
    let first = engine.search(position, &time_manager.take(percent), &options);
    if proved.is_some() && first.score < DECISIVE {
        return proved;
    }

    let mut unrefuted: CellSet = position.legal_points().map(Into::into).collect();
    let mut pick = first.clone();
    while let Some(point) = pick.best
        && pick.score.abs() < DECISIVE
    {
        solver.set_limits(time_manager.for_solver(TO_RETHINK));
        let is_refuted = matches!(solver.try_defence(position, point, method), Solution::Win(_));
        if !is_refuted {
            return Some(point);
        }
        if time_manager.is_used_up() {
            break;
        }
        unrefuted.remove(point.into());
        options.allowed = Some(unrefuted);
        pick = engine.search(position, &time_manager.take(TO_RETHINK), &options);
    }
    // If nothing is seen to hold, the loss that the engine could not see is the hardest to find.
    if pick.score >= DECISIVE { pick.best } else { first.best }
}
