//! The answers that a question takes, and what comes back.

use super::scene::{Reason, Scene};
use crate::message::Message;
use crate::rules::Point;
use crate::search::Exhausted;

/// How a task is answered. Screens know only this, never the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Move,
    Mark,
    Choose(&'static [Choice]),
    PlayOut,
}

impl Form {
    /// The options, where it is by choosing.
    pub(crate) const fn choices(self) -> &'static [Choice] {
        if let Self::Choose(choices) = self { choices } else { &[] }
    }
}

/// One option of a task that is answered by choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// As in packs and JSON.
    pub name: &'static str,
    pub label: &'static Message,
}

/// What the learner gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Move(Point),
    Marks(Vec<Point>),
    Choice(Choice),
}

/// The right answers, as the engine derives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnswerKey {
    /// Every accepted move, or every point to mark. Only a task that says so may have none.
    Points(Vec<Point>),
    /// Every true choice, the best name first. Never empty.
    Choices(Vec<Choice>),
    /// A shortest win against the tutor's own defence, both sides' moves.
    Line(Vec<Point>),
}

/// Why a question has no key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoKey {
    /// With the cause, as a clause.
    Impossible(Box<Message>),
    OutOfBudget,
}

impl NoKey {
    pub(super) fn because(cause: Message) -> Self {
        Self::Impossible(Box::new(cause))
    }
}

impl From<Exhausted> for NoKey {
    fn from(Exhausted: Exhausted) -> Self {
        Self::OutOfBudget
    }
}

impl From<NoKey> for Message {
    fn from(no_key: NoKey) -> Self {
        match no_key {
            NoKey::Impossible(cause) => Message::NoKeyImpossible { cause: Box::new(*cause) },
            NoKey::OutOfBudget => Message::NoKeyOutOfBudget,
        }
    }
}

/// How an answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Correct,
    Wrong,
    /// A played-out win is still on; the defender answers with this move.
    Continues(Point),
    /// It does what the task asks, but loses by force where another answer holds. The learner is asked again.
    Loses,
    /// Neither right nor wrong, so the learner tries again at no cost.
    Undecided,
}

/// A graded answer with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub judgement: Judgement,
    /// The verdict in a sentence or two, with the board that sums it up.
    pub headline: Reason,
    pub reasons: Vec<Reason>,
}

impl Feedback {
    pub(super) fn correct(scene: Scene, statement: Message, reasons: Vec<Reason>) -> Self {
        Self {
            judgement: Judgement::Correct,
            headline: scene.says(Message::VerdictCorrect { statement: statement.into() }),
            reasons,
        }
    }

    pub(super) fn wrong(scene: Scene, statement: Message, reasons: Vec<Reason>) -> Self {
        Self {
            judgement: Judgement::Wrong,
            headline: scene.says(Message::VerdictWrong { statement: statement.into() }),
            reasons,
        }
    }

    /// Feedback that carries no verdict.
    pub(super) fn remark(judgement: Judgement, text: Message) -> Self {
        Self { judgement, headline: Scene::default().says(text), reasons: Vec::new() }
    }

    pub(super) fn undecided(text: Message) -> Self {
        Self::remark(Judgement::Undecided, text)
    }

    /// For a question that cannot be graded.
    pub(super) fn without_key(no_key: NoKey) -> Self {
        match no_key {
            NoKey::OutOfBudget => Self::out_of_budget(),
            NoKey::Impossible(cause) => Self::undecided(Message::VerdictFaulty { cause: Box::new(*cause) }),
        }
    }

    pub(crate) fn out_of_budget() -> Self {
        Self::undecided(Message::VerdictOutOfBudget)
    }

    /// With one more sentence in its verdict.
    pub(super) fn adding(mut self, sentence: Message) -> Self {
        if let Message::VerdictCorrect { statement } | Message::VerdictWrong { statement } = &mut self.headline.text {
            **statement = std::mem::take(&mut **statement).then(sentence);
        }
        self
    }

    /// The headline without its verdict, and then the reasons.
    pub(super) fn into_reasons(self) -> Vec<Reason> {
        let bare = self.headline.quoted(|text| match text {
            Message::VerdictCorrect { statement } | Message::VerdictWrong { statement } => Message::clone(&statement),
            remark => remark,
        });
        std::iter::once(bare).chain(self.reasons).collect()
    }

    /// The feedback on a right answer, for a learner who asked for it. `None` for any other.
    pub(super) fn into_solution(self) -> Option<Self> {
        let Message::VerdictCorrect { statement } = self.headline.text else { return None };
        Some(Self {
            headline: self.headline.scene.says(Message::VerdictSolution { statement: Box::new(*statement) }),
            ..self
        })
    }
}
