//! The placement test: a few puzzles for each stretch of the course, until one stretch is too hard.

use std::ops::Range;

use super::chapter::fresh_puzzles;
use super::course;
use super::profile::Profile;
use crate::content::{Entry, builtin};
use crate::message::Message;
use crate::progress::Milestone;

/// So many successes pass a stretch, and as many misses end the test.
const DECIDING: usize = 2;

/// What a learner who is not new says of themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Background {
    Gomoku,
    Renju,
}

/// The ids of the first lesson that a stretch credits, the first that it asks about, and its last.
type Stretch = [&'static str; 3];

const SHAPES: Stretch = ["five-in-a-row", "open-threes", "fours-in-reserve"];
const FORKS: Stretch = ["four-three-fork", "four-three-fork", "refuted-forks"];
const FOURS: Stretch = ["vcf", "vcf", "stopping-vcf"];
const FOULS: Stretch = ["overlines", "foul-double-four", "foul-double-three"];
const FALSE_THREES: Stretch = ["false-threes", "false-threes", "nested-fouls"];

impl Background {
    const fn stretches(self) -> &'static [Stretch] {
        match self {
            Self::Gomoku => &[SHAPES, FORKS, FOURS],
            Self::Renju => &[SHAPES, FORKS, FOULS, FALSE_THREES],
        }
    }
}

fn places(first: &str, last: &str) -> Range<usize> {
    let place = |id| course::lesson_by_id(id).and_then(course::index_of);
    place(first).zip(place(last)).map_or(0..0, |(first, last)| first..last + 1)
}

pub(crate) struct Placement {
    /// The present one first.
    stretches: &'static [Stretch],
    puzzles: Vec<Entry>,
    solved: usize,
    missed: usize,
    credited: usize,
}

impl Placement {
    pub(super) const fn new(background: Background) -> Self {
        Self { stretches: background.stretches(), puzzles: Vec::new(), solved: 0, missed: 0, credited: 0 }
    }

    /// Takes note of an answer. A stretch is credited as soon as it is passed, so that leaving early loses nothing.
    pub(super) fn take_result(&mut self, is_solved: bool, profile: &mut Profile) {
        *(if is_solved { &mut self.solved } else { &mut self.missed }) += 1;
        let now = profile.now();
        profile.progress.reach(&Milestone::Tested, now);
        if let ([[first, _, last], rest @ ..], DECIDING) = (self.stretches, self.solved) {
            let lessons = &builtin::lessons()[places(first, last)];
            lessons.iter().for_each(|lesson| profile.progress.reach(&Milestone::Placed(&lesson.id), now));
            *self = Self {
                stretches: rest,
                puzzles: Vec::new(),
                solved: 0,
                missed: 0,
                credited: self.credited + lessons.len(),
            };
        }
    }

    /// `None` once the test is over.
    pub(super) fn next_puzzle(&mut self, profile: &mut Profile) -> Option<Entry> {
        let [_, first, last] = self.stretches.first().filter(|_| self.missed < DECIDING)?;
        if self.puzzles.is_empty() {
            self.puzzles = fresh_puzzles(places(first, last), 2 * DECIDING - 1, profile);
        }
        self.puzzles.pop()
    }

    pub(super) const fn verdict(&self) -> Message {
        match self.credited {
            0 => Message::PlacementNone,
            count => Message::PlacementCredited { count },
        }
    }
}
