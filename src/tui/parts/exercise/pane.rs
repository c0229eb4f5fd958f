//! Turns keys and clicks into what an exercise takes.

use crate::activity::exercise::{Ending, Exercise, Judged, Reply, Request};
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::screen::{Next, Response};
use crate::tui::theme::Tone;
use crate::tutor::{Answer, Choice, Form};

/// The key for the answer that there is nothing to mark.
pub(super) const NO_POINT: char = '0';

/// What the screen holds of one try. Each exercise needs a new one.
#[derive(Default)]
pub(in crate::tui) struct ExercisePane {
    pub(super) entry: PointEntry,
    /// `None` until the arrows are used, so that a stray Enter picks nothing.
    pub(super) menu: Option<Menu>,
    /// The verdict, or the loss that follows the last answer.
    pub(super) explainer: Option<Explainer>,
    pub(super) job: Option<Job<Reply>>,
    survey: Option<Job<Option<Message>>>,
    is_surveyed: bool,
}

impl ExercisePane {
    /// Whether Enter now means "go on".
    pub(in crate::tui) const fn is_settled(&self, exercise: &Exercise) -> bool {
        exercise.is_judged() && self.job.is_none()
    }

    pub(in crate::tui) fn update(&mut self, exercise: &mut Exercise, input: &Input, cx: &mut Context) -> Next {
        match input.key() {
            Some(Key::Esc) if self.job.take().is_some() => Next::Stay,
            _ if self.job.is_some() => Next::Later,
            Some(Key::Char('!')) if exercise.gives_solution() => self.request(exercise, Request::Solution, cx),
            _ if exercise.is_judged() => self.update_judged(exercise, input, cx),
            _ if !exercise.now().defences.is_empty() => {
                let point = self.entry.update(input, exercise.game().position().size(), cx);
                point.apply(|point| {
                    cx.unless_refused(exercise.defend(point));
                })
            }
            _ if exercise.now().setback.is_some() && self.step_through_setback(input) => Next::Stay,
            Some(Key::Tab) if exercise.gives_hints() && exercise.now().hints.is_empty() => {
                self.request(exercise, Request::Hints, cx)
            }
            Some(Key::Tab) if exercise.gives_hints() => {
                exercise.next_hint();
                Next::Stay
            }
            _ => {
                self.read_answer(exercise, input, cx).then(|answer| self.request(exercise, Request::Grade(answer), cx))
            }
        }
    }

    /// The arrows go through the loss until the learner starts on another answer, with the up or the down arrow too.
    fn step_through_setback(&mut self, input: &Input) -> bool {
        if matches!(input.key(), Some(Key::Up | Key::Down | Key::Char('a'..='t'))) {
            self.explainer = None;
        }
        self.explainer.as_mut().is_some_and(|explainer| explainer.update(input))
    }

    fn request(&mut self, exercise: &Exercise, request: Request, cx: &Context) -> Next {
        self.job = Some(cx.workers.spawn(exercise.work(request)));
        Next::Stay
    }

    fn read_answer(&mut self, exercise: &mut Exercise, input: &Input, cx: &mut Context) -> Response<Answer> {
        let form = exercise.puzzle().question.form();
        if let Form::Choose(_) = form {
            return self.read_choice(exercise.puzzle().choices(), input, cx).map(Answer::Choice);
        }
        let may_be_none = exercise.puzzle().question.task.may_have_no_point();
        let is_blank = exercise.now().marks.is_empty() && !self.entry.is_typing();
        if may_be_none && is_blank && input.key() == Some(Key::Char(NO_POINT)) {
            return Response::Chosen(Answer::Marks(Vec::new()));
        }
        if form == Form::Mark && input.key() == Some(Key::Enter) && !self.entry.is_typing() {
            if exercise.now().marks.is_empty() {
                return Response::refusal(
                    if may_be_none { Message::MarkOrSayNone } else { Message::MarkAPointFirst },
                    cx,
                );
            }
            return Response::Chosen(Answer::Marks(exercise.now().marks.clone()));
        }
        self.entry.update(input, exercise.game().position().size(), cx).and_then(|point| {
            match exercise.game().position().check_vacant(point) {
                Err(refusal) => Response::refusal(refusal.into(), cx),
                Ok(()) if form == Form::Mark => {
                    exercise.toggle_mark(point);
                    Response::Absorbed
                }
                Ok(()) => Response::Chosen(Answer::Move(point)),
            }
        })
    }

    fn read_choice(&mut self, choices: &[Choice], input: &Input, cx: &mut Context) -> Response<Choice> {
        let index = match (input.choice(choices.len()), &mut self.menu, input.key()) {
            (Some(index), ..) => Response::Chosen(index),
            (None, Some(menu), Some(Key::Up | Key::Down | Key::Enter)) => menu.choose(input, choices.len()),
            (None, None, Some(Key::Up | Key::Down)) => {
                self.menu = Some(Menu::default());
                Response::Absorbed
            }
            (None, None, Some(Key::Enter)) => Response::refusal(Message::ChooseFirst, cx),
            _ => Response::Ignored,
        };
        index.map(|index| choices[index])
    }

    fn update_judged(&mut self, exercise: &mut Exercise, input: &Input, cx: &mut Context) -> Next {
        match input.key() {
            _ if self.explainer.as_mut().is_some_and(|explainer| explainer.update(input)) => Next::Stay,
            Some(Key::Char('r')) => {
                exercise.retry();
                *self = Self::default();
                Next::Stay
            }
            Some(Key::Char('d')) if exercise.gives_other_defences() => {
                self.request(exercise, Request::OtherDefences, cx)
            }
            Some(Key::Char('p')) => Next::open(exercise.play_on(&mut cx.profile)),
            key if exercise.awaits_correction()
                && (matches!(key, Some(Key::Char('a'..='t'))) || matches!(input, Input::Click(_))) =>
            {
                exercise.correct();
                self.explainer = None;
                self.update(exercise, input, cx)
            }
            _ => Next::Ignored,
        }
    }

    pub(in crate::tui) fn poll(&mut self, exercise: &mut Exercise, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_surveyed, true) {
            self.survey = exercise.survey().map(|search| cx.workers.spawn(search));
        }
        if let Some(caveat) = Job::finished(&mut self.survey) {
            exercise.caveat = caveat;
        }
        let Some(reply) = Job::finished(&mut self.job) else { return };
        if let Err(refusal) = exercise.take(reply, &mut cx.profile) {
            return cx.notify(refusal);
        }
        let setback = exercise.now().setback.as_ref().map(|feedback| Explainer::of_feedback(feedback, Tone::Bad));
        let verdict = exercise.now().judged.as_ref().map(|Judged { ending, feedback, .. }| {
            let tone = match ending {
                Ending::Solved => Tone::Good,
                Ending::Failed => Tone::Bad,
                Ending::Shown => Tone::Strong,
            };
            Explainer::of_feedback(feedback, tone)
        });
        let is_move = matches!(exercise.puzzle().question.form(), Form::Move | Form::PlayOut);
        self.explainer = verdict.or(setback).map(|explainer| if is_move { explainer.on_move() } else { explainer });
    }
}
