//! `all: true`: a task of one move, answered by marking every move that it accepts.

use super::family::Grader;
use super::marking::{grade_marks, reveal};
use super::surviving::Loss;
use crate::message::Message;
use crate::rules::{Point, Position};
use crate::search::Solver;
use crate::tutor::answer::{Answer, AnswerKey, Feedback, NoKey};
use crate::tutor::holding::Holding;
use crate::tutor::scene::Reason;
use crate::tutor::study::Study;

pub(super) struct Every(pub Box<dyn Grader>);

impl Every {
    fn wanted(&self, position: &Position, solver: &mut Solver) -> Result<Vec<Point>, NoKey> {
        match self.0.key(position, solver)? {
            AnswerKey::Points(points) => Ok(points),
            AnswerKey::Choices(_) | AnswerKey::Line(_) => Err(NoKey::OutOfBudget),
        }
    }

    /// Where the only fault is in marks that do what is asked but lose by force, the learner is asked again.
    fn ask_again(&self, position: &Position, extra: &[Point], solver: &mut Solver) -> Option<Feedback> {
        let (&point, holding) = (extra.first()?, self.holding(position, solver)?);
        let line =
            holding.loss_after(point).filter(|_| extra.iter().all(|&mark| holding.loss_after(mark).is_some()))?;
        Some(Loss::new(position, point, line).ask_again(
            position,
            Message::EveryMarkLoses { point },
            Message::MarksTryAgain,
        ))
    }
}

impl Grader for Every {
    fn prompt(&self, position: &Position) -> Message {
        self.0.prompt(position).then(Message::PromptEvery)
    }

    fn key(&self, position: &Position, solver: &mut Solver) -> Result<AnswerKey, NoKey> {
        self.0.key(position, solver)
    }

    fn grade(&self, position: &Position, answer: &Answer, solver: &mut Solver) -> Option<Feedback> {
        let Answer::Marks(marked) = answer else { return None };
        let wanted = match self.wanted(position, solver) {
            Ok(wanted) => wanted,
            Err(no_key) => return Some(Feedback::without_key(no_key)),
        };
        let extra: Vec<_> = marked.iter().copied().filter(|point| !wanted.contains(point)).collect();
        if wanted.iter().all(|point| marked.contains(point))
            && let Some(request) = self.ask_again(position, &extra, solver)
        {
            return Some(request);
        }
        let mut explain = |point| self.0.grade(position, &Answer::Move(point), solver).map(Feedback::into_reasons);
        Some(grade_marks(&wanted, marked, |point| explain(point).unwrap_or_default()))
    }

    fn hints(&self, position: &Position, solver: &mut Solver) -> Result<[Reason; 2], NoKey> {
        let ([line, _], wanted) = (self.0.hints(position, solver)?, self.wanted(position, solver)?);
        let count = Message::HintEveryCount { count: wanted.len() };
        Ok([line.quoted(|line| count.then(line)), reveal(&wanted)])
    }

    fn holding(&self, position: &Position, solver: &mut Solver) -> Option<Holding> {
        self.0.holding(position, solver)
    }

    fn study(&self, position: &Position, key: AnswerKey, solver: &mut Solver) -> Result<Study, NoKey> {
        self.0.study(position, key, solver)
    }
}
