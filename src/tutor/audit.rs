//! A second look at a puzzle whose answers have to hold, with longer searches than grading can afford.

use super::budget::grading_solver;
use super::holding::Fate;
use super::question::Question;
use crate::rules::{Point, Position};
use crate::search::{Adviser, Cancel, Limits};

/// With a smaller chance than this in the engine's eyes, a move is not to be called right.
const PLAYABLE: f32 = 0.2;
/// With a better chance than this, and a proof that no threats win against it, a move needs no long search.
const COMFORTABLE: f32 = 0.6;
/// The first look takes this part of the effort.
const FIRST_LOOK: u64 = 12;

/// Why an accepted answer cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Objection {
    #[error("every answer loses by force")]
    NothingHolds,
    #[error("{0} loses by force, further ahead than grading sees")]
    DeepLoss(Point),
    #[error("a long search takes the position after {0} for lost")]
    LooksLost(Point),
}

/// `nodes` is the effort for each accepted answer. A task whose answers need not hold always passes.
pub(crate) fn audit(question: &Question, nodes: u64) -> Result<(), Objection> {
    let Some(holding) = question.holding(&mut grading_solver(Cancel::new())) else { return Ok(()) };
    if holding.is_hopeless() {
        return Err(Objection::NothingHolds);
    }
    let mut accepted = holding.0.iter().filter(|(_, fate)| fate.holds());
    accepted.try_for_each(|(point, fate)| audit_move(&question.position, *point, fate, nodes))
}

fn audit_move(position: &Position, point: Point, fate: &Fate, nodes: u64) -> Result<(), Objection> {
    let mut adviser = Adviser::new();
    let limits = |nodes| Limits::default().nodes(nodes);
    for nodes in [nodes / FIRST_LOOK, nodes] {
        let worth = adviser.assess(position, point.into(), &limits(nodes));
        match worth.chance {
            _ if worth.loses() => return Err(Objection::DeepLoss(point)),
            ..PLAYABLE => return Err(Objection::LooksLost(point)),
            COMFORTABLE.. if *fate == Fate::Safe => return Ok(()),
            _ => {}
        }
    }
    let is_refuted = *fate != Fate::Safe && adviser.refutation(position, point.into(), &limits(2 * nodes)).is_some();
    if is_refuted { Err(Objection::DeepLoss(point)) } else { Ok(()) }
}
