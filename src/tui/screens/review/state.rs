//! Where the learner is in a review.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use super::reading::Reading;
use crate::activity::review::{GameReview, Instalment};
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::theme::Tone;
use crate::tutor::review::{FinalWin, Mistake};

/// A line of the list. A mistake goes by its move number, which a deeper result leaves as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Mistake(usize),
    FinalWin,
    /// Stands for so many mistakes that are not listed yet.
    More(usize),
}

/// What lies over the list.
pub(super) enum Open {
    Mistake(Box<Reading>),
    FinalWin(Box<Explainer>),
}

pub(in crate::tui::screens) struct ReviewScreen {
    pub(super) subject: GameReview,
    pub(super) searching: Option<Job<Instalment>>,
    pub(super) percent_done: Arc<AtomicUsize>,
    /// How many moves are on the board.
    pub(super) shown: usize,
    /// `None` follows the head of the list, until the learner chooses.
    pub(super) selected: Option<Item>,
    pub(super) lists_all: bool,
    pub(super) open: Option<Open>,
    /// The move numbers of the mistakes whose better move the learner knows.
    pub(super) told: BTreeSet<usize>,
}

impl ReviewScreen {
    pub(in crate::tui::screens) fn new(subject: GameReview) -> Self {
        let (shown, (percent_done, told)) = (subject.game.moves().len(), Default::default());
        Self { subject, searching: None, percent_done, shown, selected: None, lists_all: false, open: None, told }
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let (front, behind) = self.subject.by_sight();
        let item = |mistake: &&Mistake| Item::Mistake(mistake.number);
        let mut items: Vec<_> = front.iter().map(item).collect();
        if self.lists_all || front.is_empty() || behind.iter().any(|mistake| Some(item(mistake)) == self.selected) {
            items.extend(behind.iter().map(item));
        } else if !behind.is_empty() {
            items.push(Item::More(behind.len()));
        }
        items.extend(self.final_win().map(|_| Item::FinalWin));
        items
    }

    fn final_win(&self) -> Option<&FinalWin> {
        self.subject.review.as_ref()?.final_win.as_ref()
    }

    pub(super) fn selected_index(&self) -> usize {
        let is_selected = |item: &Item| match (item, self.selected) {
            (Item::More(_), Some(Item::More(_))) => true,
            (&item, selected) => Some(item) == selected,
        };
        self.items().iter().position(is_selected).unwrap_or(0)
    }

    pub(super) fn mistake(&self, number: usize) -> Option<&Mistake> {
        self.subject.mistakes().iter().find(|mistake| mistake.number == number)
    }

    /// The mistake that is being read, or else the one that was made in the position on the board.
    pub(super) fn current(&self) -> Option<&Mistake> {
        match &self.open {
            Some(Open::Mistake(reading)) => Some(&reading.mistake),
            Some(Open::FinalWin(_)) => None,
            None => self.mistake(self.shown + 1),
        }
    }

    /// What Enter leads to from that which is open.
    pub(super) fn following(&self) -> Option<Item> {
        self.items().get(self.selected_index() + 1).copied().filter(|item| !matches!(item, Item::More(_)))
    }

    /// Puts an item's position on the board.
    pub(super) fn show_item(&mut self, item: Item) {
        match item {
            Item::Mistake(number) => self.shown = number - 1,
            Item::FinalWin => self.shown = self.final_win().map_or(self.shown, |win| win.number),
            Item::More(_) => {}
        }
    }

    pub(super) fn select(&mut self, item: Item) {
        self.selected = Some(item);
        self.show_item(item);
    }

    pub(super) fn step_to(&mut self, shown: usize) {
        self.shown = shown.min(self.subject.game.moves().len());
        let here = self.current().map(|mistake| Item::Mistake(mistake.number));
        self.selected = here.or(self.selected).or(self.items().first().copied());
    }

    pub(super) fn open_item(&mut self, item: Item) {
        let index = self.items().iter().position(|&listed| listed == item);
        self.select(item);
        self.open = match item {
            Item::Mistake(number) => self
                .mistake(number)
                .map(|mistake| Open::Mistake(Box::new(Reading::new(mistake.clone(), self.told.contains(&number))))),
            Item::FinalWin => self
                .final_win()
                .map(|win| Open::FinalWin(Box::new(Explainer::new(win.headline(), Tone::Strong, win.reasons())))),
            Item::More(_) => {
                self.lists_all = true;
                if let Some(first) = index.and_then(|index| self.items().get(index).copied()) {
                    self.select(first);
                }
                None
            }
        };
    }
}
