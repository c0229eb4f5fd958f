//! The rules of a rush, before its clock starts.

use crate::activity::training::{Plan, RushKind};
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::parts::showpiece;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;

pub(super) struct RushStart {
    kind: RushKind,
    best: Option<usize>,
}

impl RushStart {
    pub(super) fn new(kind: RushKind, cx: &Context) -> Self {
        Self { kind, best: kind.best(&cx.profile.progress) }
    }
}

impl Screen for RushStart {
    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([self.kind.title()]);
        view.board = showpiece::won_game();
        view.doc.heading(self.kind.title()).text(Message::Description { name: self.kind.title().into() });
        view.doc.text(Message::RushRules);
        view.doc.text(Message::RushApart);
        let best = self.best.map_or(Message::RushNoBest, |best| Message::RushBest { best });
        view.doc.toned(best, Tone::Strong).toned(Message::RushReady, Tone::Accent);
        view.key(Key::Enter, Message::KeyStart);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        if input.key() == Some(Key::Enter) { Next::replace(Plan::Rush(self.kind)) } else { Next::Ignored }
    }
}
