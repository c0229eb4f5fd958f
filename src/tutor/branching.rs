//! The places where a win by threats could have met another defence.

use crate::rules::{Game, Move, Point};
use crate::search::{Method, Solver};

/// A game up to one of the attacker's threats, and the answers to it that are still to be tried.
pub(crate) struct Branching {
    pub game: Game,
    pub defences: Vec<Point>,
}

impl Branching {
    /// The earliest such place in the last of the games that have been played out.
    pub(crate) fn next(played: &[Game], solver: &mut Solver) -> Option<Self> {
        let last = played.last()?;
        (1..=last.moves().len()).step_by(2).find_map(|length| {
            let game = last.up_to(length);
            let (position, moves) = (game.position(), game.moves());
            let was_met = |point: Point| {
                let line = [moves, &[Move::Place(point)]].concat();
                played.iter().any(|other| other.moves().starts_with(&line))
            };
            let mut defences = solver.defences(position, Method::Vcf).proved;
            defences.retain(|&point| !was_met(point));
            (!defences.is_empty()).then_some(Self { game, defences })
        })
    }
}
