//! The end of a sitting: how it went, and what to do next.

use super::rush::RushKind;
use super::sitting::{Order, Purpose, Sitting, Tally};
use crate::activity::chapter::{Chapter, PASS_MARK};
use crate::activity::course;
use crate::activity::profile::Profile;
use crate::content::{Entry, Lesson};
use crate::message::Message;
use crate::progress::{Milestone, Progress};

/// Something to do after a sitting.
pub(crate) enum Sequel {
    Missed(Vec<Entry>),
    ChapterGame(Chapter),
    FoulTrainer,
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
    pub(crate) fn finish(mut self, profile: &mut Profile) -> Summary {
        let Tally { solved, unaided, missed, rating } = self.take_tally(profile);
        let (now, progress) = (profile.now(), &mut profile.progress);
        let (title, total, rush) = (self.title.clone(), solved + missed.len(), self.rush.map(|rush| rush.kind));
        let tested = if let Purpose::Test(chapter) = &self.purpose { Some(chapter.clone()) } else { None };
        let passed = tested.clone().filter(|_| unaided >= PASS_MARK);
        let headline = match (&self.order, rush, &passed) {
            (Order::Placement(placement), ..) => placement.verdict(),
            (_, Some(kind), _) => score_rush(kind, solved, progress),
            (_, _, Some(chapter)) => {
                progress.reach(&Milestone::TestPassed(chapter.id()), now);
                Message::TestPassed { count: unaided, total: self.length }
            }
            _ if tested.is_some() => Message::TestFailed { count: unaided, total: self.length, number: PASS_MARK },
            _ if total == 0 => Message::SittingUnanswered,
            _ => Message::SittingSolved { count: solved, total },
        };
        let stats = progress.stats(now);
        let rating = rating.filter(|_| rush.is_none()).map(|start| match stats.rating_range {
            Some((lowest, highest)) => Message::RatingSoFar { lowest, highest },
            None => Message::SittingRating { start, end: stats.rating },
        });

        let is_placement = matches!(self.order, Order::Placement(_));
        let has_more = matches!(self.order, Order::Queue(_)) && self.served == self.length && total > 0;
        let sequels = [
            passed.map(Sequel::ChapterGame),
            (!missed.is_empty() && !is_placement).then_some(Sequel::Missed(missed)),
            rush.map(Sequel::Rush).or_else(|| has_more.then(|| Sequel::More(Box::new(self)))),
            course::next_lesson(progress).map(|(number, lesson)| Sequel::Lesson { number, lesson }),
            is_placement.then_some(Sequel::FoulTrainer),
            stats.weakest_theme.filter(|_| !is_placement).map(Sequel::Weakest),
            Some(Sequel::Leave),
        ];
        let sequels = sequels.into_iter().flatten().collect();
        Summary { title, headline, facts: rating.into(), sequels, is_of_rush: rush.is_some() }
    }
}

fn score_rush(kind: RushKind, score: usize, progress: &mut Progress) -> Message {
    if score > 0 && progress.record_rush(kind.name(), u32::try_from(score).unwrap_or(u32::MAX)) {
        return Message::RushPersonalBest { score };
    }
    Message::RushOver { score, best: kind.best(progress).unwrap_or(0) }
}
