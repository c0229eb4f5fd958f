//! The end of a sitting: how it went, and what to do next.

use super::rush::RushKind;
use super::sitting::{Order, Sitting, Tally};
use crate::activity::course;
use crate::activity::profile::Profile;
use crate::content::{Entry, Lesson};
use crate::message::Message;
use crate::progress::{self, Progress};

/// Something to do after a sitting.
pub(crate) enum Sequel {
    Missed(Vec<Entry>),
    Rush(RushKind),
    More(Box<Sitting>),
    Lesson {
        number: usize,
        lesson: &'static Lesson,
    },
    /// The name of the weakest theme.
    Weakest(String),
    Leave,
}

pub(crate) struct Summary {
    pub title: Message,
    pub headline: Message,
    pub facts: Message,
    /// The best first.
    pub sequels: Vec<Sequel>,
    pub is_of_rush: bool,
}

impl Sitting {
    /// Ends the sitting, and keeps the score of a rush.
    pub(crate) fn finish(mut self, Profile { progress, .. }: &mut Profile) -> Summary {
        self.close_current();
        let Tally { solved, missed, ratings } = std::mem::take(&mut self.tally);
        let (title, total, rush) = (self.title.clone(), solved + missed.len(), self.rush.map(|rush| rush.kind));
        let headline = match rush {
            Some(kind) => score_rush(kind, solved, progress),
            None if total == 0 => Message::SittingUnanswered,
            None => Message::SittingSolved { count: solved, total },
        };
        let stats = progress.stats(progress::now());
        let rating = ratings.map(|(start, end)| Message::SittingRating { start, end });
        let due = (stats.due_by_tomorrow > 0).then_some(Message::SittingDue { count: stats.due_by_tomorrow });

        let has_more = matches!(self.order, Order::Queue(_)) && self.served == self.length && total > 0;
        let sequels = [
            (!missed.is_empty()).then_some(Sequel::Missed(missed)),
            rush.map(Sequel::Rush).or_else(|| has_more.then(|| Sequel::More(Box::new(self)))),
            course::next_lesson(progress).map(|(number, lesson)| Sequel::Lesson { number, lesson }),
            stats.weakest_theme.map(Sequel::Weakest),
            Some(Sequel::Leave),
        ];
        let sequels = sequels.into_iter().flatten().collect();
        Summary { title, headline, facts: Message::from(rating).then(due), sequels, is_of_rush: rush.is_some() }
    }
}

fn score_rush(kind: RushKind, score: usize, progress: &mut Progress) -> Message {
    if score > 0 && progress.record_rush(kind.name(), u32::try_from(score).unwrap_or(u32::MAX)) {
        return Message::RushPersonalBest { score };
    }
    Message::RushOver { score, best: kind.best(progress).unwrap_or(0) }
}
