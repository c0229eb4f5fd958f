//! What stands on each point of a board. The picture, the text board and plain mode all show this.

use super::screen::BoardView;
use super::theme::{Paint, Theme};
use crate::rules::{Colour, Point, Size};
use crate::tutor::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Figure {
    pub size: Size,
    pub points: Vec<(Point, Look)>,
    /// The stones of each shape, in order along its line.
    pub shapes: Vec<Vec<Point>>,
    pub cursor: Option<Point>,
    /// The colour of the stone that the cursor would place.
    pub to_move: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub stone: Option<Colour>,
    pub is_ghost: bool,
    pub number: Option<usize>,
    pub mark: Option<Mark>,
    /// The last of the shapes that the stone is part of.
    pub shape: Option<usize>,
    /// The last move played, or the only ghost.
    pub is_latest: bool,
    pub is_allowed: bool,
    pub is_star: bool,
}

impl Figure {
    pub(super) fn of(view: &BoardView) -> Self {
        let (size, shapes) = (view.board.size(), view.scene.shape_lines(&view.board));
        let points = size.points().map(|point| (point, Look::at(view, &shapes, point))).collect();
        Self {
            size,
            points,
            shapes,
            cursor: view.cursor.filter(|&cursor| size.contains(cursor)),
            to_move: view.to_move,
        }
    }

    pub(super) fn look(&self, point: Point) -> Option<&Look> {
        self.points.iter().find(|(known, _)| *known == point).map(|(_, look)| look)
    }
}

impl Look {
    fn at(view: &BoardView, shapes: &[Vec<Point>], point: Point) -> Self {
        let ghosts = &view.scene.ghosts;
        let real = view.board.get(point);
        let ghost = ghosts.iter().position(|ghost| ghost.point == point).filter(|_| real.is_none());
        let number = match ghost {
            Some(index) => (ghosts.len() > 1).then_some(index + 1),
            // Two sets of numbers would be confused.
            None => {
                view.numbers.iter().find(|(stone, _)| *stone == point && ghosts.len() < 2).map(|&(_, number)| number)
            }
        };
        let latest = match &ghosts[..] {
            [] => view.last,
            [only] => Some(only.point),
            _ => None,
        };
        Self {
            stone: real.or(ghost.map(|index| ghosts[index].colour)),
            is_ghost: ghost.is_some(),
            number,
            mark: view.scene.mark_at(point),
            shape: shapes.iter().rposition(|stones| stones.contains(&point)),
            is_latest: latest == Some(point),
            is_allowed: view.allowed.contains(&point),
            is_star: view.board.size().is_star(point),
        }
    }

    /// The label or the number to write on it.
    pub(super) fn text(&self) -> Option<String> {
        match self.mark {
            Some(Mark::Label(letter)) => Some(letter.to_string()),
            _ => self.number.map(|number| number.to_string()),
        }
    }

    /// The colour of its mark, on which white reads.
    pub(super) const fn ink(&self, theme: Theme) -> Paint {
        match (self.mark, self.shape) {
            (Some(Mark::Right), _) => theme.right(),
            (Some(Mark::Wrong | Mark::Forbidden | Mark::Obstacle), _) => theme.wrong(),
            (Some(Mark::Missed | Mark::Chosen), _) => Paint::CURSOR,
            (Some(Mark::Chance(_)), _) => Paint::OPINION,
            (_, Some(shape)) => Paint::of_shape(shape).dark,
            _ => Paint::KEY,
        }
    }

    /// The colour of a shape's sign or a label on a stone.
    pub(super) fn ink_on(&self, stone: Colour, theme: Theme) -> Paint {
        if stone == Colour::Black { Paint::of_shape(self.shape.unwrap_or(0)).light } else { self.ink(theme) }
    }

    /// The colour behind a marked stone, on which both black and white read.
    pub(super) fn ground(&self, theme: Theme) -> Option<Paint> {
        Some(match self.mark? {
            Mark::Right | Mark::Wrong | Mark::Forbidden | Mark::Obstacle => self.ink(theme),
            _ => Paint::of_shape(self.shape.unwrap_or(0)).light,
        })
    }

    /// The stone's own colour, and one that reads on it.
    pub(super) const fn paints(&self, stone: Colour) -> (Paint, Paint) {
        match (stone, self.is_ghost) {
            (Colour::Black, false) => (Paint::BLACK, Paint::WHITE),
            (Colour::Black, true) => (Paint::BLACK_GHOST, Paint::WHITE),
            (Colour::White, false) => (Paint::WHITE, Paint::BLACK),
            (Colour::White, true) => (Paint::WHITE_GHOST, Paint::BLACK),
        }
    }
}
