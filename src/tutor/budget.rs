//! How hard the tutor searches. Counted in nodes, not time, so that a slow machine gives the verdicts of a fast one.

use crate::search::{Cancel, Limits, Solver};

const GRADING_NODES: u64 = 3_000_000;
const REMARK_NODES: u64 = 30_000;
/// For showing that one defence or threat loses by force. Grading may have to try several.
const HOLDING_NODES: u64 = 60_000;
/// A win by threats is soon proved, but the search for its shortest line takes all that it is given. So it is given
/// this much, and the grading budget is kept for the verdicts that need it.
pub(super) const BRISK_NODES: u64 = 120_000;

/// The solver that grades, hints and checks.
pub(crate) fn grading_solver(cancel: Cancel) -> Solver {
    Solver::new(Limits::default().nodes(GRADING_NODES).cancel(cancel))
}

/// For remarks that the verdict does not depend on, and so must not wait for.
pub(super) fn remark_solver() -> Solver {
    Solver::new(Limits::default().nodes(REMARK_NODES))
}

pub(super) fn holding_solver() -> Solver {
    Solver::new(Limits::default().nodes(HOLDING_NODES))
}

pub(super) fn brisk_solver() -> Solver {
    Solver::new(Limits::default().nodes(BRISK_NODES))
}
