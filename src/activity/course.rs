//! The learner's way through the lessons. None is ever locked.

use super::profile::Profile;
use crate::content::{Lesson, builtin};
use crate::progress::{LessonPlace, Milestone, Progress};

/// The store's key for the lesson that was last open.
const LEFT_OFF: &str = "lesson";

/// How far a lesson has been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    /// The index of the step to go on from.
    pub step: usize,
    pub is_finished: bool,
}

/// A lesson's place in the built-in course. A teacher's lesson has none.
pub(super) fn index_of(lesson: &Lesson) -> Option<usize> {
    builtin::lessons().iter().position(|known| known.id == lesson.id && known.title == lesson.title)
}

pub(crate) fn lesson_by_id(id: &str) -> Option<&'static Lesson> {
    builtin::lessons().iter().find(|lesson| lesson.id == id)
}

/// The store's key for the place in a lesson. A teacher's lesson never shares one with the course.
fn place_key(lesson: &Lesson) -> String {
    if index_of(lesson).is_some() { lesson.id.clone() } else { format!("own:{}", lesson.id) }
}

/// The store holds a step's id less one, and 0 for the start, so that a place outlives steps being added or moved.
pub(crate) fn standings(lessons: &[Lesson], progress: &Progress) -> Vec<Standing> {
    let places = progress.lesson_places();
    let standing = |lesson: &Lesson| {
        let LessonPlace { step: stored, finished } = places.get(&place_key(lesson)).copied().unwrap_or_default();
        let step = lesson.steps.iter().position(|step| stored > 0 && usize::from(step.id) - 1 == stored);
        Standing { step: step.unwrap_or(0), is_finished: finished }
    };
    lessons.iter().map(standing).collect()
}

pub(super) fn standing(lesson: &Lesson, progress: &Progress) -> Standing {
    standings(std::slice::from_ref(lesson), progress).pop().unwrap_or_default()
}

/// Notes that the learner is at the step with this index.
pub(super) fn keep_place(lesson: &Lesson, index: usize, progress: &mut Progress) {
    let stored = lesson.steps.get(index).filter(|_| index > 0).map_or(0, |step| usize::from(step.id) - 1);
    let key = place_key(lesson);
    progress.set_lesson_place(&key, LessonPlace { step: stored, finished: false });
    if index_of(lesson).is_some() {
        progress.set_left_off(LEFT_OFF, Some(&key));
    }
}

pub(super) fn finish(lesson: &Lesson, profile: &mut Profile) {
    let (key, now) = (place_key(lesson), profile.now());
    if !profile.progress.lesson_place(&key).finished {
        profile.progress.reach(&Milestone::Finished(&key), now);
    }
    profile.progress.set_lesson_place(&key, LessonPlace { step: 0, finished: true });
}

/// The lesson to go on with, and its number: the one last opened, or else the first unknown one after it.
pub(crate) fn next_lesson(progress: &Progress) -> Option<(usize, &'static Lesson)> {
    let (known, last) = (known_lessons(progress), progress.left_off(LEFT_OFF));
    let numbered = || (1..).zip(builtin::lessons());
    let from_last = numbered().skip_while(|(_, lesson)| Some(&lesson.id) != last.as_ref());
    from_last.chain(numbered()).find(|(_, lesson)| known.iter().all(|known| known.id != lesson.id))
}

/// Those that are finished, or were credited by the placement test.
pub(super) fn known_lessons(progress: &Progress) -> Vec<&'static Lesson> {
    let (finished, milestones) = (progress.finished_lessons(), progress.milestones());
    let is_known = |lesson: &&Lesson| {
        finished.contains(&lesson.id) || milestones.reached(&Milestone::Placed(&lesson.id)).is_some()
    };
    builtin::lessons().iter().filter(is_known).collect()
}

/// Whether the learner is still short of forks, by both the course and the rating.
pub(super) fn is_beginner(progress: &Progress) -> bool {
    const PAST_BEGINNING: u16 = 1100;
    known_lessons(progress).iter().all(|lesson| lesson.id != "refuted-forks") && progress.rating() < PAST_BEGINNING
}

/// How many of the course's lessons are known, and how many there are.
pub(crate) fn completion(progress: &Progress) -> (usize, usize) {
    (known_lessons(progress).len(), builtin::lessons().len())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::content::{self, Content};

    fn lesson(steps: &str) -> Lesson {
        let text = format!("format: 1\nlesson: own\ntitle: Own\nsteps: {steps}");
        let Content::Lesson(lesson) = content::read(Path::new(""), &text, &mut Vec::new()).unwrap().content else {
            panic!("not a lesson")
        };
        *lesson
    }

    #[test]
    fn a_place_follows_its_step_when_another_is_put_before_it() {
        let mut progress = Progress::in_memory();
        keep_place(&lesson("[text: A, text: B, text: C]"), 2, &mut progress);
        let longer = lesson("[{id: 1, text: A}, {id: 4, text: New}, {id: 2, text: B}, {id: 3, text: C}]");
        assert_eq!(standing(&longer, &progress).step, 3);
        assert_eq!(standing(&lesson("[text: A, text: B]"), &progress).step, 0);
    }
}
