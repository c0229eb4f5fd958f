//! What the opponent threatens, and every move that defends.

use std::time::Duration;

use super::query::{Reply, Upshot};
use crate::message::Message;
use crate::rules::{Point, Position};
use crate::search::{Cancel, Limits, Method, Solution, Solver};
use crate::tutor::{Mark, Scene, explain};

/// For each search: the threat, its shortest form and the defences.
const LONGEST_SEARCH: Duration = Duration::from_secs(4);
/// More points than these are counted, not named.
const MOST_NAMED: usize = 12;

pub(super) fn danger(position: &Position, cancel: &Cancel) -> Reply {
    let (side, passed) = (position.to_move().opponent(), position.passed());
    let mut solver = Solver::new(Limits::default().time(LONGEST_SEARCH).cancel(cancel.clone()));
    let (method, line) = match solver.solve(&passed, Method::Vcf) {
        Solution::Win(line) => (Method::Vcf, line),
        _ => match solver.solve(&passed, Method::Vct) {
            Solution::Win(line) => (Method::Vct, line),
            Solution::None => return Reply::plain(Message::DangerNone { side }),
            Solution::Unknown => return Reply::plain(Message::DangerUnknown { side }),
        },
    };
    let line = if let Solution::Win(shortest) = solver.shortest(&passed, method) { shortest } else { line };
    let threat = match line[..] {
        [] => return Reply::plain(Message::DangerUnknown { side }),
        [first] => Message::DangerAtOnce { side, first },
        [first, ..] => Message::DangerLine { side, means: Message::from(method).into(), first },
    };

    let mut moves = solver.defences(position, Method::Vct);
    moves.proved.sort();
    moves.undecided.sort();
    let is_named = |points: &[Point]| points.len() <= MOST_NAMED;
    let defences = match (&moves.proved[..], &moves.undecided[..]) {
        ([], []) => Some(Message::DangerNoDefence),
        ([], _) => None,
        (points, _) if is_named(points) => Some(Message::DangerDefences { points: points.to_vec(), side }),
        (points, _) => Some(Message::DangerManyDefences { count: points.len(), side }),
    };
    let undecided = match &moves.undecided[..] {
        [] => None,
        points if is_named(points) => Some(Message::DangerUndecided { points: points.to_vec() }),
        points => Some(Message::DangerManyUndecided { count: points.len() }),
    };
    let mut scene = Scene::default().mark(&moves.proved, Mark::Right);
    if is_named(&moves.undecided) {
        scene = scene.mark(&moves.undecided, Mark::Asked);
    }
    let headline = scene.says(threat.then(defences).then(undecided));
    // The threat's line starts with a pass, so it is shown but not offered for play.
    Reply { upshot: Upshot::Neither, headline, reasons: explain::line(&passed, &line), line: Vec::new() }
}
