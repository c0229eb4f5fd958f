//! The course as a map of skills, and the ladders of the foul trainer.

use super::course;
use crate::content::{Entry, Lesson, builtin};
use crate::message::Message;
use crate::progress::{Attempt, Mastery, Milestone, Progress, Recent, Skill, Time};
use crate::tutor::{TaskKind, Theme};

impl From<Mastery> for Message {
    fn from(mastery: Mastery) -> Self {
        match mastery {
            Mastery::New => Message::MasteryNew,
            Mastery::Learning => Message::MasteryLearning,
            Mastery::Mastered => Message::MasteryMastered,
            Mastery::Fading => Message::MasteryFading,
        }
    }
}

/// The skill of each lesson of the course, judged by the puzzles that its drill would have.
pub(crate) fn of_course(progress: &Progress, now: Time) -> Vec<Mastery> {
    let (recent, milestones) = (progress.recent(), progress.milestones());
    let standings = course::standings(builtin::lessons(), progress);
    let mastery = |(lesson, standing): (&Lesson, course::Standing)| {
        let placed = milestones.reached(&Milestone::Placed(&lesson.id));
        if !standing.is_finished && placed.is_none() {
            return if standing.step > 0 { Mastery::Learning } else { Mastery::New };
        }
        let is_drilled = |attempt: &Attempt| {
            lesson.drill.as_ref().is_some_and(|drill| {
                drill.task.is_none_or(|task| task.name() == attempt.task)
                    && drill.theme.as_ref().is_none_or(|theme| attempt.themes.contains(theme))
            })
        };
        match recent.skill(is_drilled, placed, now).mastery {
            Mastery::New => Mastery::Learning,
            mastery => mastery,
        }
    };
    builtin::lessons().iter().zip(standings).map(mastery).collect()
}

/// Kinds of verdict that are drilled one after another, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    Fouls,
    Threes,
    Forks,
}

/// One kind of verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub ladder: Ladder,
    pub theme: Theme,
}

impl Ladder {
    pub(crate) const fn title(self) -> Message {
        match self {
            Self::Fouls => Message::LadderFouls,
            Self::Threes => Message::LadderThrees,
            Self::Forks => Message::LadderForks,
        }
    }

    const fn task(self) -> TaskKind {
        if matches!(self, Self::Fouls) { TaskKind::IsForbidden } else { TaskKind::NameShape }
    }

    const fn themes(self) -> &'static [Theme] {
        use Theme::*;
        match self {
            Self::Fouls => &[
                Overline,
                DoubleFour,
                DoubleThree,
                OneLineDoubleFour,
                FourThreeThree,
                FiveBeatsFoul,
                FalseThree,
                Nested,
            ],
            Self::Threes => &[OpenThree, ClosedThree, SplitThree, FalseThree],
            Self::Forks => &[FourThree, DoubleThree, DoubleFour],
        }
    }

    pub(crate) fn rungs(self) -> impl Iterator<Item = Rung> {
        self.themes().iter().map(move |&theme| Rung { ladder: self, theme })
    }
}

impl Rung {
    /// A puzzle belongs to the highest rung whose theme it has.
    fn has(self, task: &str, themes: &[String]) -> bool {
        let highest = self.ladder.themes().iter().rfind(|theme| themes.iter().any(|name| name == theme.name()));
        task == self.ladder.task().name() && highest == Some(&self.theme)
    }

    pub(super) fn admits(self, entry: &Entry) -> bool {
        self.has(entry.task.name(), &entry.themes)
    }

    /// Its easiest puzzle.
    pub(crate) fn example(self, library: &[Entry]) -> Option<&Entry> {
        library.iter().filter(|entry| self.admits(entry)).min_by_key(|entry| entry.rating)
    }

    pub(crate) fn skill(self, recent: &Recent, now: Time) -> Skill {
        recent.skill(|attempt| self.has(&attempt.task, &attempt.themes), None, now)
    }
}
