//! The course as a map of skills, with each chapter's test and game.

use std::borrow::Cow;

use crate::activity::chapter::Chapter;
use crate::activity::course::{self, Standing};
use crate::activity::placement::Background;
use crate::activity::round::Part;
use crate::activity::skills;
use crate::activity::training::Plan;
use crate::content::{Lesson, builtin};
use crate::message::Message;
use crate::progress::Mastery;
use crate::tui::context::Context;
use crate::tui::doc::{Doc, Row};
use crate::tui::input::Input;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::showpiece;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Screen, View};

enum Item {
    /// A teacher's lesson has no mastery.
    Lesson(usize, Standing, Option<Mastery>),
    /// Each with whether it has been passed, or played.
    Test(Chapter, bool),
    Game(Chapter, bool),
    Placement(Background),
}

pub(super) struct Course {
    lessons: Cow<'static, [Lesson]>,
    items: Vec<Item>,
    finished: usize,
    menu: Menu,
}

fn tick(is_done: bool) -> Message {
    Message::verbatim(if is_done { "✓" } else { "" })
}

impl Course {
    /// The user's own lessons, or else the built-in course.
    pub(super) fn new(own: Option<Vec<Lesson>>) -> Self {
        let lessons = own.map_or_else(|| builtin::lessons().into(), Cow::Owned);
        Self { lessons, items: Vec::new(), finished: 0, menu: Menu::default() }
    }

    fn row(&self, item: &Item, doc: &mut Doc) -> Row {
        match item {
            &Item::Lesson(index, standing, mastery) => {
                let lesson = &self.lessons[index];
                if index.checked_sub(1).is_none_or(|before| self.lessons[before].chapter != lesson.chapter) {
                    doc.heading(lesson.chapter());
                }
                let state = match (standing, mastery) {
                    (Standing { is_finished: true, .. }, Some(mastery)) => {
                        Message::CourseTicked { label: Message::from(mastery).into() }
                    }
                    (Standing { is_finished: false, step: step @ 1.. }, _) => {
                        Message::verbatim(format!("{}/{}", step + 1, lesson.steps.len()))
                    }
                    (_, Some(mastery)) => mastery.into(),
                    (_, None) => tick(standing.is_finished),
                };
                let row = Row::new(Message::authored(&lesson.title)).badge(format!("{:>2}", index + 1));
                row.value(state).detail(Message::authored(&lesson.summary))
            }
            Item::Test(chapter, is_passed) => {
                Row::described(Part::Test(chapter.id().into()).title()).badge("  ").value(tick(*is_passed))
            }
            Item::Game(chapter, is_played) => {
                Row::described(Part::ChapterGame(chapter.id().into()).title()).badge("  ").value(tick(*is_played))
            }
            Item::Placement(Background::Gomoku) => {
                doc.heading(Message::TitlePlacement);
                Row::described(Message::HomeKnowsGomoku).badge("  ")
            }
            Item::Placement(Background::Renju) => Row::described(Message::HomeWantsFouls).badge("  "),
        }
    }
}

impl Screen for Course {
    fn enter(&mut self, cx: &mut Context) {
        let progress = &cx.profile.progress;
        let standings = course::standings(&self.lessons, progress).into_iter().enumerate();
        if let Cow::Owned(_) = self.lessons {
            self.finished = standings.clone().filter(|(_, standing)| standing.is_finished).count();
            return self.items = standings.map(|(index, standing)| Item::Lesson(index, standing, None)).collect();
        }
        let next = course::next_lesson(progress).map(|(number, _)| number - 1);
        (self.finished, self.items) = (course::completion(progress).0, Vec::new());
        for ((index, standing), mastery) in standings.zip(skills::of_course(progress, cx.profile.now())) {
            if Some(index) == next {
                self.menu.selected = self.items.len();
            }
            self.items.push(Item::Lesson(index, standing, Some(mastery)));
            if let Some(chapter) = Chapter::ending_at(index) {
                let (is_passed, is_played) = (chapter.is_passed(progress), chapter.is_played(progress));
                self.items.extend([Item::Test(chapter.clone(), is_passed), Item::Game(chapter, is_played)]);
            }
        }
        self.items.extend([Background::Gomoku, Background::Renju].map(Item::Placement));
    }

    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitleCourse]);
        view.status.push(Message::CourseFinished { count: self.finished, total: self.lessons.len() });
        let lesson_of = |item: &Item| if let &Item::Lesson(index, ..) = item { self.lessons.get(index) } else { None };
        view.board =
            self.items.iter().take(self.menu.selected + 1).rev().find_map(lesson_of).and_then(showpiece::of_lesson);
        self.menu.show(&mut view.doc, self.items.len(), |index, doc| self.row(&self.items[index], doc));
        view.list_keys(Message::KeyOpen);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.menu.choose(input, self.items.len()).then(|index| match &self.items[index] {
            &Item::Lesson(index, ..) => Next::open(Route::lesson(&self.lessons[index])),
            Item::Test(chapter, _) => Next::open(Plan::Test(chapter.clone())),
            Item::Game(chapter, _) => Next::open(chapter.game(&mut cx.profile)),
            &Item::Placement(background) => Next::open(Plan::Placement(background)),
        })
    }
}
