//! The 26 openings and the starts for Swap2, each with who stands better.

use super::view::{change_offers, offers_keys, offers_status};
use crate::activity::openings::{Explorer, Start, starts};
use crate::message::Message;
use crate::rules::{Colour, Ruleset};
use crate::search::book::Offers;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::Input;
use crate::tui::parts::menu::Menu;
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::book::standing;

pub(in crate::tui::screens) struct OpeningList {
    menu: Menu,
    offers: Offers,
    starts: Vec<Start>,
}

impl OpeningList {
    pub(in crate::tui::screens) fn new(offers: Offers) -> Self {
        Self { menu: Menu::default(), offers, starts: starts(offers) }
    }
}

impl Screen for OpeningList {
    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitleOpenings]);
        if let Some(Start { game, .. }) = self.starts.get(self.menu.selected) {
            view.board = Some(BoardView::of_game(game, true));
            view.status = vec![Message::setting_of_record(game.position(), false)];
            view.status.extend((game.start().rules() == Ruleset::Renju).then(|| offers_status(self.offers)));
        }
        view.doc.toned(Message::OpeningsIntro, Tone::Heading);
        self.menu.show(&mut view.doc, self.starts.len(), |index, _| {
            let Start { title, worth, .. } = &self.starts[index];
            let percent = worth.map(|worth| Message::Percent { percent: worth.percent(Colour::Black).into() });
            Row::new(title).value(percent).detail(worth.map(standing))
        });
        view.list_keys(Message::KeyExplore);
        offers_keys(&mut view);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        if change_offers(&mut self.offers, input) {
            self.starts = starts(self.offers);
            return Next::Stay;
        }
        let explore = |index: usize| Next::open(Explorer::new(self.starts[index].game.clone(), self.offers));
        self.menu.choose(input, self.starts.len()).then(explore)
    }
}
