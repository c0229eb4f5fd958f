//! A lesson, step by step, and what to do after it.

use super::course;
use super::exercise::Exercise;
use super::game::{Computer, Match};
use super::profile::Profile;
use crate::content::{Filter, Frame, Lesson, Page, PuzzleKey, Step, StepKind, builtin};
use crate::message::Message;
use crate::progress::Mode;
use crate::rules::opening::{Opening, Seat};
use crate::rules::{Game, Point};
use crate::tutor::live_game::{LiveGame, Players};

/// What the learner is in the middle of.
pub(crate) enum Stage {
    Reading,
    /// So many moves of the demonstration are on the board.
    Demo {
        played: usize,
    },
    Solving(Box<Exercise>),
    Opening {
        has_played: bool,
    },
    Finished,
}

/// What is offered once a lesson is finished.
pub(crate) enum Afterwards {
    Lesson(&'static Lesson),
    Drill(Filter),
    Play,
    Leave,
}

/// A lesson as it is being taken.
pub(crate) struct LessonRun {
    lesson: Lesson,
    /// The step; one past the last once the lesson is finished.
    index: usize,
    pub stage: Stage,
}

impl LessonRun {
    /// Opens the lesson where it was left.
    pub(crate) fn resume(lesson: Lesson, profile: &Profile) -> Self {
        let index = course::standing(&lesson, &profile.progress).step;
        Self { stage: fresh_stage(&lesson, index), lesson, index }
    }

    pub(crate) const fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub(crate) const fn index(&self) -> usize {
        self.index
    }

    fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.index)
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.step()?.pages().nth(if let Stage::Demo { played } = self.stage { played } else { 0 })
    }

    pub(crate) fn go_to(&mut self, index: usize, profile: &mut Profile) {
        self.index = index.min(self.lesson.steps.len());
        self.stage = fresh_stage(&self.lesson, self.index);
        course::keep_place(&self.lesson, self.index, &mut profile.progress);
    }

    /// The demonstration's next move.
    pub(crate) fn next_frame(&self) -> Option<&Frame> {
        let (Stage::Demo { played }, StepKind::Demo(frames)) = (&self.stage, &self.step()?.kind) else { return None };
        frames.get(*played)
    }

    /// The same, if it is the learner's to place.
    pub(crate) fn awaited(&self) -> Option<&Frame> {
        self.next_frame().filter(|frame| frame.ask.is_some())
    }

    /// Plays the demonstration's next move. False if there is none.
    pub(crate) fn play_frame(&mut self) -> bool {
        let has_next = self.next_frame().is_some();
        if let (Stage::Demo { played }, true) = (&mut self.stage, has_next) {
            *played += 1;
        }
        has_next
    }

    /// Takes the demonstration's last move back. False if there is none.
    pub(crate) fn rewind_frame(&mut self) -> bool {
        let Stage::Demo { played: played @ 1.. } = &mut self.stage else { return false };
        *played -= 1;
        true
    }

    /// Places the stone that the demonstration awaits.
    pub(crate) fn place(&mut self, point: Point) -> Result<(), Message> {
        if let Some(wanted) = self.awaited().map(|frame| frame.point).filter(|&wanted| wanted != point) {
            return Err(Message::DemoOtherPoint { point, wanted });
        }
        self.play_frame();
        Ok(())
    }

    /// The game on the board, or after the last step the one that the lesson offers.
    pub(crate) fn game(&self) -> Game {
        self.page().map_or_else(|| Game::new(self.lesson.play.clone()), |page| page.game.clone())
    }

    /// The step's opening procedure, or else its position, as a game.
    pub(crate) fn play(&mut self, profile: &mut Profile) -> Result<Match, Message> {
        let mut game = self.game();
        if let Some(&StepKind::Opening(procedure)) = self.step().map(|step| &step.kind) {
            self.stage = Stage::Opening { has_played: true };
            let opening = Opening::new(procedure, game.position().rules(), game.position().size());
            return Ok(Match::new(
                LiveGame::opening(opening, Players::Person(Seat::Opener)),
                Computer::suggested(profile),
            ));
        }
        if game.outcome().is_some() && game.undo().is_none() {
            return Err(Message::LessonGameOver);
        }
        Ok(Match::play_on(&game, game.position().to_move(), profile))
    }

    pub(crate) fn afterwards(&self) -> Vec<Afterwards> {
        let next = course::index_of(&self.lesson).and_then(|index| builtin::lessons().get(index + 1));
        let drill = self.lesson.drill.clone().map(Afterwards::Drill);
        next.map(Afterwards::Lesson).into_iter().chain(drill).chain([Afterwards::Play, Afterwards::Leave]).collect()
    }
}

fn fresh_stage(lesson: &Lesson, index: usize) -> Stage {
    match lesson.steps.get(index).map(|step| &step.kind) {
        None => Stage::Finished,
        Some(StepKind::Read) => Stage::Reading,
        Some(StepKind::Demo(_)) => Stage::Demo { played: 0 },
        Some(StepKind::Opening(_)) => Stage::Opening { has_played: false },
        Some(StepKind::Exercise(written)) => {
            // The exercises of a teacher's lesson are found again among the learner's own puzzles.
            let pack = if course::index_of(lesson).is_some() { PuzzleKey::LESSON } else { PuzzleKey::MISTAKES };
            let key = PuzzleKey::new(pack, written.puzzle.question.stable_id());
            Stage::Solving(Box::new(Exercise::new(written.puzzle.clone(), key, Mode::Lesson)))
        }
    }
}
