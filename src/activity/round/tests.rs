//! Simulated learners follow the real planner for a month.

use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::activity::Profile;
use crate::activity::chapter::Chapter;
use crate::activity::course;
use crate::activity::exercise::Exercise;
use crate::activity::lesson::{LessonRun, Stage};
use crate::activity::placement::Background;
use crate::activity::syllabus::is_incidental;
use crate::activity::training::{Plan, Sitting};
use crate::content::{Lesson, builtin};
use crate::progress::Progress;
use crate::rules::Ruleset;

struct Learner {
    profile: Profile,
    skill: f64,
    /// The usual time for a puzzle.
    seconds: f64,
    random: fastrand::Rng,
    spent: Duration,
    seen: BTreeSet<String>,
}

impl Learner {
    fn new(skill: f64, seconds: f64, seed: u64) -> Self {
        let (profile, random) = (Profile::new(Progress::in_memory(), seed), fastrand::Rng::with_seed(seed));
        Self { profile, skill, seconds, random, spent: Duration::ZERO, seen: BTreeSet::new() }
    }

    fn answer(&mut self, exercise: &mut Exercise) {
        let rating = f64::from(exercise.puzzle().rating.unwrap());
        let is_right = self.random.f64() < 1.0 / (1.0 + 10_f64.powf((rating - self.skill) / 400.0));
        let thinking = Duration::from_secs_f64(self.seconds * (0.5 + self.random.f64()));
        exercise.simulate(is_right, thinking, &mut self.profile);
        self.spent += thinking + Duration::from_secs(if is_right { 5 } else { 20 });
    }

    fn take_lesson(&mut self, lesson: &Lesson) {
        let mut run = LessonRun::resume(lesson.clone(), &self.profile);
        loop {
            match &mut run.stage {
                Stage::Over(_) => break,
                Stage::Solving(exercise) => self.answer(exercise),
                _ => self.spent += Duration::from_secs(30),
            }
            run.go_on(&mut self.profile);
        }
        self.seen.insert(lesson.id.clone());
        self.skill += 15.0;
    }

    fn sit(&mut self, mut sitting: Sitting, is_sheltered: bool) {
        while sitting.advance(&mut self.profile) {
            let exercise = sitting.exercise_mut().unwrap();
            if is_sheltered && !self.seen.contains(&exercise.puzzle().id) && exercise.key().pack == "builtin" {
                self.assert_taught(exercise);
            }
            self.seen.insert(exercise.puzzle().id.clone());
            self.answer(exercise);
        }
        sitting.finish(&mut self.profile);
    }

    fn assert_taught(&self, exercise: &Exercise) {
        let (known, puzzle) = (course::known_lessons(&self.profile.progress), exercise.puzzle());
        for theme in puzzle.themes.iter().filter(|theme| !is_incidental(theme, puzzle.question.kind())) {
            assert!(known.iter().any(|lesson| lesson.themes.contains(theme)), "{}: {theme}", puzzle.id);
        }
        let knows_other_rules =
            known.iter().any(|lesson| ["overlines", "vcf-move-order"].contains(&lesson.id.as_str()));
        assert!(knows_other_rules || puzzle.question.position.rules() == Ruleset::Freestyle, "{}", puzzle.id);
    }

    /// Gives the minutes that the round took.
    fn do_round(&mut self) -> f64 {
        let (seen, mut round) = (self.seen.len(), Round::today(&mut self.profile));
        self.spent = Duration::ZERO;
        while let Some(index) = round.next() {
            match round.open(index, &mut self.profile).unwrap() {
                Doing::Lesson(lesson) => self.take_lesson(lesson),
                Doing::Puzzles(plan) => {
                    let sitting = plan.start(&mut self.profile);
                    self.sit(sitting, true);
                    round.tick(index, &mut self.profile);
                }
                Doing::Game(mut game) => {
                    game.resign(&mut self.profile);
                    self.spent += Duration::from_secs(240);
                }
            }
            round = Round::today(&mut self.profile);
        }
        assert!(self.seen.len() > seen, "nothing new in {round:?}");
        self.spent.as_secs_f64() / 60.0
    }

    fn do_days(&mut self, name: &str, days: impl Iterator<Item = i64>) {
        let mut minutes: Vec<_> = days
            .map(|day| {
                self.profile.days_ahead = day;
                self.do_round()
            })
            .collect();
        minutes.sort_by(f64::total_cmp);
        let (median, longest) = (minutes[minutes.len() / 2], minutes[minutes.len() - 1]);
        let (lessons, _) = course::completion(&self.profile.progress);
        let rating = self.profile.progress.rating();
        println!(
            "{name}: median {median:.1} min, longest {longest:.1}; {lessons} lessons; rated {rating} at skill {}",
            self.skill
        );
        assert!(longest < 15.0 && median > 6.0, "{minutes:?}");
    }
}

#[test]
fn a_beginner_gets_through_the_forks_in_a_month() {
    let mut beginner = Learner::new(750.0, 25.0, 1);
    beginner.do_days("beginner", 0..30);
    let forks = Chapter::by_id("four-three-fork").unwrap();
    assert!(
        beginner.profile.progress.lesson_place("refuted-forks").finished && forks.is_passed(&beginner.profile.progress)
    );
}

#[test]
fn a_week_away_does_not_bury_the_new_under_reviews() {
    Learner::new(750.0, 30.0, 2).do_days("a week away", (0..10).chain(17..30));
}

#[test]
fn a_club_player_is_placed_beyond_the_basics() {
    let mut player = Learner::new(1800.0, 40.0, 3);
    let test = Plan::Placement(Background::Renju).start(&mut player.profile);
    player.sit(test, false);
    assert!(player.seen.len() <= 12 && course::next_lesson(&player.profile.progress).unwrap().0 > 20);
    player.do_days("club player", 0..30);
}

#[test]
fn ten_first_day_puzzles_do_not_make_a_high_rating() {
    let mut learner = Learner::new(9_000.0, 5.0, 4);
    let filter = crate::content::Filter { band: Some(crate::content::Band::FirstDay), ..Default::default() };
    let drill = Plan::Drill(filter).start(&mut learner.profile);
    learner.sit(drill, false);
    let stats = learner.profile.progress.stats(learner.profile.now());
    assert!(stats.correct == 10 && stats.rating <= 900 && stats.rating_range.unwrap().1 <= 900, "{stats:?}");
}

#[test]
fn every_drill_test_and_game_of_the_course_has_its_puzzles() {
    let profile = &mut Profile::new(Progress::in_memory(), 1);
    for (index, lesson) in builtin::lessons().iter().enumerate() {
        let drill = Plan::after_lesson(lesson).unwrap().start(profile);
        // A drill keeps to what has been taught so far, which can leave it fewer than ten.
        assert!((7..=10).contains(&drill.length()), "lesson {} has {}", index + 1, drill.length());
    }
    for chapter in Chapter::all() {
        assert_eq!(Plan::Test(chapter.clone()).start(profile).length(), 5, "{chapter:?}");
        assert!(!chapter.game(profile).is_over());
    }
}
