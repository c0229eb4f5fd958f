//! A player of one level, which chooses how each move is found.

use fastrand::Rng;

use super::heuristic;
use super::level::{Level, Style};
use crate::rules::{Move, Point, Position, Ruling};
use crate::search::engine::{DEFAULT_TIME, SearchOptions};
use crate::search::{Adviser, Limits, Wishes};

/// A computer player. One seed always gives the same play, as long as the clock does not cut a search short.
pub(crate) struct Opponent {
    pub(super) level: Level,
    pub(super) random: Rng,
    pub(super) adviser: Adviser,
}

impl Opponent {
    pub(crate) fn new(level: Level, seed: u64) -> Self {
        let adviser = level.style().proves_by.map_or_else(Adviser::new, Adviser::proving_by);
        Self { level, random: Rng::with_seed(seed), adviser }
    }

    /// The stone to play where there is no passing, or `None` on a full board. It is a foul only when every move is.
    pub(crate) fn choose(&mut self, position: &Position, limits: &Limits) -> Option<Point> {
        let point = self.choose_move(position, limits)?.point();
        point.or_else(|| self.adviser.engine.likely_moves(position, None).first().copied())
    }

    /// The move to play, or `None` on a full board.
    ///
    /// Limits without a time allow a second. When cancelled, it gives the best move so far.
    pub(crate) fn choose_move(&mut self, position: &Position, limits: &Limits) -> Option<Move> {
        /// With so few stones many moves are about as good, and a game should not always start alike.
        const FIRST_STONES: usize = 4;
        const FIRST_NOISE: u16 = 40;
        let Style { heuristic_share, sight, nodes, noise, proves_by } = self.level.style();
        if self.random.f32() < heuristic_share
            && let Some(point) = heuristic::choose(position, sight, &mut self.random)
        {
            return Some(point.into());
        }
        let noise = if position.board().stone_count() < FIRST_STONES { noise.max(FIRST_NOISE) } else { noise };
        let limits = limits.clone().time(limits.time.unwrap_or(DEFAULT_TIME)).nodes(limits.nodes.min(nodes));
        // A level that is limited in nodes would grow stronger with every core.
        let limits = if self.level == Level::TOP { limits } else { limits.threads(1) };
        let options = SearchOptions { allowed: None, noise, seed: self.random.u64(..), play_only_move_at_once: true };
        let turn = match proves_by {
            Some(_) => self.adviser.advise(position, &limits, Wishes { options, ..Wishes::default() })?.turn,
            None => self.adviser.engine.search(position, &limits, &options).best?.into(),
        };
        let is_foul = turn.point().is_some_and(|point| position.ruling(point).is_ok_and(Ruling::is_forbidden));
        (!position.board().is_full()).then_some(if is_foul { Move::Pass } else { turn })
    }
}
