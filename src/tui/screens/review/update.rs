//! The keys of the review screen, and the jobs that it waits for.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::state::ReviewScreen;
use crate::activity::course::lesson_by_id;
use crate::activity::game::Match;
use crate::activity::review::prove;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Response, Screen, View};
use crate::tutor::review::review;

impl ReviewScreen {
    /// The keys that work in the list and inside a mistake alike.
    fn update_commands(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
        match key {
            Key::Char('l') => return Some(Next::open(Route::lesson(lesson_by_id(self.current()?.finding.lesson())?))),
            Key::Char('p') => {
                let game = Some(self.subject.game.up_to(self.shown)).filter(|game| game.outcome().is_none())?;
                return Some(Next::open(Match::play_on(&game, game.position().to_move(), &mut cx.profile)));
            }
            Key::Char('a') => self.proving = Some(cx.workers.spawn(prove(vec![self.current()?.clone()]))),
            Key::Char('m') if self.subject.unqueued().next().is_some() => {
                self.proving = Some(cx.workers.spawn(prove(self.subject.unqueued().cloned().collect())));
            }
            Key::Char('c') if self.subject.review.as_ref().is_some_and(|review| !review.is_complete) => {
                (self.subject.review, self.reading) = (None, None);
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn update_list(&mut self, input: &Input) -> Next {
        match input.key() {
            Some(Key::Left) => self.step_to(self.shown.saturating_sub(1)),
            Some(Key::Right) => self.step_to(self.shown + 1),
            Some(Key::Home) => self.step_to(0),
            Some(Key::End) => self.step_to(usize::MAX),
            Some(Key::PageUp | Key::PageDown) => return Next::Ignored,
            _ => match self.menu.choose(input, self.subject.mistakes().len()) {
                Response::Chosen(index) => self.read(index),
                Response::Absorbed => self.select(self.menu.selected),
                Response::Ignored => return Next::Ignored,
            },
        }
        Next::Stay
    }

    fn update_findings(&mut self, input: &Input) -> Next {
        let Some(explainer) = &mut self.reading else { return self.update_list(input) };
        match input.key() {
            _ if explainer.update(input) => {}
            Some(Key::Enter) if !self.is_on_last_mistake() => self.read(self.menu.selected + 1),
            Some(Key::Enter | Key::Esc) => self.reading = None,
            _ => return Next::Ignored,
        }
        Next::Stay
    }

    fn start_review(&mut self, cx: &Context) {
        self.moves_done = Arc::default();
        let (game, moves_done, wake) = (self.subject.game.clone(), self.moves_done.clone(), cx.workers.waker.clone());
        self.reviewing = Some(cx.workers.spawn(move |cancel| {
            review(&game, &cancel, |done| {
                moves_done.store(done, Ordering::Relaxed);
                wake();
            })
        }));
    }
}

impl Screen for ReviewScreen {
    fn view(&self, cx: &Context) -> View {
        self.show(cx.profile.settings)
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        match (input.key(), &self.reviewing) {
            (Some(Key::Esc), _) if self.proving.is_some() => self.proving = None,
            _ if self.proving.is_some() => return Next::Later,
            (Some(Key::Char('r')), _) if let Some(subject) = self.subject.under_other_rules() => {
                *self = Self::new(subject)
            }
            (Some(Key::Esc), Some(job)) if !job.is_hurried() => job.hurry(),
            (_, Some(_)) => return Next::Ignored,
            (key, None) => {
                return key
                    .and_then(|key| self.update_commands(key, cx))
                    .unwrap_or_else(|| self.update_findings(input));
            }
        }
        Next::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        if let Some(review) = Job::finished(&mut self.reviewing) {
            (self.subject.review, self.shown) = (Some(review), self.subject.game.moves().len());
            self.select(self.subject.leading_mistake());
        }
        if let Some(puzzles) = Job::finished(&mut self.proving) {
            let news = self.subject.queue(&puzzles, &mut cx.profile);
            cx.notify(news);
        }
        if self.subject.review.is_none() && self.reviewing.is_none() {
            self.start_review(cx);
        }
        Next::Stay
    }
}
