//! Boards to look at beside a menu.

use crate::content::{Entry, Lesson};
use crate::rules::{Game, Position, Ruleset, Size, parse_points};
use crate::tui::screen::BoardView;

const WON_GAME: &str = "h8 h9 i9 g7 i7 i8 j7 g9 k7 l7 j6 k5 j8 j5 j9 j10 h10 l6 g11";

/// A short game that Black wins.
pub(in crate::tui) fn won_game() -> Option<BoardView> {
    let mut game = Game::new(Position::empty(Ruleset::Freestyle, Size::STANDARD));
    parse_points(WON_GAME).ok()?.into_iter().try_for_each(|point| game.play(point.into())).ok()?;
    Some(BoardView { is_decoration: true, ..BoardView::of_game(&game, false) })
}

/// A lesson's first board with something on it.
pub(in crate::tui) fn of_lesson(lesson: &Lesson) -> Option<BoardView> {
    let mut pages = lesson.steps.iter().map(|step| &step.page);
    let telling = pages.clone().find(|page| page.game.position().board().stone_count() > 2);
    telling.or_else(|| pages.next()).map(|page| BoardView { is_decoration: true, ..BoardView::of_page(page) })
}

pub(in crate::tui) fn of_puzzle(entry: &Entry) -> Option<BoardView> {
    entry.puzzle().map(|puzzle| BoardView::of_position(&puzzle.question.position).with(&puzzle.question.scene()))
}
