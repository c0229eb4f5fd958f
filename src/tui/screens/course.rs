//! The list of lessons.

use std::borrow::Cow;

use crate::activity::course::{self, Standing};
use crate::content::{Lesson, builtin};
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::Input;
use crate::tui::parts::menu::Menu;
use crate::tui::route::Route;
use crate::tui::screen::{BoardView, Next, Screen, View};

pub(super) struct Course {
    lessons: Cow<'static, [Lesson]>,
    standings: Vec<Standing>,
    menu: Menu,
}

impl Course {
    /// The user's own lessons, or else the built-in course.
    pub(super) fn new(own: Option<Vec<Lesson>>) -> Self {
        let lessons = own.map_or_else(|| builtin::lessons().into(), Cow::Owned);
        Self { lessons, standings: Vec::new(), menu: Menu::default() }
    }
}

impl Screen for Course {
    fn enter(&mut self, cx: &mut Context) {
        self.standings = course::standings(&self.lessons, &cx.profile.progress);
        if let (Cow::Borrowed(_), Some((number, _))) = (&self.lessons, course::next_lesson(&cx.profile.progress)) {
            self.menu.selected = number - 1;
        }
    }

    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitleCourse]);
        let count = self.standings.iter().filter(|standing| standing.is_finished).count();
        view.status.push(Message::CourseFinished { count, total: self.lessons.len() });
        let pages =
            self.lessons.get(self.menu.selected).into_iter().flat_map(|lesson| &lesson.steps).map(|step| &step.page);
        let cover = pages.clone().find(|page| page.game.position().board().stone_count() > 2).or(pages.clone().next());
        view.board = cover.map(BoardView::of_page);
        self.menu.show(&mut view.doc, self.standings.len(), |index, doc| {
            let lesson = &self.lessons[index];
            if index.checked_sub(1).is_none_or(|before| self.lessons[before].chapter != lesson.chapter) {
                doc.heading(lesson.chapter());
            }
            let state = match self.standings[index] {
                Standing { is_finished: true, .. } => "✓".to_owned(),
                Standing { step: 0, .. } => String::new(),
                Standing { step, .. } => format!("{}/{}", step + 1, lesson.steps.len()),
            };
            let row = Row::new(Message::authored(&lesson.title)).badge(format!("{:>2}", index + 1));
            row.value(Message::verbatim(state)).detail(Message::authored(&lesson.summary))
        });
        view.list_keys(Message::KeyOpen);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        self.menu.choose(input, self.lessons.len()).then(|index| Next::open(Route::lesson(&self.lessons[index])))
    }
}
