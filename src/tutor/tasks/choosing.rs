//! What the tasks that ask about one point, and are answered by choosing, share.

use super::family::{Family, Grader};
use crate::message::Message;
use crate::rules::{Colour, Direction, Point, Position, Shape, ShapeKind, Verdict};
use crate::search::Solver;
use crate::tutor::answer::{Answer, AnswerKey, Choice, Feedback, NoKey};
use crate::tutor::recipe::quality::{self, Defect, Vetted, require};
use crate::tutor::scene::{Mark, Reason, Scene};
use crate::tutor::study::Study;
use crate::tutor::{describe, explain};

/// What sets one choosing task apart from the others.
pub(super) trait Chooser: Family {
    fn prompt(&self, side: Colour, at: Point) -> Message;

    /// The names of the true choices, the best first.
    fn truths(&self, position: &Position, verdict: &Verdict) -> Vec<&'static str>;

    /// Why no choice is true.
    fn lack(&self, verdict: &Verdict) -> Message {
        Message::LackTrueChoice { point: verdict.point, made: describe::made(verdict).into() }
    }

    /// The truth as a statement, and its reasons.
    fn tell(&self, position: &Position, verdict: &Verdict) -> (Message, Vec<Reason>);
}

/// A choosing task, and the point that it asks about.
pub(super) struct Asked<C>(pub C, pub Point);

impl<C: Chooser> Asked<C> {
    /// The stone on the point, or else a stone of the side to move there.
    fn verdict(&self, position: &Position) -> Verdict {
        position.verdict(self.1, position.board().get(self.1).unwrap_or(position.to_move()))
    }

    fn true_choices(&self, position: &Position) -> Result<Vec<Choice>, NoKey> {
        let verdict = self.verdict(position);
        let all = self.0.spec().form.choices();
        let named = |name| all.iter().copied().find(|choice| choice.name == name);
        let choices: Vec<_> = self.0.truths(position, &verdict).into_iter().filter_map(named).collect();
        if choices.is_empty() { Err(NoKey::because(self.0.lack(&verdict))) } else { Ok(choices) }
    }
}

impl<C: Chooser> Grader for Asked<C> {
    fn prompt(&self, position: &Position) -> Message {
        self.0.prompt(position.board().get(self.1).unwrap_or(position.to_move()), self.1)
    }

    fn key(&self, position: &Position, _: &mut Solver) -> Result<AnswerKey, NoKey> {
        self.true_choices(position).map(AnswerKey::Choices)
    }

    fn grade(&self, position: &Position, answer: &Answer, _: &mut Solver) -> Option<Feedback> {
        let Answer::Choice(choice) = answer else { return None };
        let verdict = self.verdict(position);
        let (statement, reasons) = self.0.tell(position, &verdict);
        let scene = explain::overview(&verdict);
        Some(if self.true_choices(position).ok()?.contains(choice) {
            Feedback::correct(scene, statement, reasons)
        } else {
            Feedback::wrong(scene, Message::ChoiceInFact { statement: statement.into() }, reasons)
        })
    }

    fn hints(&self, position: &Position, _: &mut Solver) -> Result<[Reason; 2], NoKey> {
        let verdict = self.verdict(position);
        let mut shapes = explain::notable(&verdict);
        let matters = |shape: &&Shape| shape.kind != ShapeKind::ClosedThree || explain::looks_open(position, shape);
        if shapes.iter().any(matters) {
            shapes.retain(matters);
        }
        let asked = [&verdict.point];
        let scene = Scene::default().mark(asked, Mark::Asked).stones(shapes.iter().copied()).mark(asked, Mark::Asked);
        if shapes.is_empty() {
            let none = scene.says(Message::HintNoShape);
            return Ok([none.clone(), none]);
        }
        let mut parts: Vec<Message> = shapes.iter().map(|shape| shape.direction.into()).collect();
        parts.dedup();
        let facts = Message::paragraph(shapes.into_iter().map(describe::shape_sentence));
        Ok([scene.clone().says(Message::HintLookAlong { parts }), scene.says(facts)])
    }

    fn study(&self, position: &Position, key: AnswerKey, _: &mut Solver) -> Result<Study, NoKey> {
        Ok(Study { answers: vec![self.verdict(position)], ..Study::new(position, key, &[], Vec::new()) })
    }
}

/// The points of a position that are worth a question, where the opponent threatens nothing.
pub(super) fn sites(position: &Position, is_worth_asking: fn(&[Shape]) -> bool) -> Vec<Option<Point>> {
    if quality::no_enemy_threat(position).is_err() {
        return Vec::new();
    }
    let worthy = position.shape_makers().filter(|verdict| is_worth_asking(&verdict.shapes));
    worthy.map(|verdict| Some(verdict.point)).collect()
}

/// Whether the shapes leave the ruling in some doubt: a long row, or three stones on each of two lines.
pub(super) fn may_decide_a_game(shapes: &[Shape]) -> bool {
    shapes.first().is_some_and(|best| best.stones.len() > 4)
        || shapes.iter().filter(|shape| shape.stones.len() > 2).count() > 1
}

/// The verdict on the point that is asked about.
pub(super) fn asked(study: &Study) -> Vetted<&Verdict> {
    quality::no_win_in_passing(study)?;
    study.answers.first().ok_or(Defect::Unanswerable)
}

/// A ruling is worth asking for where the move makes a long row, or looks like two threats.
pub(super) fn is_in_doubt(position: &Position, asked: &Verdict) -> Vetted {
    let threats = asked.fours() + asked.count(ShapeKind::OpenThree);
    let rows = asked.count(ShapeKind::Five) + asked.count(ShapeKind::Overline);
    let is_lookalike = |shape: &&Shape| shape.kind == ShapeKind::DeadFour || explain::looks_open(position, shape);
    let lookalikes = asked.shapes.iter().filter(is_lookalike).count();
    require(rows > 0 || (threats > 0 && threats + lookalikes > 1), Defect::Obvious)
}

/// On how many lines the stone makes anything.
pub(super) fn observation(study: &Study) -> Message {
    let lines = |asked: &Verdict| {
        let shapes = explain::notable(asked);
        let count = Direction::ALL.iter().filter(|&&line| shapes.iter().any(|shape| shape.direction == line)).count();
        Message::SeenLines { point: asked.point, count }
    };
    study.answers.first().map(lines).into()
}
