//! A player of one level, which chooses how each move is found.

use fastrand::Rng;

use super::level::{Level, Style};
use super::{heuristic, solver_assisted};
use crate::rules::{Point, Position};
use crate::search::engine::{DEFAULT_TIME, Engine, SearchOptions};
use crate::search::{Limits, Solver};

/// A computer player. One seed always gives the same play, as long as the clock does not cut a search short.
pub(crate) struct Opponent {
    pub(super) level: Level,
    pub(super) random: Rng,
    pub(super) engine: Engine,
    solver: Solver,
}

impl Opponent {
    pub(crate) fn new(level: Level, seed: u64) -> Self {
        Self { level, random: Rng::with_seed(seed), engine: Engine::new(), solver: Solver::new(Limits::default()) }
    }

    /// The move to play, or `None` on a full board. It is a foul only when every move is.
    ///
    /// Limits without a time allow a second. When cancelled, it gives the best move so far.
    pub(crate) fn choose(&mut self, position: &Position, limits: &Limits) -> Option<Point> {
        /// With so few stones many moves are about as good, and a game should not always start alike.
        const FIRST_STONES: usize = 4;
        const FIRST_NOISE: u16 = 40;
        let Style { heuristic_share, sight, nodes, noise, proves_by } = self.level.style();
        if self.random.f32() < heuristic_share
            && let Some(point) = heuristic::choose(position, sight, &mut self.random)
        {
            return Some(point);
        }
        let noise = if position.board().stone_count() < FIRST_STONES { noise.max(FIRST_NOISE) } else { noise };
        let limits = limits.clone().time(limits.time.unwrap_or(DEFAULT_TIME)).nodes(limits.nodes.min(nodes));
        let options = SearchOptions { allowed: None, noise, seed: self.random.u64(..), play_only_move_at_once: true };
        match proves_by {
            Some(method) => {
                solver_assisted::choose(&mut self.engine, &mut self.solver, position, &limits, options, method)
            }
            None => self.engine.search(position, &limits, &options).best,
        }
    }
}
