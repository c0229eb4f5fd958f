//! A task on a position, graded and hinted at.

use super::answer::{Answer, AnswerKey, Feedback, Form, Judgement, NoKey};
use super::explain;
use super::holding::Holding;
use super::scene::{Mark, Reason, Scene};
use super::study::Study;
use super::tasks::{Quiz, Task, TaskKind};
use crate::message::Message;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Game, Point, Position};
use crate::search::Solver;

/// All that grading needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub task: Task,
    pub position: Position,
}

impl Question {
    pub(crate) const fn new(task: Task, position: Position) -> Self {
        Self { task, position }
    }

    pub(crate) fn kind(&self) -> TaskKind {
        self.task.kind()
    }

    pub(crate) fn form(&self) -> Form {
        self.task.form()
    }

    /// The task's own wording of the question.
    pub(crate) fn prompt(&self) -> Message {
        self.task.grader().prompt(&self.position)
    }

    /// The board as the question is put.
    pub(crate) fn scene(&self) -> Scene {
        Scene::default().mark(&self.task.at(), Mark::Asked)
    }

    pub(crate) fn key(&self, solver: &mut Solver) -> Result<AnswerKey, NoKey> {
        if let Some(outcome) = Game::new(self.position.clone()).outcome().filter(|_| self.task.quiz().is_none()) {
            return Err(NoKey::because(Message::LackGameOver { outcome: Message::from(outcome).into() }));
        }
        self.task.grader().key(&self.position, solver)
    }

    /// For a task whose answers have to hold: every move that does what it asks, with its fate.
    pub(crate) fn holding(&self, solver: &mut Solver) -> Option<Holding> {
        self.task.grader().holding(&self.position, solver)
    }

    /// What has to be added to the question where no answer holds.
    pub(crate) fn caveat(&self, solver: &mut Solver) -> Option<Message> {
        self.holding(solver).filter(Holding::is_hopeless).map(|_| match self.kind() {
            TaskKind::Defend(_) => Message::CaveatDefence,
            _ => Message::CaveatThreat,
        })
    }

    pub(super) fn study(&self, solver: &mut Solver) -> Result<Study, NoKey> {
        let key = self.key(solver)?;
        self.task.grader().study(&self.position, key, solver)
    }

    pub(crate) fn grade(&self, answer: &Answer, solver: &mut Solver) -> Feedback {
        let points = match answer {
            Answer::Move(point) => std::slice::from_ref(point),
            Answer::Marks(points) => points,
            Answer::Choice(_) => &[],
        };
        if let Some(refusal) = points.iter().find_map(|&point| self.position.check_vacant(point).err()) {
            return Feedback::undecided(refusal.into());
        }
        let feedback = self.task.grader().grade(&self.position, answer, solver);
        feedback.unwrap_or_else(|| Feedback::undecided(Message::VerdictWrongForm))
    }

    /// Grades an answer to a question that `check` may never have seen: if nothing is right, nothing is marked wrong.
    pub(crate) fn grade_unproved(&self, answer: &Answer, solver: &mut Solver) -> Feedback {
        let feedback = self.grade(answer, solver);
        let may_be_faulty = matches!(feedback.judgement, Judgement::Wrong | Judgement::Undecided);
        match may_be_faulty.then(|| self.key(solver)) {
            Some(Err(fault @ NoKey::Impossible(_))) => Feedback::without_key(fault),
            _ => feedback,
        }
    }

    /// Hints from the gentlest to the plainest: what is there and the idea, the line, the point.
    pub(crate) fn hints(&self, solver: &mut Solver) -> Vec<Reason> {
        let observation = self.study(solver).ok().map(|study| self.kind().family().observation(&study));
        let idea = self.scene().says(Message::from(observation).then(self.kind().idea()));
        let rest = match self.task.grader().hints(&self.position, solver) {
            Ok(hints) => Vec::from(hints),
            Err(no_key) => vec![self.scene().says(Message::HintNone { statement: Message::from(no_key).into() })],
        };
        std::iter::once(idea).chain(rest).collect()
    }

    /// The right answer with its explanation, for a learner who gives up.
    pub(crate) fn solution(&self, solver: &mut Solver) -> Result<Feedback, NoKey> {
        let feedback = match self.key(solver)? {
            AnswerKey::Line(line) => line.first().map(|&point| {
                let reasons = explain::line(&self.position, &line);
                Feedback::correct(Scene::line(&self.position, &line), Message::SolutionLine { point }, reasons)
            }),
            AnswerKey::Points(points) if self.form() == Form::Mark => Some(self.grade(&Answer::Marks(points), solver)),
            AnswerKey::Points(points) => points.first().map(|&point| self.grade(&Answer::Move(point), solver)),
            AnswerKey::Choices(choices) => choices.first().map(|&choice| self.grade(&Answer::Choice(choice), solver)),
        };
        feedback.and_then(Feedback::into_solution).ok_or(NoKey::OutOfBudget)
    }

    /// An id that this question gets in every release, so that it is never kept twice.
    pub(crate) fn stable_id(&self) -> String {
        let position = &self.position;
        let stones =
            position.size().points().map(|point| position.board().get(point).map_or(0, |colour| colour as u8 + 1));
        let setting = [position.rules().name(), position.to_move().name(), &self.task.particulars()].concat();
        let mut checksum = flate2::Crc::new();
        checksum.update(&stones.chain(setting.bytes()).collect::<Vec<_>>());
        // Two quizzes on one board may differ in nothing but their words.
        for text in self.task.quiz().into_iter().flat_map(Quiz::texts) {
            checksum.update(text.source().as_bytes());
        }
        format!("{}-{:08x}", self.kind().name(), checksum.sum())
    }

    /// What is left of it after some moves, each with its reply.
    pub(crate) fn continued(&self, line: &[Point]) -> Self {
        Self::new(self.task.after(line.len() / 2), self.position.after_line(line))
    }

    pub(super) fn turned(&self, symmetry: Symmetry) -> Self {
        Self::new(self.task.turned(symmetry, self.position.size()), symmetry.position(&self.position))
    }
}
