//! The keys of the review screen, and the searches that deepen it.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::state::{Open, ReviewScreen};
use crate::activity::course::lesson_by_id;
use crate::activity::game::Match;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::menu::Menu;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Response, Screen, View};

impl ReviewScreen {
    /// The keys that work in the list and inside a mistake alike.
    fn update_commands(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
        let to_queue: Vec<_> = match key {
            Key::Char('l') => return Some(Next::open(Route::lesson(lesson_by_id(self.current()?.finding.lesson())?))),
            Key::Char('p') => {
                let game = Some(self.subject.game.up_to(self.shown)).filter(|game| game.outcome().is_none())?;
                return Some(Next::open(Match::play_on(&game, game.position().to_move(), &mut cx.profile)));
            }
            Key::Char('r') => {
                *self = Self::new(self.subject.under_other_rules()?);
                return Some(Next::Stay);
            }
            Key::Char('a') => {
                self.current().filter(|mistake| self.subject.can_queue(mistake)).into_iter().cloned().collect()
            }
            Key::Char('m') => self.subject.unqueued().cloned().collect(),
            _ => return None,
        };
        if to_queue.is_empty() {
            return None;
        }
        let news = self.subject.queue(&to_queue, &mut cx.profile);
        cx.notify(news);
        Some(Next::Stay)
    }

    fn update_list(&mut self, input: &Input) -> Next {
        let (items, mut menu) = (self.items(), Menu::at(self.selected_index()));
        match input.key() {
            Some(Key::Left) => self.step_to(self.shown.saturating_sub(1)),
            Some(Key::Right) => self.step_to(self.shown + 1),
            Some(Key::Home) => self.step_to(0),
            Some(Key::End) => self.step_to(usize::MAX),
            Some(Key::PageUp | Key::PageDown) => return Next::Ignored,
            _ if items.is_empty() => return Next::Ignored,
            _ => match menu.choose(input, items.len()) {
                Response::Chosen(index) => self.open_item(items[index]),
                Response::Absorbed => self.select(items[menu.selected]),
                Response::Ignored => return Next::Ignored,
            },
        }
        Next::Stay
    }

    /// What the open item makes of the input.
    fn update_open(&mut self, input: &Input, cx: &mut Context) -> Next {
        match &mut self.open {
            Some(Open::Mistake(reading)) => reading.update(input, cx),
            Some(Open::FinalWin(explainer)) => {
                if explainer.update(input) {
                    Next::Stay
                } else {
                    Next::Ignored
                }
            }
            None => Next::Ignored,
        }
    }

    fn search_on(&mut self, cx: &Context) {
        let (percent_done, wake) = (Arc::clone(&self.percent_done), cx.workers.waker.clone());
        let is_awaited = self.subject.review.is_none();
        let progress = move |share: f32| {
            if is_awaited {
                percent_done.store((share * 100.0) as usize, Ordering::Relaxed);
                wake();
            }
        };
        self.searching = self.subject.next_search(progress).map(|search| cx.workers.spawn(search));
    }
}

impl Screen for ReviewScreen {
    fn view(&self, cx: &Context) -> View {
        self.show(cx.profile.settings)
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let next = self.update_open(input, cx);
        if !matches!(next, Next::Ignored) {
            return next;
        }
        if let Some(next) = input.key().and_then(|key| self.update_commands(key, cx)) {
            return next;
        }
        match (input.key(), self.following()) {
            _ if self.open.is_none() => return self.update_list(input),
            (Some(Key::Enter), Some(item)) => self.open_item(item),
            (Some(Key::Enter | Key::Esc), _) => self.open = None,
            _ => return Next::Ignored,
        }
        Next::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        if let Some(instalment) = Job::finished(&mut self.searching) {
            self.subject.take(instalment, &cx.profile);
            if let Some(&head) = self.items().first().filter(|_| self.selected.is_none()) {
                self.show_item(head);
            }
        }
        if let Some(Open::Mistake(reading)) = &mut self.open {
            reading.poll();
            if reading.is_told() {
                self.told.insert(reading.mistake.number);
            }
        }
        if self.searching.is_none() {
            self.search_on(cx);
        }
        Next::Stay
    }
}
