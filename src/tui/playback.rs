//! A line of play appears on the board a move at a time, until it is whole or the learner does something.

use std::time::{Duration, Instant};

use super::screen::BoardView;
use crate::tutor::{Mark, Scene};

/// Slow enough to follow.
const PACE: Duration = Duration::from_millis(650);

#[derive(Default)]
pub(super) struct Playback {
    line: Scene,
    /// `None` once the line is shown whole.
    started: Option<Instant>,
}

impl Playback {
    /// Takes off the board what is not to be seen yet. A line that is new to it starts now.
    pub(super) fn apply(&mut self, board: Option<&mut BoardView>, now: Instant) {
        let Some(board) = board.filter(|board| board.plays_out && board.scene.ghosts.len() > 1) else {
            return *self = Self::default();
        };
        if self.line != board.scene {
            *self = Self { line: board.scene.clone(), started: Some(now) };
        }
        let shown = self.started.map(|started| 1 + (now - started).div_duration_f32(PACE) as usize);
        match shown.filter(|&shown| shown < board.scene.ghosts.len()) {
            Some(shown) => {
                board.scene.ghosts.truncate(shown);
                let ghosts = &board.scene.ghosts;
                board
                    .scene
                    .marks
                    .retain(|&(point, mark)| mark == Mark::Wrong && ghosts.iter().any(|ghost| ghost.point == point));
            }
            None => self.finish(),
        }
    }

    pub(super) const fn finish(&mut self) {
        self.started = None;
    }

    pub(super) fn until_next_move(&self) -> Option<Duration> {
        let into_move = self.started?.elapsed().as_millis() % PACE.as_millis();
        Some(PACE - Duration::from_millis(into_move as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Ruleset, Size, parse_points};

    #[test]
    fn a_line_grows_with_time_and_is_whole_once_it_is_finished() {
        let position = Position::empty(Ruleset::Freestyle, Size::STANDARD);
        let line = Scene::line(&position, &parse_points("h8 h9 i8 i9").unwrap());
        let shown = |playback: &mut Playback, now| {
            let mut board = BoardView { plays_out: true, ..BoardView::of_position(&position).with(&line) };
            playback.apply(Some(&mut board), now);
            board.scene.ghosts.len()
        };
        let (mut playback, start) = (Playback::default(), Instant::now());
        assert_eq!([0, 1].map(|moves| shown(&mut playback, start + PACE * moves)), [1, 2]);
        playback.finish();
        assert_eq!((shown(&mut playback, start + PACE), playback.until_next_move()), (4, None));
    }
}
