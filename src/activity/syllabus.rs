//! What a learner has been taught, and so may be asked.

use std::collections::HashSet;

use super::course;
use crate::content::{Entry, Lesson, builtin};
use crate::progress::Progress;
use crate::rules::Ruleset;
use crate::tutor::tasks::Make;
use crate::tutor::{Question, TaskKind, Theme};

/// From this rating on, somebody who has taken no lesson evidently needs none.
const SELF_TAUGHT: u16 = 1100;

/// The tasks, ideas and rulesets of some lessons.
pub(crate) struct Syllabus {
    tasks: Vec<TaskKind>,
    themes: HashSet<&'static str>,
    rulesets: HashSet<Ruleset>,
}

impl Syllabus {
    fn of(lessons: &[&'static Lesson]) -> Self {
        let exercises = lessons.iter().flat_map(|lesson| lesson.exercises());
        let questions: Vec<&Question> = exercises.map(|written| &written.puzzle.question).collect();
        let drilled = lessons.iter().filter_map(|lesson| lesson.drill.as_ref()?.task);
        let taught = lessons.iter().flat_map(|lesson| &lesson.themes).map(String::as_str);
        // `who-wins` is about all three rulesets, whichever its position has.
        let played_under = questions.iter().filter(|question| question.kind() != TaskKind::WhoWins);
        Self {
            tasks: questions.iter().map(|question| question.kind()).chain(drilled).collect(),
            themes: taught.collect(),
            rulesets: played_under.map(|question| question.position.rules()).collect(),
        }
    }

    /// What the learner knows, with the first so many lessons of the course.
    pub(crate) fn through(count: usize, progress: &Progress) -> Self {
        let mut lessons = course::known_lessons(progress);
        lessons.extend(builtin::lessons().iter().take(count));
        Self::of(&lessons)
    }

    pub(crate) fn of_learner(progress: &Progress) -> Self {
        let is_self_taught = course::known_lessons(progress).is_empty() && progress.rating() >= SELF_TAUGHT;
        Self::through(if is_self_taught { usize::MAX } else { 1 }, progress)
    }

    pub(crate) fn admits(&self, entry: &Entry) -> bool {
        self.tasks.contains(&entry.task)
            && self.rulesets.contains(&entry.rules)
            && entry.themes.iter().all(|theme| self.themes.contains(theme.as_str()) || is_incidental(theme, entry.task))
    }
}

/// Whether a theme only says how a puzzle of this task looks, so that nobody has to be taught it first.
pub(super) fn is_incidental(theme: &str, task: TaskKind) -> bool {
    match theme.parse() {
        Ok(Theme::Gap | Theme::Diagonal | Theme::Edge | Theme::ClosedFour | Theme::SplitFour) => true,
        Ok(Theme::OpenFour) => task == TaskKind::Make(Make::Five),
        Ok(Theme::OpenThree | Theme::SplitThree) => task == TaskKind::Make(Make::OpenFour),
        _ => false,
    }
}
