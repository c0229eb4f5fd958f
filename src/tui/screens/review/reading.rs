//! One mistake of a review: the learner looks for the better move, and then is told.

use crate::activity::course::lesson_by_id;
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::screen::{Next, View};
use crate::tui::theme::Tone;
use crate::tutor::review::Mistake;
use crate::tutor::{Feedback, Judgement, Mark, Scene};

/// It has its own copy of the mistake, so that a deeper result never changes what is being read.
pub(super) struct Reading {
    pub mistake: Mistake,
    stage: Stage,
}

enum Stage {
    Asking(Box<Asking>),
    /// With the verdict on the learner's own move, if that was good.
    Told(Box<Explainer>, Option<Message>),
}

#[derive(Default)]
struct Asking {
    entry: PointEntry,
    judging: Option<Job<Feedback>>,
    last_try: Option<Feedback>,
}

impl Reading {
    /// A mistake with no better stone to find is told at once.
    pub(super) fn new(mistake: Mistake, is_known: bool) -> Self {
        let mut reading = Self { mistake, stage: Stage::Asking(Box::default()) };
        if is_known || reading.mistake.finding.better.is_empty() {
            reading.tell(None);
        }
        reading
    }

    pub(super) const fn is_told(&self) -> bool {
        matches!(self.stage, Stage::Told(..))
    }

    fn tell(&mut self, praise: Option<Message>) {
        let finding = &self.mistake.finding;
        let tone = if praise.is_some() { Tone::Plain } else { Tone::Bad };
        self.stage = Stage::Told(Box::new(Explainer::new(finding.headline(), tone, finding.reasons())), praise);
    }

    pub(super) fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let asking = match &mut self.stage {
            Stage::Told(explainer, _) => return if explainer.update(input) { Next::Stay } else { Next::Ignored },
            Stage::Asking(asking) => asking,
        };
        match input.key() {
            Some(Key::Esc) if asking.judging.take().is_some() => {}
            _ if asking.judging.is_some() => return Next::Later,
            Some(Key::Char('!')) => self.tell(None),
            // Enter alone tells, so that nobody is stuck on a question.
            Some(Key::Enter) if asking.entry.aim().is_none() && !asking.entry.is_typing() => self.tell(None),
            _ => {
                let finding = self.mistake.finding.clone();
                return asking.entry.update(input, finding.position.size(), cx).apply(|point| {
                    asking.judging = Some(cx.workers.spawn(move |cancel| finding.judge_try(point, &cancel)));
                });
            }
        }
        Next::Stay
    }

    pub(super) fn poll(&mut self) {
        let Stage::Asking(asking) = &mut self.stage else { return };
        match Job::finished(&mut asking.judging) {
            Some(feedback) if feedback.judgement == Judgement::Correct => self.tell(Some(feedback.headline.text)),
            Some(feedback) => asking.last_try = Some(feedback),
            None => {}
        }
    }

    pub(super) fn show(&self, view: &mut View) {
        let Mistake { number, ref finding } = self.mistake;
        view.trail.push(Message::ReviewMove { number });
        view.doc.heading(finding.title());
        match &self.stage {
            Stage::Told(explainer, praise) => {
                let lesson = lesson_by_id(finding.lesson())
                    .map(|lesson| Message::ReviewLesson { title: Message::authored(&lesson.title).into() });
                view.doc.line(lesson, Tone::Quiet).toned(praise.clone(), Tone::Good);
                explainer.show(None, view);
            }
            Stage::Asking(asking) => {
                view.draw(&Scene::default().mark(&finding.played.point(), Mark::Wrong));
                view.doc.toned(finding.question(), Tone::Strong);
                if let Some(Feedback { judgement, headline, .. }) = &asking.last_try {
                    if !asking.entry.is_typing() {
                        view.draw(&headline.scene);
                    }
                    let tone = if *judgement == Judgement::Wrong { Tone::Bad } else { Tone::Plain };
                    view.doc.toned(&headline.text, tone).focus_last();
                }
                asking.entry.show(finding.colour(), view);
                if asking.judging.is_some() {
                    view.entry = Some(Message::GradingUnderWay);
                }
                view.key(Key::Enter, Message::KeyPlay).letter('!', Message::KeyShowAnswer);
            }
        }
    }
}
