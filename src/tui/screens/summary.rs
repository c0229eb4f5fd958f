//! How a sitting went, and the menu after it.

use crate::activity::training::{Plan, Sequel, Summary};
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::parts::showpiece;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::Theme;

pub(super) struct SummaryScreen {
    summary: Summary,
    menu: Menu,
    /// A rush can end in the middle of an answer, whose Enter must not take the score away.
    is_guarded: bool,
}

impl SummaryScreen {
    pub(super) fn new(summary: Summary) -> Self {
        Self { is_guarded: summary.is_of_rush, summary, menu: Menu::default() }
    }
}

fn row(sequel: &Sequel) -> Row {
    match sequel {
        Sequel::Missed(missed) => Row::described(Message::SequelMissed { count: missed.len() }),
        Sequel::ChapterGame(chapter) => Row::described(Message::PartChapterGame { title: chapter.title().into() }),
        Sequel::FoulTrainer => Row::described(Message::TitleFoulTrainer),
        Sequel::Rush(_) => Row::new(Message::SequelRush),
        Sequel::More(_) => Row::new(Message::SequelMore),
        &Sequel::Lesson { number, lesson } => {
            Row::new(Message::SequelLesson { number }).detail(Message::authored(&lesson.title))
        }
        Sequel::Weakest(theme) => Row::new(Message::SequelWeakest).detail(Theme::title_of(theme)),
        Sequel::Leave => Row::new(Message::SequelLeave),
    }
}

impl Screen for SummaryScreen {
    fn view(&self, _: &Context) -> View {
        let Summary { title, headline, facts, sequels, .. } = &self.summary;
        let mut view = View::titled([title.clone(), Message::TitleSummary]);
        view.board = showpiece::won_game();
        view.doc.toned(headline, Tone::Good).text(facts).heading(Message::SummaryWhatNext);
        self.menu.show(&mut view.doc, sequels.len(), |index, _| row(&sequels[index]));
        view.list_keys(Message::KeyOpen);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        if self.is_guarded && matches!(input.key(), Some(Key::Enter | Key::Char(' '))) {
            cx.notify(Message::SummaryChooseFirst);
            return Next::Stay;
        }
        self.is_guarded &= !matches!(input.key(), Some(Key::Up | Key::Down));
        let sequels = &mut self.summary.sequels;
        self.menu.choose(input, sequels.len()).then(|index| match sequels.swap_remove(index) {
            Sequel::Missed(entries) => Next::replace(Plan::Again(entries)),
            Sequel::ChapterGame(chapter) => Next::replace(chapter.game(&mut cx.profile)),
            Sequel::FoulTrainer => Next::replace(Route::FOUL_TRAINER),
            Sequel::Rush(kind) => Next::replace(Plan::Rush(kind)),
            Sequel::More(sitting) => Next::replace(Plan::More(sitting)),
            Sequel::Lesson { lesson, .. } => Next::replace(Route::lesson(lesson)),
            Sequel::Weakest(theme) => Next::replace(Plan::theme(&theme)),
            Sequel::Leave => Next::Back,
        })
    }
}
