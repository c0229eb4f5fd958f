//! The review of a game, and the way from its mistakes to puzzles.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cycle::cycle;
use super::profile::Profile;
use crate::content::write;
use crate::formats::Record;
use crate::formats::record::{NodeId, Origin};
use crate::message::Message;
use crate::progress;
use crate::rules::{Colour, Game, Ruleset};
use crate::search::Cancel;
use crate::tutor::review::{Mistake, MistakeKind, Review};
use crate::tutor::{Puzzle, grading_solver};

/// Puzzles, each with the number of the move that it was made from.
pub(crate) type Proved = Vec<(usize, Puzzle)>;

pub(crate) struct GameReview {
    pub game: Game,
    /// The colour that the learner had against the computer.
    pub learner: Option<Colour>,
    /// The line of a record that the game is, where it can be judged under other rules.
    source: Option<(Rc<Record>, NodeId)>,
    pub are_rules_assumed: bool,
    /// `None` until the search is done.
    pub review: Option<Review>,
    /// The move numbers of the mistakes that are in the queue.
    queued: BTreeSet<usize>,
}

impl GameReview {
    pub(crate) const fn new(game: Game, learner: Option<Colour>) -> Self {
        Self { game, learner, source: None, are_rules_assumed: false, review: None, queued: BTreeSet::new() }
    }

    /// Reviews the line to a node.
    pub(crate) fn of_record(record: Rc<Record>, end: NodeId) -> Self {
        let (game, are_rules_assumed) = (record.game_to(end, record.rules()), record.rules_origin() == Origin::Assumed);
        Self { source: Some((record, end)), are_rules_assumed, ..Self::new(game, None) }
    }

    /// The same moves under the next ruleset, if they come from a record.
    pub(crate) fn under_other_rules(&self) -> Option<Self> {
        let (record, end) = self.source.clone()?;
        let game = record.game_to(end, cycle(&Ruleset::ALL, &self.game.start().rules(), true));
        Some(Self { source: Some((record, end)), ..Self::new(game, None) })
    }

    pub(crate) const fn can_change_rules(&self) -> bool {
        self.source.is_some()
    }

    pub(crate) fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], |review| &review.mistakes)
    }

    fn is_own(&self, mistake: &Mistake) -> bool {
        self.learner.is_none_or(|learner| learner == mistake.finding.colour())
    }

    /// The index of the mistake to start on: the one that lost the game, unless that was not the learner's.
    pub(crate) fn leading_mistake(&self) -> usize {
        let losing = self.review.as_ref().and_then(Review::losing_move).filter(|mistake| self.is_own(mistake));
        let leads = |mistake: &Mistake| losing.map_or_else(|| self.is_own(mistake), |losing| losing == mistake);
        self.mistakes().iter().position(leads).unwrap_or(0)
    }

    pub(crate) fn is_queued(&self, mistake: &Mistake) -> bool {
        self.queued.contains(&mistake.number)
    }

    pub(crate) fn can_queue(&self, mistake: &Mistake) -> bool {
        mistake.finding.kind != MistakeKind::WeakMove && !self.is_queued(mistake)
    }

    /// The learner's mistakes, or both sides', that may give a puzzle and are not queued yet.
    pub(crate) fn unqueued(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes().iter().filter(|mistake| self.is_own(mistake) && self.can_queue(mistake))
    }

    /// Adds puzzles to tomorrow's training, and says what came of it.
    pub(crate) fn queue(&mut self, puzzles: &Proved, profile: &mut Profile) -> Message {
        let mut count = 0;
        for (number, puzzle) in puzzles {
            let text = write::pack("", std::slice::from_ref(puzzle));
            count += usize::from(profile.progress.add_own_puzzle(&puzzle.id, &text, progress::now()));
            self.queued.insert(*number);
        }
        match (puzzles.len(), count) {
            (0, _) => Message::QueueNoPuzzle,
            (_, 0) => Message::QueueHasIt,
            _ => Message::QueueAdded { count },
        }
    }
}

/// The search that makes puzzles of mistakes.
pub(crate) fn prove(mistakes: Vec<Mistake>) -> impl FnOnce(Cancel) -> Proved + Send {
    move |cancel| {
        let solver = &mut grading_solver(cancel);
        mistakes.iter().filter_map(|mistake| Some((mistake.number, mistake.finding.puzzle(solver)?))).collect()
    }
}
