//! Where the learner is in a review.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use crate::activity::review::{GameReview, Proved};
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::menu::Menu;
use crate::tui::theme::Tone;
use crate::tutor::review::{Mistake, Review};

pub(in crate::tui::screens) struct ReviewScreen {
    pub(super) subject: GameReview,
    pub(super) reviewing: Option<Job<Review>>,
    pub(super) moves_done: Arc<AtomicUsize>,
    /// How many moves are on the board.
    pub(super) shown: usize,
    pub(super) menu: Menu,
    pub(super) reading: Option<Explainer>,
    pub(super) proving: Option<Job<Proved>>,
}

impl ReviewScreen {
    pub(in crate::tui::screens) fn new(subject: GameReview) -> Self {
        let (moves_done, menu) = Default::default();
        Self { subject, reviewing: None, moves_done, shown: 0, menu, reading: None, proving: None }
    }

    /// The selected mistake, while the board shows the position in which it was made.
    pub(super) fn current(&self) -> Option<&Mistake> {
        self.subject.mistakes().get(self.menu.selected).filter(|mistake| mistake.number == self.shown + 1)
    }

    pub(super) fn is_on_last_mistake(&self) -> bool {
        self.menu.selected + 1 >= self.subject.mistakes().len()
    }

    pub(super) fn select(&mut self, index: usize) {
        if let Some(number) = self.subject.mistakes().get(index).map(|mistake| mistake.number) {
            (self.menu.selected, self.shown) = (index, number - 1);
        }
    }

    pub(super) fn step_to(&mut self, shown: usize) {
        self.shown = shown.min(self.subject.game.moves().len());
        if let Some(index) = self.subject.mistakes().iter().position(|mistake| mistake.number == self.shown + 1) {
            self.menu.selected = index;
        }
    }

    pub(super) fn read(&mut self, index: usize) {
        self.select(index);
        self.reading = self
            .current()
            .map(|Mistake { finding, .. }| Explainer::new(finding.headline(), Tone::Bad, finding.reasons()));
    }
}
