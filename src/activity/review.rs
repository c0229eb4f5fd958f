//! The review of a game, which deepens while it is read, and the way from its mistakes to puzzles.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::course;
use super::cycle::cycle;
use super::profile::Profile;
use crate::content::write;
use crate::formats::Record;
use crate::formats::record::{NodeId, Origin};
use crate::message::Message;
use crate::rules::{Colour, Game, Ruleset};
use crate::search::Cancel;
use crate::tutor::Puzzle;
use crate::tutor::review::{Finding, Mistake, Review, Reviewer, Sight};

/// A finding, and the puzzle that it gives, if it gives one.
type Practice = (Finding, Option<Puzzle>);

/// One search's worth of a review, for [`GameReview::take`].
pub(crate) enum Instalment {
    Deeper(Box<Reviewer>, Box<Review>),
    Puzzles(Vec<Practice>),
}

pub(crate) type Search = Box<dyn FnOnce(Cancel) -> Instalment + Send>;

pub(crate) struct GameReview {
    pub game: Game,
    /// The colour that the learner had against the computer.
    pub learner: Option<Colour>,
    /// The line of a record that the game is, where it can be judged under other rules.
    source: Option<(Rc<Record>, NodeId)>,
    pub are_rules_assumed: bool,
    /// `None` until the first search is done.
    pub review: Option<Review>,
    /// It is away while it searches.
    reviewer: Option<Box<Reviewer>>,
    sight: Sight,
    practice: Vec<Practice>,
    /// The move numbers of the mistakes that are in the queue.
    queued: BTreeSet<usize>,
}

impl GameReview {
    pub(crate) fn new(game: Game, learner: Option<Colour>) -> Self {
        let (sight, practice, queued) = Default::default();
        let reviewer = Some(Box::new(Reviewer::new(game.clone())));
        Self { game, learner, source: None, are_rules_assumed: false, review: None, reviewer, sight, practice, queued }
    }

    /// Reviews the line to a node.
    pub(crate) fn of_record(record: Rc<Record>, end: NodeId) -> Self {
        let game = record.played_game(end, record.rules());
        let are_rules_assumed = record.rules_origin() == Origin::Assumed;
        Self { source: Some((record, end)), are_rules_assumed, ..Self::new(game, None) }
    }

    /// The same moves under the next ruleset, if they come from a record.
    pub(crate) fn under_other_rules(&self) -> Option<Self> {
        let (record, end) = self.source.clone()?;
        let game = record.played_game(end, cycle(&Ruleset::ALL, &self.game.start().rules(), true));
        Some(Self { source: Some((record, end)), ..Self::new(game, None) })
    }

    pub(crate) const fn can_change_rules(&self) -> bool {
        self.source.is_some()
    }

    /// The next search, if any is left: puzzles for the mistakes that are known, or else a deeper look.
    pub(crate) fn next_search(&mut self, progress: impl FnMut(f32) + Send + 'static) -> Option<Search> {
        let findings = self.mistakes().iter().map(|mistake| &mistake.finding);
        let untried: Vec<_> = findings.filter(|finding| self.practice_of(finding).is_none()).cloned().collect();
        if !untried.is_empty() {
            let practise = |finding: Finding, cancel: &Cancel| (finding.clone(), finding.puzzle(cancel));
            return Some(Box::new(move |cancel| {
                Instalment::Puzzles(untried.into_iter().map(|finding| practise(finding, &cancel)).collect())
            }));
        }
        let mut reviewer = self.reviewer.take()?;
        Some(Box::new(move |cancel| {
            let review = reviewer.deepen(&cancel, progress);
            Instalment::Deeper(reviewer, Box::new(review))
        }))
    }

    pub(crate) fn take(&mut self, instalment: Instalment, profile: &Profile) {
        self.sight = Sight {
            lessons: course::known_lessons(&profile.progress).iter().map(|lesson| lesson.id.clone()).collect(),
        };
        match instalment {
            Instalment::Deeper(reviewer, review) => {
                self.reviewer = (review.depth < profile.review_depth).then_some(reviewer);
                self.review = Some(*review);
            }
            Instalment::Puzzles(practice) => self.practice.extend(practice),
        }
    }

    pub(crate) fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], |review| &review.mistakes)
    }

    fn is_own(&self, mistake: &Mistake) -> bool {
        self.learner.is_none_or(|learner| learner == mistake.finding.colour())
    }

    /// The mistakes to list first, the leading one at their head, and those that are kept behind them: the
    /// opponent's, and the ones that lie deeper than the learner's lessons.
    pub(crate) fn by_sight(&self) -> (Vec<&Mistake>, Vec<&Mistake>) {
        let leading = self.review.as_ref().and_then(|review| self.sight.leading(review, self.learner));
        let is_in_front =
            |mistake: &&Mistake| self.is_own(mistake) && (leading.is_none() || self.sight.reaches(&mistake.finding));
        let (mut front, behind): (Vec<_>, Vec<_>) = self.mistakes().iter().partition(is_in_front);
        let head = leading.or(self.review.as_ref().and_then(Review::losing_move));
        front.sort_by_key(|&mistake| Some(mistake) != head);
        (front, behind)
    }

    fn practice_of(&self, finding: &Finding) -> Option<&Option<Puzzle>> {
        self.practice.iter().find(|(known, _)| known == finding).map(|(_, puzzle)| puzzle)
    }

    pub(crate) fn is_queued(&self, mistake: &Mistake) -> bool {
        self.queued.contains(&mistake.number)
    }

    /// Whether a puzzle has been made of it that is not queued yet.
    pub(crate) fn can_queue(&self, mistake: &Mistake) -> bool {
        self.practice_of(&mistake.finding).is_some_and(Option::is_some) && !self.is_queued(mistake)
    }

    /// The learner's mistakes, or both sides', that can be queued.
    pub(crate) fn unqueued(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes().iter().filter(|mistake| self.is_own(mistake) && self.can_queue(mistake))
    }

    /// Adds their puzzles to tomorrow's training, and says what came of it.
    pub(crate) fn queue(&mut self, mistakes: &[Mistake], profile: &mut Profile) -> Message {
        let mut count = 0;
        for Mistake { number, finding } in mistakes {
            let Some(Some(puzzle)) = self.practice_of(finding) else { continue };
            let text = write::pack("", std::slice::from_ref(puzzle));
            count += usize::from(profile.progress.add_own_puzzle(&puzzle.id, &text, profile.now()));
            self.queued.insert(*number);
        }
        if count == 0 { Message::QueueHasIt } else { Message::QueueAdded { count } }
    }
}
