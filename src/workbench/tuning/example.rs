//! What is to be learned from a game.

use super::training_game::TrainingGame;
use crate::rules::Position;
use crate::search::cell::Cell;
use crate::search::engine::score::{DECISIVE, win_chance};
use crate::search::engine::tactics::{Danger, danger, quick_win, win_by_fours};
use crate::search::pattern_board::PatternBoard;
use crate::search::{Budget, Limits};

/// What is to be learned from one turn.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) played: Cell,
    pub(super) result: Option<f32>,
    pub(super) best: Option<Cell>,
}

pub(super) struct Example {
    pub(super) start: Position,
    pub(super) targets: Vec<Target>,
}

impl Example {
    /// A position's result blends its own score with those of later positions, each weighing `hindsight` times the
    /// one before, up to the next deliberate mistake. Positions that search never evaluates have none.
    pub(super) fn new(game: &TrainingGame, hindsight: f32) -> Self {
        let mut results = vec![0.0; game.turns.len()];
        let mut later = None;
        for (turn, result) in game.turns.iter().zip(&mut results).rev() {
            let own = win_chance(turn.score);
            let trusted = later.filter(|_| turn.played == turn.best && turn.score.abs() < DECISIVE);
            *result = trusted.map_or(own, |later: f32| own + hindsight * (1.0 - later - own));
            later = Some(*result);
        }
        let start = game.start();
        let (mut board, mut budget) = (PatternBoard::new(&start), Budget::start(&Limits::default()));
        let mut targets = Vec::new();
        for (turn, result) in game.turns.iter().zip(results) {
            let is_open = matches!(danger(&board), Danger::None | Danger::OpenFour(_)) && quick_win(&board).is_none();
            let is_quiet = is_open && matches!(win_by_fours(&mut board, &mut budget), Ok(None));
            let best = (is_open && turn.score > -DECISIVE).then(|| turn.best.into());
            targets.push(Target { played: turn.played.into(), result: is_quiet.then_some(result), best });
            board.place(turn.played.into(), &mut ());
        }
        Self { start, targets }
    }
}
