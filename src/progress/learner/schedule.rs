//! Where each puzzle stands: unseen, solved, missed or due.

use std::collections::{BTreeSet, HashMap};

use super::card::Card;
use crate::content::PuzzleKey;
use crate::progress::attempt::Attempt;
use crate::progress::records::OwnPuzzle;
use crate::progress::time::Time;

/// The puzzles that are no longer offered.
pub(in crate::progress) type Retired = BTreeSet<PuzzleKey>;

/// How the latest try at a puzzle went. Retries straight after a verdict do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleStatus {
    Unseen,
    Solved,
    /// Wrong, or right only with a hint.
    Missed,
}

/// A card for every puzzle that the learner has met.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Schedule {
    pub(in crate::progress) cards: HashMap<PuzzleKey, Card>,
    /// These are never due and never listed. Their cards are kept like any other, so that the saved fold does not
    /// depend on the release that wrote it.
    pub(in crate::progress) retired: Retired,
}

impl Schedule {
    pub(crate) fn status(&self, key: &PuzzleKey) -> PuzzleStatus {
        match self.card(key) {
            Card { tried: None, .. } => PuzzleStatus::Unseen,
            Card { missed: true, .. } => PuzzleStatus::Missed,
            Card { missed: false, .. } => PuzzleStatus::Solved,
        }
    }

    /// Whether any attempt was right, a retry too.
    pub(crate) fn was_solved(&self, key: &PuzzleKey) -> bool {
        self.card(key).solved
    }

    /// The reviews that are due: the learner's own puzzles, then the others, the longest overdue first in each.
    pub(crate) fn due_reviews(&self, now: Time) -> Vec<PuzzleKey> {
        let mut due: Vec<_> = self.cards.keys().filter_map(|key| Some((self.due_since(key, now)?, key))).collect();
        due.sort_unstable_by_key(|&(since, key)| (key.pack != PuzzleKey::MISTAKES, since, key));
        due.into_iter().map(|(_, key)| key.clone()).collect()
    }

    /// The puzzles whose status is [`PuzzleStatus::Missed`], latest first.
    pub(crate) fn mistakes(&self) -> Vec<PuzzleKey> {
        let missed = self.cards.iter().filter(|(key, card)| card.missed && !self.retired.contains(key));
        let mut missed: Vec<_> = missed.map(|(key, card)| (card.tried, key)).collect();
        missed.sort_unstable();
        missed.into_iter().rev().map(|(_, key)| key.clone()).collect()
    }

    /// Makes one of the learner's own puzzles due on the day after it was added.
    pub(in crate::progress) fn introduce(&mut self, puzzle: &OwnPuzzle) {
        self.cards.entry(puzzle.key()).or_default().introduce(puzzle.added);
    }

    /// Puts a review off by a week.
    pub(in crate::progress) fn postpone(&mut self, key: &PuzzleKey, now: Time) {
        if let Some(card) = self.cards.get_mut(key) {
            card.postpone(now);
        }
    }

    pub(super) fn card(&self, key: &PuzzleKey) -> Card {
        self.cards.get(key).copied().unwrap_or_default()
    }

    /// When a review fell due, in milliseconds since 1970, if it has by `now`.
    pub(super) fn due_since(&self, key: &PuzzleKey, now: Time) -> Option<i64> {
        self.card(key).due.filter(|&due| due <= now.millis() && !self.retired.contains(key))
    }

    /// Tells when the puzzle comes back, if this attempt scheduled it.
    pub(super) fn record(&mut self, attempt: &Attempt, at: Time) -> Option<Time> {
        let mut card = self.card(&attempt.key);
        card.solved |= attempt.correct;
        let due = if attempt.counts() { card.reschedule(attempt, at) } else { None };
        if card != Card::default() {
            self.cards.insert(attempt.key.clone(), card);
        }
        due.filter(|_| !self.retired.contains(&attempt.key))
    }
}
