//! Rating, accuracy by theme, practice days and the course.

use crate::activity::training::Plan;
use crate::message::Message;
use crate::progress;
use crate::tui::context::Context;
use crate::tui::doc::Doc;
use crate::tui::input::{Input, Key};
use crate::tui::report;
use crate::tui::screen::{Next, Screen, View};
use crate::tutor::Theme;

#[derive(Default)]
pub(super) struct ProgressScreen {
    doc: Doc,
    weakest: Option<String>,
}

impl Screen for ProgressScreen {
    fn enter(&mut self, cx: &mut Context) {
        let (progress, now) = (&cx.profile.progress, progress::now());
        let stats = progress.stats(now);
        *self = Self { doc: report::document(progress, &stats, now, cx.language), weakest: stats.weakest_theme };
    }

    fn view(&self, _: &Context) -> View {
        let mut view = View { doc: self.doc.clone(), ..View::titled([Message::TitleProgress]) };
        if let Some(theme) = &self.weakest {
            view.letter('d', Message::KeyDrillWeakest { name: Theme::title_of(theme).into() });
        }
        view.key(Key::Down, Message::KeyScroll);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        match (input.key(), &self.weakest) {
            (Some(Key::Char('d')), Some(theme)) => Next::open(Plan::theme(theme)),
            _ => Next::Ignored,
        }
    }
}
