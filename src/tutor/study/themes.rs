//! The themes that shapes and moves have, for each family of tasks to pick from.

use super::evidence::Study;
use crate::rules::{Direction, Flaw, Foul, Point, Position, Ruling, Shape, ShapeKind, Verdict};
use crate::tutor::explain::{looks_open, nesting};
use crate::tutor::theme::Theme;

/// The themes of these pairs whose condition holds.
pub(in crate::tutor) fn those<const N: usize>(pairs: [(Theme, bool); N]) -> impl Iterator<Item = Theme> {
    pairs.into_iter().filter_map(|(theme, holds)| holds.then_some(theme))
}

impl Study {
    /// The rows, forks and fouls that the answers make.
    pub fn move_themes(&self) -> Vec<Theme> {
        self.answers.iter().flat_map(|answer| of_move(&self.position, answer)).collect()
    }

    /// The same, and where none is a fork, their best shapes.
    pub fn shape_themes(&self) -> Vec<Theme> {
        let mut found = self.move_themes();
        if !found.contains(&Theme::Fork) {
            let best = self.answers.iter().flat_map(|answer| answer.shapes.first());
            found.extend(best.flat_map(|shape| of_shape(&self.position, shape)));
        }
        found
    }

    /// The fouls, real and seeming, of the answers and the decoys.
    pub fn foul_themes(&self) -> Vec<Theme> {
        let position = &self.position;
        let mut found = self.move_themes();
        found.extend(self.answers.iter().flat_map(of_lookalike));
        for decoy in self.decoys.iter().filter(|decoy| is_false_double(position, decoy)) {
            found.extend(those([(Theme::FalseThree, true), (Theme::Edge, is_spoilt_by_edge(position, decoy))]));
        }
        found.extend(self.decoy_shapes().any(|shape| shape.kind == ShapeKind::Overline).then_some(Theme::Overline));
        found.extend(self.nesting_themes());
        found
    }

    pub fn nesting_themes(&self) -> impl Iterator<Item = Theme> {
        let nesting = self.nesting();
        those([(Theme::Nested, nesting > 0), (Theme::FalseThree, nesting > 1)])
    }

    /// How many further points have to be judged, one behind another, to rule on an answer or a decoy.
    pub(super) fn nesting(&self) -> usize {
        let all = self.answers.iter().chain(&self.decoys);
        all.filter(|verdict| seeming_threes(&self.position, verdict) > 1).map(nesting).max().unwrap_or(0)
    }
}

/// The themes of all that one move makes: its row, fork or foul, and its false threes.
pub(in crate::tutor) fn of_move(position: &Position, verdict: &Verdict) -> Vec<Theme> {
    let (fours, threes) = (verdict.fours(), verdict.count(ShapeKind::OpenThree));
    let (has_five, has_overline) = (verdict.count(ShapeKind::Five) > 0, verdict.count(ShapeKind::Overline) > 0);
    let is_fork = fours + threes > 1 && !has_five && !has_overline;
    let shares_a_line =
        verdict.shapes.windows(2).any(|pair| pair[0].is_four() && pair[0].direction == pair[1].direction);
    let is_false_double = is_false_double(position, verdict);
    let would_foul = position.rules().restricts(verdict.colour) && (has_overline || fours > 1 || threes > 1);
    let is_double_three = threes > 1 && verdict.ruling != Ruling::Forbidden(Foul::DoubleFour);
    those([
        (Theme::Five, has_five),
        (Theme::Overline, has_overline),
        (Theme::Fork, is_fork),
        (Theme::FourThree, is_fork && fours > 0 && threes > 0 && !verdict.ruling.is_forbidden()),
        (Theme::DoubleThree, is_fork && is_double_three),
        (Theme::DoubleFour, is_fork && fours > 1),
        (Theme::OneLineDoubleFour, is_fork && shares_a_line),
        (Theme::FourThreeThree, is_fork && fours == 1 && threes > 1),
        (Theme::Foul, verdict.ruling.is_forbidden()),
        (Theme::FalseThree, is_false_double),
        (Theme::Edge, is_false_double && is_spoilt_by_edge(position, verdict)),
        (Theme::FiveBeatsFoul, has_five && would_foul),
    ])
    .collect()
}

/// The themes that a move only seems to have. Without these, a drill on a theme would have one answer throughout.
fn of_lookalike(verdict: &Verdict) -> impl Iterator<Item = Theme> + use<> {
    let threats = verdict.shapes.iter().filter(|shape| shape.is_threat()).count();
    let would_be_six = |shape: &Shape| {
        shape.kind == ShapeKind::DeadFour && shape.flaws.iter().any(|flaw| matches!(flaw, Flaw::Overline(_)))
    };
    let is_false_double =
        verdict.ruling == Ruling::Legal && verdict.fours() > 0 && verdict.shapes.iter().any(would_be_six);
    those([
        (Theme::DoubleFour, is_false_double),
        (Theme::Overline, is_false_double),
        (Theme::FiveBeatsFoul, verdict.ruling == Ruling::Forbidden(Foul::Overline) && threats > 1),
    ])
}

/// The themes of a shape that is to be made or named.
fn of_shape(position: &Position, shape: &Shape) -> impl Iterator<Item = Theme> + use<> {
    let (kind, is_split) = (shape.kind, shape.is_split());
    those([
        (Theme::OpenFour, kind == ShapeKind::OpenFour),
        (Theme::ClosedFour, kind == ShapeKind::ClosedFour),
        (Theme::SplitFour, kind == ShapeKind::ClosedFour && is_split),
        (Theme::OpenThree, kind == ShapeKind::OpenThree),
        (Theme::SplitThree, kind == ShapeKind::OpenThree && is_split),
        (Theme::ClosedThree, kind == ShapeKind::ClosedThree),
        (Theme::FalseThree, looks_open(position, shape)),
        (Theme::Diagonal, matches!(shape.direction, Direction::Rising | Direction::Falling)),
        (Theme::Edge, shape.flaws.contains(&Flaw::Edge) || shape.stones.iter().any(|&s| is_on_edge(position, s))),
    ])
}

/// The themes of a move's best shape, and of the shape on the board that it grows from.
pub(in crate::tutor) fn of_grown_shape(position: &Position, verdict: &Verdict) -> Vec<Theme> {
    let Some(grown) = verdict.shapes.first() else { return Vec::new() };
    let standing = grown.stones.iter().filter(|&&stone| stone != verdict.point).find_map(|&stone| {
        let mut shapes = position.verdict(stone, verdict.colour).shapes.into_iter();
        shapes.find(|shape| shape.direction == grown.direction && shape.points.contains(&verdict.point))
    });
    [grown].into_iter().chain(&standing).flat_map(|shape| of_shape(position, shape)).collect()
}

/// Whether a move lies inside its best shape, not at an end of it.
pub(in crate::tutor) fn fills_a_gap(verdict: &Verdict) -> bool {
    let point = Some(&verdict.point);
    verdict.shapes.first().is_some_and(|shape| shape.stones.first() != point && shape.stones.last() != point)
}

fn is_on_edge(position: &Position, point: Point) -> bool {
    [point.column(), point.row()].into_iter().any(|line| line == 0 || line + 1 == position.size().get())
}

fn is_spoilt_by_edge(position: &Position, verdict: &Verdict) -> bool {
    verdict.shapes.iter().any(|shape| looks_open(position, shape) && shape.flaws.contains(&Flaw::Edge))
}

pub(in crate::tutor) fn false_threes(position: &Position, verdict: &Verdict) -> usize {
    verdict.shapes.iter().filter(|shape| looks_open(position, shape)).count()
}

fn is_false_double(position: &Position, verdict: &Verdict) -> bool {
    false_threes(position, verdict) > 0 && seeming_threes(position, verdict) > 1
}

pub(in crate::tutor) fn seeming_threes(position: &Position, verdict: &Verdict) -> usize {
    verdict.count(ShapeKind::OpenThree) + false_threes(position, verdict)
}
