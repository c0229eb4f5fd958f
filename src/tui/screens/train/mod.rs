//! A sitting of puzzles: today's queue, a drill, a list or a rush.

mod plans;
mod rush;
mod summary;

use std::collections::VecDeque;
use std::time::Duration;

use crate::content::Entry;
use crate::progress::{self, Candidate, Mode, Pick, Queue};
use crate::rules::symmetry::Symmetry;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::parts::exercise::Exercise;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;
pub(super) use plans::stocked;
use rush::Rush;
pub(super) use rush::RushKind;
use summary::{Summary, Tally};

/// Where the next puzzle comes from.
enum Order {
    Queue(Queue),
    List(VecDeque<Pick>),
}

pub(in crate::tui) struct Trainer {
    title: String,
    entries: Vec<Entry>,
    order: Order,
    /// The puzzles in one sitting.
    length: usize,
    /// The puzzle on screen, and how it was picked.
    current: Option<(Exercise, Pick)>,
    served: usize,
    is_bookmarked: bool,
    tally: Tally,
    rush: Option<Rush>,
}

impl Trainer {
    fn new(title: impl Into<String>, entries: Vec<Entry>, order: Order, length: usize) -> Self {
        let length = length.min(entries.len());
        let (title, tally) = (title.into(), Tally::default());
        Self { title, entries, order, length, current: None, served: 0, is_bookmarked: false, tally, rush: None }
    }

    /// Counts the puzzle on screen, if it has had its first try, and takes it away.
    fn close_current(&mut self) {
        if let Some((Some(first_try), pick)) = self.current.take().map(|(exercise, pick)| (exercise.first_try, pick)) {
            self.tally.add(&self.entries[pick.index], first_try);
        }
    }

    fn pick(&mut self, cx: &Context) -> Option<Pick> {
        match &mut self.order {
            _ if self.served == self.length => None,
            Order::List(picks) => picks.pop_front(),
            Order::Queue(queue) => {
                let candidates: Vec<_> = self
                    .entries
                    .iter()
                    .map(|Entry { key, task, themes, rating, .. }| Candidate {
                        key,
                        task: task.name(),
                        themes,
                        rating: *rating,
                    })
                    .collect();
                queue.pick(&cx.progress.learner(), &candidates, progress::now())
            }
        }
    }

    /// Serves the next puzzle, or ends the sitting.
    fn advance(&mut self, cx: &mut Context) -> Next {
        self.close_current();
        let Some((pick, puzzle)) = self.pick(cx).and_then(|pick| Some((pick, self.entries[pick.index].puzzle()?)))
        else {
            return self.finish(cx);
        };
        let key = self.entries[pick.index].key.clone();
        let (puzzle, mode) = match (pick.review, &self.rush) {
            (_, Some(_)) => (puzzle, Mode::Rush),
            (true, None) => (puzzle.turned(Symmetry::ALL[cx.rng.usize(1..Symmetry::ALL.len())]), Mode::Review),
            (false, None) => (puzzle, Mode::New),
        };
        self.is_bookmarked = cx.progress.is_bookmarked(&key);
        self.current = Some((Exercise::new(puzzle, key, mode), pick));
        self.served += 1;
        Next::Stay
    }

    fn finish(&mut self, cx: &mut Context) -> Next {
        self.close_current();
        let finished = std::mem::replace(self, Self::in_order("", Vec::new()));
        Next::replace(Summary::new(finished, cx))
    }
}

impl Screen for Trainer {
    fn view(&self, _: &Context) -> View {
        let Some((exercise, pick)) = &self.current else { return View::default() };
        let entry = &self.entries[pick.index];
        let kind = if pick.review { format!("Review: {}", entry.task.title()) } else { entry.task.title().to_owned() };
        let mut view = View::titled([self.title.clone(), kind + if self.is_bookmarked { " ★" } else { "" }]);
        view.status.push(
            self.rush
                .as_ref()
                .map_or_else(|| format!("{} of {}", self.served, self.length), |rush| rush.status(self.tally.solved)),
        );
        exercise.show("", &crate::tutor::Scene::default(), "next", &mut view);
        if let Some(first_try) = exercise.first_try.filter(|_| exercise.is_judged()) {
            let recorded = first_try.recorded;
            let change = i32::from(recorded.rating_after) - i32::from(recorded.rating_before);
            let facts = if exercise.is_retry() {
                format!("Your rating, {}, goes by the first try.", recorded.rating_after)
            } else {
                format!("Your rating: {} ({change:+}). Puzzle: {}.", recorded.rating_after, entry.rating)
            };
            view.doc.toned(facts, Tone::Quiet);
        }
        view.letter('*', if self.is_bookmarked { "remove bookmark" } else { "bookmark" });
        if self.rush.is_none() && !exercise.is_judged() {
            view.letter('>', "skip");
        }
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let Some((exercise, _)) = &mut self.current else { return Next::Later };
        match input.key() {
            Some(Key::Enter) if exercise.is_settled() => return self.advance(cx),
            Some(Key::Char('>')) if self.rush.is_none() => return self.advance(cx),
            Some(Key::Char('*')) => self.is_bookmarked = cx.progress.toggle_bookmark(exercise.key()),
            _ => return exercise.update(input, cx),
        }
        Next::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        let Some((exercise, _)) = &mut self.current else { return self.advance(cx) };
        let had_tried = exercise.first_try.is_some();
        exercise.poll(cx);
        let verdict = exercise.first_try.filter(|_| !had_tried).map(|first_try| first_try.correct);
        let Some(rush) = &mut self.rush else { return Next::Stay };
        match verdict {
            _ if rush.is_over() => return self.finish(cx),
            Some(true) => {
                cx.notify("Correct.");
                return self.advance(cx);
            }
            Some(false) => cx.notify(rush.penalise()),
            None => {}
        }
        Next::Stay
    }

    fn tick(&self) -> Option<Duration> {
        self.rush.as_ref().map(Rush::until_next_second)
    }
}
