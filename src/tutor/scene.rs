//! What an explanation shows on the board.

use crate::message::Message;
use crate::rules::{Colour, Flaw, Point, Position, Shape};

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
}

impl Scene {
    /// A line of play from a position, the side to move first.
    pub(crate) fn line(position: &Position, line: &[Point]) -> Self {
        let colours = [position.to_move(), position.to_move().opponent()].into_iter().cycle();
        let ghosts = line.iter().zip(colours).map(|(&point, colour)| Ghost { point, colour }).collect();
        Self { ghosts, marks: Vec::new() }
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
    pub(crate) fn stones<'a>(self, shapes: impl IntoIterator<Item = &'a Shape>) -> Self {
        self.mark(shapes.into_iter().flat_map(|shape| &shape.stones), Mark::Shape)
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
