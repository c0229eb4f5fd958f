//! Keeps to the wins by threats that can be graded without a wait.
//!
//! A win is quick to find, but showing that a wrong move has none can take for ever.

use super::sift::threats_made;
use crate::rules::{Point, Position, ShapeKind, Verdict};
use crate::search::{Attack, Limits, Method, Solution, Solver};
use crate::tutor::budget::BRISK_NODES;

/// Enough to find a win that a person could.
const FINDING_NODES: u64 = 4_000;
/// Enough to tell whether the first moves are on their way to being settled.
const SOUNDING_NODES: u64 = 25_000;
/// With more fours and threes than this to choose from, little gets settled.
const MOST_THREATS: usize = 8;
/// Nor with more moves than this left open by the sounding.
const MOST_OPEN_MOVES: usize = 3;

/// The moves that a learner may well try: those that make a three or better.
pub(crate) fn plausible_moves(position: &Position) -> Vec<Point> {
    let is_plausible = |verdict: &Verdict| verdict.shapes.iter().any(|shape| shape.kind <= ShapeKind::ClosedThree);
    position.shape_makers().filter(is_plausible).map(|verdict| verdict.point).collect()
}

/// Whether the side to move has a win by threats that a person could find.
pub(in crate::tutor) fn wins_by_threats(position: &Position) -> bool {
    matches!(Solver::new(Limits::default().nodes(FINDING_NODES)).solve(position, Method::Vct), Solution::Win(_))
}

/// Whether nearly every move is soon seen to lose to threats.
pub(in crate::tutor) fn has_few_defences(position: &Position) -> bool {
    let moves = Solver::new(Limits::default().nodes(SOUNDING_NODES)).defences(position, Method::Vct);
    moves.proved.len() + moves.undecided.len() <= 2 * MOST_OPEN_MOVES
}

/// Whether a position has a win by threats, and seems worth the full search for all its first moves.
pub(in crate::tutor) fn is_promising(position: &Position) -> bool {
    let threats =
        position.board().vacant_points().filter(|&point| threats_made(position, point, position.to_move()) > 0);
    let mut solver = Solver::new(Limits::default().nodes(FINDING_NODES));
    if threats.count() > MOST_THREATS
        || solver.solve(position, Method::Vcf) != Solution::None
        || !matches!(solver.solve(position, Method::Vct), Solution::Win(_))
    {
        return false;
    }
    solver.set_limits(Limits::default().nodes(SOUNDING_NODES));
    solver.winning_moves(position, Method::Vct).undecided.len() <= MOST_OPEN_MOVES
}

/// Whether a win by threats is soon shown to be the shortest, and every plausible move soon judged at every step.
pub(in crate::tutor) fn is_brisk(start: &Position, line: &[Point]) -> bool {
    let shortest = Solver::new(Limits::default().nodes(BRISK_NODES)).shortest(start, Method::Vct);
    matches!(shortest, Solution::Win(best) if best.len() == line.len())
        && (0..line.len()).step_by(2).all(|played| {
            let position = start.after_line(&line[..played]);
            let is_judged = |point, nodes| {
                Solver::new(Limits::default().nodes(nodes)).try_attack(&position, point, Method::Vct) != Attack::Unknown
            };
            // A move that wins spends what is left on the shortest line, so the small budget goes first.
            plausible_moves(&position)
                .into_iter()
                .all(|point| is_judged(point, FINDING_NODES) || is_judged(point, BRISK_NODES))
        })
}
