//! What an explanation shows on the board.

use crate::message::Message;
use crate::rules::{Board, Colour, Direction, Flaw, Point, Position, Shape};

/// No shape spans more points.
const ROW_REACH: i32 = 9;

/// What a point stands for in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A stone of the shape that is being discussed.
    Shape,
    /// A stone that spoils that shape.
    Obstacle,
    /// A vacant point that matters, such as one that completes a four.
    Key,
    /// The point that a question is about.
    Asked,
    /// A point that the learner has marked, not yet graded.
    Chosen,
    Right,
    Wrong,
    Missed,
    Forbidden,
    Label(char),
    /// The engine's opinion of a move: the mover's chance, from 1 to 99 percent.
    Chance(u8),
}

/// A stone that is imagined, not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ghost {
    pub point: Point,
    pub colour: Colour,
}

/// Ghost stones, in the order of play, and marks to draw over a position. A later mark covers an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    pub ghosts: Vec<Ghost>,
    pub marks: Vec<(Point, Mark)>,
    /// The stones of each shape that was marked as one, in order along its line.
    shapes: Vec<Vec<Point>>,
}

impl Scene {
    /// A line of play from a position, the side to move first.
    pub(crate) fn line(position: &Position, line: &[Point]) -> Self {
        let colours = [position.to_move(), position.to_move().opponent()].into_iter().cycle();
        let ghosts = line.iter().zip(colours).map(|(&point, colour)| Ghost { point, colour }).collect();
        Self { ghosts, ..Self::default() }
    }

    pub(crate) fn ghost(mut self, point: Point, colour: Colour) -> Self {
        self.ghosts.push(Ghost { point, colour });
        self
    }

    pub(crate) fn mark<'a>(mut self, points: impl IntoIterator<Item = &'a Point>, mark: Mark) -> Self {
        self.marks.extend(points.into_iter().map(|&point| (point, mark)));
        self
    }

    /// Marks only the stones of these shapes.
    pub(crate) fn stones<'a>(mut self, shapes: impl IntoIterator<Item = &'a Shape>) -> Self {
        for shape in shapes {
            self.shapes.push(shape.stones.clone());
            self = self.mark(&shape.stones, Mark::Shape);
        }
        self
    }

    /// Adds another scene over this one.
    pub(crate) fn under(mut self, other: &Self) -> Self {
        self.ghosts.extend(&other.ghosts);
        self.marks.extend(&other.marks);
        self.shapes.extend_from_slice(&other.shapes);
        self
    }

    pub(crate) fn without_ghosts(self) -> Self {
        Self { ghosts: Vec::new(), ..self }
    }

    /// The lines to draw through the marked stones: one for each shape, and one for any other row of them.
    pub(crate) fn shape_lines(&self, board: &Board) -> Vec<Vec<Point>> {
        let colour = |point| {
            board.get(point).or(self.ghosts.iter().find(|ghost| ghost.point == point).map(|ghost| ghost.colour))
        };
        let is_lit = |point: Point| self.marks.contains(&(point, Mark::Shape)) && colour(point).is_some();
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for shape in &self.shapes {
            let stones: Vec<_> = shape.iter().copied().filter(|&stone| is_lit(stone)).collect();
            lines.extend((stones.len() > 1 && !lines.contains(&stones)).then_some(stones));
        }
        let lit: Vec<_> = board.size().points().filter(|&point| is_lit(point)).collect();
        let row = |&start: &Point, direction| -> Vec<Point> {
            let ahead = (0..ROW_REACH).map_while(|steps| start.along(direction, steps, board.size()));
            let unblocked = ahead.take_while(|&point| colour(point).is_none_or(|other| Some(other) == colour(start)));
            unblocked.filter(|point| lit.contains(point)).collect()
        };
        let mut rows: Vec<_> =
            lit.iter().flat_map(|start| Direction::ALL.map(|direction| row(start, direction))).collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.len()));
        for row in rows {
            // Two stones of different shapes always lie on some line, so a row needs two of its own.
            let unclaimed = row.iter().filter(|stone| lines.iter().all(|line| !line.contains(stone))).count();
            lines.extend((unclaimed > 1).then_some(row));
        }
        lines
    }

    /// Marks a shape's stones, where it grows if it is a threat, and what spoils it.
    pub(crate) fn shape(self, shape: &Shape) -> Self {
        let mut scene = self.stones([shape]);
        if shape.is_threat() {
            scene = scene.mark(&shape.points, Mark::Key);
        }
        scene.marks.extend(shape.flaws.iter().filter_map(|flaw| match flaw {
            Flaw::Blocked(stone) | Flaw::Overline(stone) => Some((*stone, Mark::Obstacle)),
            Flaw::Unplayable(next) if next.ruling.is_forbidden() => Some((next.point, Mark::Forbidden)),
            Flaw::Unplayable(next) => Some((next.point, Mark::Key)),
            Flaw::Edge | Flaw::Spread => None,
        }));
        scene
    }

    pub(crate) fn mark_at(&self, point: Point) -> Option<Mark> {
        self.marks.iter().rev().find(|(marked, _)| *marked == point).map(|&(_, mark)| mark)
    }

    /// The scene with a sentence to go with it.
    pub(crate) fn says(self, text: Message) -> Reason {
        Reason { text, scene: self, depth: 0, decides: false }
    }
}

/// One step of an explanation: a sentence, and the board that shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reason {
    pub text: Message,
    pub scene: Scene,
    /// How many other reasons this one stands under.
    pub depth: usize,
    /// Whether the verdict rests on it. Only such reasons are shown before the learner asks for more.
    pub decides: bool,
}

impl Reason {
    /// The reason as seen from an earlier position, from which these ghosts lead to its own.
    pub(crate) fn behind(mut self, ghosts: &[Ghost]) -> Self {
        self.scene.ghosts.splice(0..0, ghosts.iter().copied());
        self
    }

    /// The reason with its sentence quoted in another.
    pub(crate) fn quoted(self, frame: impl FnOnce(Message) -> Message) -> Self {
        Self { text: frame(self.text), ..self }
    }

    pub(crate) fn deciding(self) -> Self {
        Self { decides: true, ..self }
    }

    pub(crate) fn nested(mut self) -> Self {
        (self.depth, self.decides) = (self.depth + 1, false);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Size, parse_points, spell_points};

    #[test]
    fn marked_stones_fall_into_their_lines() {
        let stones = "e8 f8 g8 h8 h9 h11";
        let board = Board::from_lists(Size::STANDARD, stones, "").unwrap();
        let lines = Scene::default().mark(&parse_points(stones).unwrap(), Mark::Shape).shape_lines(&board);
        assert_eq!(lines.iter().map(spell_points).collect::<Vec<_>>(), ["e8 f8 g8 h8", "h8 h9 h11"]);
    }
}
