//! Grading a move that has to make a given shape, for the `make-` and `fork-` tasks.

use super::moving::{hints_toward, longest_row, refuse_foul, some_points};
use crate::message::Message;
use crate::rules::{Point, Position, Ruleset, Ruling, Shape, ShapeKind, Verdict};
use crate::search::Attack;
use crate::tutor::answer::{Answer, Feedback, NoKey};
use crate::tutor::budget::remark_solver;
use crate::tutor::scene::{Mark, Reason, Scene};
use crate::tutor::{describe, explain, threat};

/// The shape to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Five,
    OpenFour,
    OpenThree,
    FourThree,
    ThreeThree,
    FourFour,
}

impl Goal {
    fn is_met(self, verdict: &Verdict) -> bool {
        let (fours, threes) = (verdict.fours(), verdict.count(ShapeKind::OpenThree));
        !verdict.ruling.is_forbidden()
            && match self {
                Self::Five => verdict.ruling == Ruling::Wins,
                Self::OpenFour => verdict.count(ShapeKind::OpenFour) > 0,
                Self::OpenThree => threes > 0,
                Self::FourThree => fours > 0 && threes > 0,
                Self::ThreeThree => threes > 1,
                Self::FourFour => fours > 1,
            }
    }

    const fn is_fork(self) -> bool {
        matches!(self, Self::FourThree | Self::ThreeThree | Self::FourFour)
    }

    const fn name(self) -> Message {
        match self {
            Self::Five => Message::ShapeFive,
            Self::OpenFour => Message::ShapeOpenFour,
            Self::OpenThree => Message::ShapeOpenThree,
            Self::FourThree => Message::GoalFourThree,
            Self::ThreeThree => Message::MadeThrees { count: 2 },
            Self::FourFour => Message::MadeFours { count: 2 },
        }
    }

    /// Every move of the side to move that meets the goal.
    pub(super) fn moves(self, position: &Position) -> Vec<Point> {
        position.shape_makers().filter(|verdict| self.is_met(verdict)).map(|verdict| verdict.point).collect()
    }

    pub(super) fn answers(self, position: &Position) -> Result<Vec<Point>, NoKey> {
        some_points(self.moves(position), Message::LackGoal { side: position.to_move(), goal: self.name().into() })
    }

    pub(super) fn hints(self, position: &Position) -> Result<[Reason; 2], NoKey> {
        Ok(hints_toward(position, self.answers(position)?[0]))
    }

    pub(super) fn grade(self, position: &Position, answer: &Answer) -> Option<Feedback> {
        let &Answer::Move(point) = answer else { return None };
        let verdict = position.verdict(point, position.to_move());
        Some(match refuse_foul(position, &verdict) {
            Some(foul) => foul,
            None if self.is_met(&verdict) => self.praise(position, &verdict),
            None => self.correct(position, &verdict),
        })
    }

    fn praise(self, position: &Position, verdict: &Verdict) -> Feedback {
        let point = verdict.point;
        let others: Vec<_> = self.moves(position).into_iter().filter(|&other| other != point).collect();
        let also = (!others.is_empty()).then(|| Message::GoalOthers { points: others.clone() });
        let statement = Message::GoalMet { point, made: describe::made(verdict).into() }.then(also);
        // Lesser shapes would only distract from the one that was asked for.
        let mut shown = verdict.clone();
        shown.shapes.retain(|shape| match self {
            Self::Five => shape.kind <= ShapeKind::Overline,
            _ => shape.is_threat() || shape.kind == ShapeKind::FalseThree,
        });
        let mut reasons = match (verdict.ruling, position.rules()) {
            (Ruling::Wins, rules) if rules.restricts(verdict.colour) => explain::verdict(rules, verdict),
            (Ruling::Wins, rules) | (_, rules @ Ruleset::Renju) => explain::verdict(rules, &shown),
            // Elsewhere nobody doubts that the move is legal, and the learner may not have heard of fouls yet.
            _ => explain::shapes(&shown),
        };
        if self.is_fork() {
            reasons.extend(finish(position, point));
        }
        Feedback::correct(explain::overview(&shown).mark(&others, Mark::Right), statement, reasons)
    }

    /// For a move that was meant as a defence.
    fn blocked_instead(self, position: &Position, verdict: &Verdict) -> Option<Feedback> {
        let (point, enemy) = (verdict.point, verdict.colour.opponent());
        let is_attack = verdict.shapes.iter().any(|shape| shape.stones.len() > 3);
        let blocked = describe::threats_blocked(position, point).into_iter().next().filter(|_| !is_attack)?;
        let statement = match self {
            Self::Five => Message::FiveBlockedInstead { enemy },
            _ => Message::GoalBlockedInstead { point, enemy, goal: self.name().into() },
        };
        Some(Feedback::wrong(Scene::line(position, &[point]).stones([&blocked]), statement, Vec::new()))
    }

    fn correct(self, position: &Position, verdict: &Verdict) -> Feedback {
        if let Some(block) = self.blocked_instead(position, verdict) {
            return block;
        }
        if self == Self::Five && verdict.count(ShapeKind::Overline) == 0 {
            return short_of_five(position, verdict);
        }
        let (point, made, goal) = (verdict.point, describe::made(verdict), self.name());
        let is_half_a_fork = self.is_fork() && verdict.shapes.iter().any(Shape::is_threat);
        let near_miss = verdict.shapes.iter().find(|shape| match self {
            Self::FourFour => shape.kind == ShapeKind::DeadFour,
            _ => !shape.is_threat(),
        });
        let statement = match (verdict.shapes.first(), near_miss) {
            _ if verdict.ruling == Ruling::Wins => Message::GoalWinsInstead { point, goal: goal.into() },
            (None, _) => Message::GoalNoShape { point, goal: goal.into() },
            (Some(_), Some(miss)) if is_half_a_fork && miss.kind > ShapeKind::Overline => Message::GoalNearMiss {
                point,
                made: made.into(),
                direction: miss.direction,
                shape: describe::shape_with_cause(miss).into(),
            },
            (Some(_), _) if is_half_a_fork => Message::GoalHalfAFork { point, made: made.into(), goal: goal.into() },
            (Some(best), _) => {
                Message::GoalOtherShape { point, shape: describe::shape_with_cause(best).into(), goal: goal.into() }
            }
        };
        let scene = near_miss.into_iter().fold(explain::overview(verdict), Scene::shape);
        let mut reasons = match verdict.count(ShapeKind::Overline) {
            0 => explain::shapes(verdict),
            _ => explain::verdict(position.rules(), verdict),
        };
        if matches!(&reasons[..], [_]) {
            reasons.clear();
        }
        Feedback::wrong(scene, statement, reasons)
    }
}

/// A miss at five is told by counting, since it may be a learner's first puzzle.
fn short_of_five(position: &Position, verdict: &Verdict) -> Feedback {
    let Verdict { point, colour: side, .. } = *verdict;
    let stones = longest_row(position, point, side);
    let scene = Scene::default().ghost(point, side).mark(&stones, Mark::Shape).mark([&point], Mark::Wrong);
    let statement = match stones.len() {
        ..=1 => Message::FiveLoneStone { point, side },
        length => Message::RowTooShort { point, length, stones },
    };
    Feedback::wrong(scene, statement, Vec::new())
}

/// How a fork goes on to win, or the defence that holds, where the solver can tell quickly.
fn finish(position: &Position, point: Point) -> Vec<Reason> {
    let (outlook, line) = match threat::any_attack(position, point, &mut remark_solver()) {
        Attack::Wins(line) => (Message::ForkWins, line),
        Attack::Refuted(line) => (Message::ForkHeldOff, line),
        Attack::NotForcing | Attack::Unknown => return Vec::new(),
    };
    let mut reasons = explain::line(position, &line);
    // The fork itself has just been explained, so the line is told from its reply.
    if let (Some(first), Some(&reply)) = (reasons.first_mut(), line.get(1)) {
        let forked = position.after(point);
        // That a fork wins is no news, but the learner has to hear at once if it does not.
        first.decides = outlook == Message::ForkHeldOff;
        first.text = outlook.then(explain::move_sentence(&forked, &forked.verdict(reply, forked.to_move())));
    }
    reasons
}
