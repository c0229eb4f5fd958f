//! A question's answers, and the wrong moves that look like answers.

use crate::rules::{Point, Position, Shape, ShapeKind, Verdict};
use crate::tutor::answer::AnswerKey;
use crate::tutor::holding::Holding;

#[derive(Clone, Debug)]
pub(in crate::tutor) struct Study {
    pub position: Position,
    pub key: AnswerKey,
    /// The right moves or marks, the first moves of a win, or the point that a choosing task asks about.
    /// Of a win by threats only one first move is here, since ruling out the rest can take long.
    pub answers: Vec<Verdict>,
    pub decoys: Vec<Verdict>,
    /// The win that is to be played, stopped or threatened.
    pub win: Option<Win>,
    /// Where the answers have to hold, the fate of each move that does what is asked.
    pub holding: Option<Holding>,
    /// How many moves it takes to refute the deepest of those that lose.
    pub hidden_loss: usize,
}

/// A forced win, with each move of both sides as the referee sees it in its turn.
#[derive(Clone, Debug)]
pub(in crate::tutor) struct Win {
    pub moves: Vec<Verdict>,
}

/// The moves that make most of what a task asks for, right or not.
#[derive(Clone, Copy, Debug)]
pub(in crate::tutor) enum Tempting {
    /// Four stones or more on a line.
    Fours,
    Threes,
    /// Three stones or more on each of two lines.
    TwoThrees,
    /// A four or an open three.
    Threats,
}

impl Win {
    pub fn new(start: &Position, line: &[Point]) -> Self {
        let mut position = start.clone();
        let play = |&point: &Point| {
            let verdict = position.verdict(point, position.to_move());
            position = position.after(point);
            verdict
        };
        Self { moves: line.iter().map(play).collect() }
    }

    pub fn attacks(&self) -> impl Iterator<Item = &Verdict> {
        self.moves.iter().step_by(2)
    }

    /// The forbidden block that ends a trap.
    pub fn foul(&self) -> Option<&Verdict> {
        self.moves.last().filter(|last| last.ruling.is_forbidden())
    }
}

impl Tempting {
    pub fn moves(self, position: &Position) -> Vec<Verdict> {
        let is_three = |shape: &Shape| shape.stones.len() >= 3 && shape.kind != ShapeKind::DeadThree;
        let is_tempting = |Verdict { shapes, .. }: &Verdict| match self {
            Self::Fours => shapes.iter().any(|shape| shape.stones.len() >= 4),
            Self::Threes => shapes.iter().any(is_three),
            Self::TwoThrees => shapes.iter().filter(|shape| is_three(shape)).count() > 1,
            Self::Threats => shapes.iter().any(Shape::is_threat),
        };
        position.shape_makers().filter(is_tempting).collect()
    }
}

impl Study {
    /// The study of a question whose key is points for the side to move.
    pub fn of_points(position: &Position, key: AnswerKey, tempting: Vec<Verdict>) -> Self {
        let points = if let AnswerKey::Points(points) = &key { points.clone() } else { Vec::new() };
        Self::new(position, key, &points, tempting)
    }

    /// `answers` are moves of the side to move. Those of the `tempting` moves that are not among them are decoys.
    pub fn new(position: &Position, key: AnswerKey, answers: &[Point], tempting: Vec<Verdict>) -> Self {
        let decoys = tempting.into_iter().filter(|decoy| !answers.contains(&decoy.point)).collect();
        let answers = answers.iter().map(|&point| position.verdict(point, position.to_move())).collect();
        Self { position: position.clone(), key, answers, decoys, win: None, holding: None, hidden_loss: 0 }
    }

    /// How many moves the attacker needs, the five among them.
    pub fn depth(&self) -> usize {
        self.win.as_ref().map_or(0, |win| win.attacks().count())
    }

    /// How many moves are answers, or look like one.
    pub const fn tempting(&self) -> usize {
        self.answers.len() + self.decoys.len()
    }

    pub fn decoy_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.decoys.iter().flat_map(|decoy| &decoy.shapes)
    }
}
