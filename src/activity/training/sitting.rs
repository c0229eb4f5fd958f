//! A run of puzzles, served one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use super::rush::Rush;
use crate::activity::exercise::{Exercise, FirstTry};
use crate::activity::profile::Profile;
use crate::content::Entry;
use crate::message::Message;
use crate::progress::{self, Candidate, Mode, Pick, Queue};
use crate::rules::symmetry::Symmetry;

/// Where the next puzzle comes from.
pub(super) enum Order {
    Queue(Queue),
    List(VecDeque<Pick>),
}

/// The first tries of a sitting.
#[derive(Default)]
pub(super) struct Tally {
    pub solved: usize,
    pub missed: Vec<Entry>,
    /// Before the first and after the last.
    pub ratings: Option<(u16, u16)>,
}

/// The puzzle in hand.
struct Current {
    exercise: Exercise,
    pick: Pick,
    is_bookmarked: bool,
    /// Whether a miss has been taken off the clock of a rush.
    is_penalised: bool,
}

/// What the clock of a rush makes of the puzzle in hand.
pub(crate) enum RushTurn {
    GoesOn,
    Solved,
    Missed(Message),
    TimeIsUp,
}

pub(crate) struct Sitting {
    pub title: Message,
    /// What to say as the sitting opens.
    pub notice: Option<Message>,
    entries: Vec<Entry>,
    pub(super) order: Order,
    /// How many puzzles it has, and how many have been served.
    pub(super) length: usize,
    pub(super) served: usize,
    current: Option<Current>,
    pub(super) tally: Tally,
    pub(super) rush: Option<Rush>,
}

impl Sitting {
    pub(super) fn new(title: Message, entries: Vec<Entry>, order: Order, length: usize) -> Self {
        let (length, tally) = (length.min(entries.len()), Tally::default());
        Self { title, notice: None, entries, order, length, served: 0, current: None, tally, rush: None }
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.current.as_ref().map(|current| &current.exercise)
    }

    pub(crate) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        self.current.as_mut().map(|current| &mut current.exercise)
    }

    /// Serves the next puzzle. False if the sitting is over.
    pub(crate) fn advance(&mut self, profile: &mut Profile) -> bool {
        self.close_current();
        let Some(pick) = self.pick(profile) else { return false };
        let entry = &self.entries[pick.index];
        let Some(puzzle) = entry.puzzle() else { return false };
        let (puzzle, mode) = match (pick.review, &self.rush) {
            (_, Some(_)) => (puzzle, Mode::Rush),
            (true, None) => (puzzle.turned(Symmetry::ALL[profile.rng.usize(1..Symmetry::ALL.len())]), Mode::Review),
            (false, None) => (puzzle, Mode::New),
        };
        let (exercise, is_bookmarked) =
            (Exercise::new(puzzle, entry.key.clone(), mode), profile.progress.is_bookmarked(&entry.key));
        self.current = Some(Current { exercise, pick, is_bookmarked, is_penalised: false });
        self.served += 1;
        true
    }

    /// Counts the puzzle in hand, if it has had its first try, and takes it away.
    pub(super) fn close_current(&mut self) {
        let Some(Current { exercise, pick, .. }) = self.current.take() else { return };
        let Some(FirstTry { correct, recorded }) = exercise.first_try() else { return };
        let tally = &mut self.tally;
        tally.solved += usize::from(correct);
        tally.missed.extend((!correct).then(|| self.entries[pick.index].clone()));
        let before = tally.ratings.map_or(recorded.rating_before, |(before, _)| before);
        tally.ratings = Some((before, recorded.rating_after));
    }

    fn pick(&mut self, profile: &Profile) -> Option<Pick> {
        match &mut self.order {
            _ if self.served == self.length => None,
            Order::List(picks) => picks.pop_front(),
            Order::Queue(queue) => {
                let candidates: Vec<_> = self.entries.iter().map(candidate).collect();
                queue.pick(&profile.progress.learner(), &candidates, progress::now())
            }
        }
    }

    pub(crate) const fn allows_skipping(&self) -> bool {
        self.rush.is_none()
    }

    pub(crate) fn is_bookmarked(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.is_bookmarked)
    }

    pub(crate) fn toggle_bookmark(&mut self, profile: &mut Profile) {
        if let Some(current) = &mut self.current {
            current.is_bookmarked = profile.progress.toggle_bookmark(current.exercise.key());
        }
    }

    /// To be called after every verdict, and when [`Self::until_next_second`] has passed.
    pub(crate) fn keep_time(&mut self) -> RushTurn {
        let Some((rush, current)) = self.rush.as_mut().zip(self.current.as_mut()) else { return RushTurn::GoesOn };
        match current.exercise.first_try().map(|first_try| first_try.correct) {
            _ if rush.is_over() => RushTurn::TimeIsUp,
            Some(true) => RushTurn::Solved,
            Some(false) if !std::mem::replace(&mut current.is_penalised, true) => RushTurn::Missed(rush.penalise()),
            _ => RushTurn::GoesOn,
        }
    }

    pub(crate) fn until_next_second(&self) -> Option<Duration> {
        self.rush.as_ref().map(Rush::until_next_second)
    }

    /// The kind of puzzle in hand.
    pub(crate) fn subject(&self) -> Message {
        let Some(Current { pick, is_bookmarked, .. }) = self.current else { return Message::Nothing };
        let title = self.entries[pick.index].task.title();
        let title = if pick.review { Message::SittingReview { title: title.into() } } else { title };
        if is_bookmarked { Message::SittingBookmarked { title: title.into() } } else { title }
    }

    /// How far the sitting has come.
    pub(crate) fn status(&self) -> Message {
        let count = Message::NumberOfTotal { number: self.served, total: self.length };
        self.rush.map_or(count, |rush| rush.status(self.tally.solved))
    }

    /// What the verdict in hand did to the rating.
    pub(crate) fn rating_news(&self) -> Option<Message> {
        let Current { exercise, pick, .. } = self.current.as_ref().filter(|current| current.exercise.is_judged())?;
        let recorded = exercise.first_try()?.recorded;
        let rating = recorded.rating_after;
        if exercise.is_retry() {
            return Some(Message::RatingByFirstTry { rating });
        }
        let change = format!("{:+}", i32::from(rating) - i32::from(recorded.rating_before));
        Some(
            Message::RatingChanged { rating, change }
                .then(Message::RatingOfPuzzle { rating: self.entries[pick.index].rating }),
        )
    }
}

fn candidate(entry: &Entry) -> Candidate<'_> {
    Candidate { key: &entry.key, task: entry.task.name(), themes: &entry.themes, rating: entry.rating }
}
