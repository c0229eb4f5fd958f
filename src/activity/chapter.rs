//! The chapters of the course. Each ends with a test on fresh puzzles, and a game in which its idea decides.

use std::ops::Range;

use super::course;
use super::game::{Computer, Match};
use super::profile::Profile;
use super::syllabus::Syllabus;
use crate::content::{Entry, Filter, Lesson, builtin};
use crate::message::Message;
use crate::progress::{Milestone, Progress, PuzzleStatus};
use crate::rules::Game;

/// The puzzles of a test, and how many of them have to be solved at the first try and unaided.
pub(crate) const TEST_LENGTH: usize = 5;
pub(crate) const PASS_MARK: usize = 4;

/// The lessons whose drills give a chapter's game its position. A chapter with none plays on from its last lesson.
const DECIDING_LESSONS: [&str; 7] = [
    "block-or-lose",
    "open-and-closed-fours",
    "which-end-to-block",
    "four-three-fork",
    "three-rulesets",
    "white-traps",
    "vcf",
];

/// Lessons that stand under one heading, by their places in the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chapter(Range<usize>);

impl Chapter {
    pub(crate) fn all() -> Vec<Self> {
        let mut start = 0;
        let mut next = |lessons: &[Lesson]| {
            start += lessons.len();
            Self(start - lessons.len()..start)
        };
        builtin::lessons().chunk_by(|a, b| a.chapter == b.chapter).map(&mut next).collect()
    }

    pub(crate) fn by_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|chapter| chapter.id() == id)
    }

    /// The chapter that this lesson of the course is the last of.
    pub(crate) fn ending_at(index: usize) -> Option<Self> {
        Self::all().into_iter().find(|chapter| chapter.0.end == index + 1)
    }

    fn lessons(&self) -> &'static [Lesson] {
        &builtin::lessons()[self.0.clone()]
    }

    /// That of its first lesson.
    pub(crate) fn id(&self) -> &'static str {
        self.lessons().first().map_or("", |lesson| &lesson.id)
    }

    pub(crate) fn title(&self) -> Message {
        self.lessons().first().map(Lesson::chapter).into()
    }

    pub(crate) fn is_passed(&self, progress: &Progress) -> bool {
        progress.milestones().reached(&Milestone::TestPassed(self.id())).is_some()
    }

    pub(crate) fn is_played(&self, progress: &Progress) -> bool {
        progress.milestones().reached(&Milestone::GamePlayed(self.id())).is_some()
    }

    /// Whether its test is due: all its lessons are known, and not through the placement test alone.
    pub(super) fn awaits_test(&self, progress: &Progress) -> bool {
        let (known, finished) = (course::known_lessons(progress), progress.finished_lessons());
        self.lessons().iter().all(|lesson| known.iter().any(|known| known.id == lesson.id))
            && self.lessons().iter().any(|lesson| finished.contains(&lesson.id))
            && !self.is_passed(progress)
    }

    pub(super) fn test(&self, profile: &mut Profile) -> Vec<Entry> {
        fresh_puzzles(self.0.clone(), TEST_LENGTH, profile)
    }

    pub(crate) fn game(&self, profile: &mut Profile) -> Match {
        let deciding = self.lessons().iter().find(|lesson| DECIDING_LESSONS.contains(&lesson.id.as_str()));
        let puzzle = deciding.and_then(|lesson| draw(&game_filter(lesson)?, self.0.end, &[], profile)?.puzzle());
        let last = self.lessons().last().map(|lesson| lesson.play.clone());
        let start = puzzle
            .map(|puzzle| puzzle.question.position)
            .or(last)
            .unwrap_or_else(|| builtin::lessons()[0].play.clone());
        profile.progress.reach(&Milestone::GamePlayed(self.id()), profile.now());
        let (side, level) = (start.to_move(), Computer::level_for_lesson(self.0.end, &profile.progress));
        let news = Message::ChapterGameNews { title: self.title().into() };
        Match::at_level(&Game::new(start), side, level, profile).announced(news)
    }
}

/// A game needs a move to find. The drill on the rulesets has none, so that chapter plays a fork that Renju allows.
fn game_filter(lesson: &Lesson) -> Option<Filter> {
    let drill = lesson.drill.clone()?;
    if drill.task.is_none_or(|task| task.choices().is_empty()) {
        return Some(drill);
    }
    Some(Filter { task: "fork-4-3".parse().ok(), rules: Some(crate::rules::Ruleset::Renju), ..Filter::default() })
}

/// Puzzles from the drills of some lessons, each from another lesson as far as there are enough.
pub(super) fn fresh_puzzles(lessons: Range<usize>, count: usize, profile: &mut Profile) -> Vec<Entry> {
    let mut drills: Vec<_> =
        builtin::lessons()[lessons.clone()].iter().filter_map(|lesson| lesson.drill.as_ref()).collect();
    profile.rng.shuffle(&mut drills);
    let mut chosen = Vec::new();
    for drill in drills.into_iter().cycle().take(count) {
        chosen.extend(draw(drill, lessons.end, &chosen, profile));
    }
    chosen
}

/// One of the easier half of the puzzles that the first so many lessons prepare for, unseen if any is.
fn draw(filter: &Filter, lessons: usize, taken: &[Entry], profile: &mut Profile) -> Option<Entry> {
    let (syllabus, learner) = (Syllabus::through(lessons, &profile.progress), profile.progress.learner());
    let mut rng = profile.rng.fork();
    let fits = |entry: &&Entry| {
        filter.admits(entry) && syllabus.admits(entry) && taken.iter().all(|other| other.key != entry.key)
    };
    let mut fitting: Vec<_> = profile.library().iter().filter(fits).collect();
    let is_unseen = |entry: &&Entry| learner.schedule.status(&entry.key) == PuzzleStatus::Unseen;
    if fitting.iter().any(is_unseen) {
        fitting.retain(is_unseen);
    }
    fitting.sort_by_key(|entry| entry.rating);
    fitting.truncate(fitting.len().div_ceil(2));
    rng.choice(fitting).cloned()
}
