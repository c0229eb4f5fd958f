//! One learner, and all that their activities share.

use std::cell::OnceCell;

use super::settings::{Setting, Settings};
use crate::content::{Entry, catalogue};
use crate::progress::Progress;
use crate::tutor::review::Depth;

pub(crate) struct Profile {
    pub progress: Progress,
    pub settings: Settings,
    /// How far reviews go on by themselves.
    pub review_depth: Depth,
    pub(super) rng: fastrand::Rng,
    library: OnceCell<Vec<Entry>>,
}

impl Profile {
    /// The seed decides every choice that is left to chance.
    pub(crate) fn new(progress: Progress, seed: u64) -> Self {
        let (settings, rng) = (Settings::load(&progress), fastrand::Rng::with_seed(seed));
        Self { progress, settings, review_depth: Depth::Deep, rng, library: OnceCell::new() }
    }

    /// The built-in puzzles, indexed on first use.
    pub(crate) fn library(&self) -> &[Entry] {
        self.library.get_or_init(catalogue::library)
    }

    /// Moves a setting to its next or its previous value, and stores it.
    pub(crate) fn turn(&mut self, setting: Setting, forward: bool) {
        self.settings.turn(setting, forward, &mut self.progress);
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.rng.u64(..)
    }
}
