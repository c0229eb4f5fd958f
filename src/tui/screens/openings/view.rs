//! What the opening explorer shows.

use super::explorer::ExplorerScreen;
use crate::activity::openings::{Continuation, Overlay, Tally};
use crate::formats::text::printable_path;
use crate::message::Message;
use crate::rules::Colour;
use crate::rules::opening::name_game;
use crate::search::book::{Offers, START_STONES};
use crate::tui::doc::{Block, Row};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{BoardView, View};
use crate::tui::theme::Tone;
use crate::tutor::book::{on_offers, standing};
use crate::tutor::{Mark, Scene};

/// After the first so many, a move with a smaller chance than this is only listed, to keep the board readable.
const ALWAYS_MARKED: usize = 3;
const LEAST_MARKED: u8 = 20;

/// Whether the input was a key that changes the number of offers.
pub(super) fn change_offers(offers: &mut Offers, input: &Input) -> bool {
    *offers = match input.key() {
        Some(Key::Char('+' | '=')) => Offers::new(offers.get() + 1),
        Some(Key::Char('-')) => Offers::new(offers.get() - 1),
        _ => return false,
    };
    true
}

pub(super) fn offers_keys(view: &mut View) {
    view.letter('+', Message::KeyMoreOffers).letter('-', Message::KeyFewerOffers);
}

pub(super) fn offers_status(offers: Offers) -> Message {
    Message::OpeningsOffers { count: offers.get().into() }
}

fn tally_text(tally: Tally, side: Colour) -> Message {
    let count = tally.played as usize;
    let total = tally.finished() as usize;
    let won = tally.wins_of(side).map(|wins| Message::OpeningsWon { number: wins as usize, total });
    Message::facts([(count > total).then_some(Message::OpeningsLines { count }).into(), won.into()])
}

fn overlay_text(overlay: &Overlay) -> Message {
    let path = printable_path(overlay.path.file_name().map_or(&overlay.path, std::path::Path::new));
    let left_out = (overlay.unreadable > 0).then_some(Message::OpeningsLeftOut { games: overlay.unreadable });
    Message::OpeningsOverlaid { path, count: overlay.lines }.then(left_out)
}

impl ExplorerScreen {
    pub(super) fn show(&self) -> View {
        let (explorer, game) = (&self.explorer, &self.explorer.game);
        let name = name_game(game).map(Message::from);
        let mut view = View::titled([Message::TitleOpenings].into_iter().chain(name));
        view.status = vec![Message::setting_of_record(game.position(), false)];
        view.status.extend(explorer.are_offers_ahead().then(|| offers_status(explorer.offers)));
        view.board = Some(BoardView::of_game(game, true));
        if let Some(naming) = &self.naming {
            view.doc.heading(Message::OpeningsOwnFile);
            view.doc.text(Message::OpeningsNameFile);
            naming.show(Message::EntryOpen, &mut view);
            view.key(Key::Enter, Message::KeyOpen).key(Key::Esc, Message::KeyClose);
            return view;
        }
        self.show_opinion(&mut view);
        self.show_continuations(&mut view);
        let line = explorer.main_line();
        view.doc.toned((line.len() > 1).then_some(Message::OpeningsMainLine { line }), Tone::Quiet);
        view.doc.toned(explorer.overlay.as_ref().map(overlay_text), Tone::Quiet);
        view.doc.toned(self.reading.as_ref().map(|_| Message::OpenReading), Tone::Quiet);
        self.entry.show(game.position().to_move(), &mut view);
        view.key(Key::Enter, Message::KeyPlay).letter('u', Message::KeyMoveBack);
        view.letter('x', Message::KeyDrillLine).letter('w', Message::KeyOwnGames);
        if explorer.are_offers_ahead() {
            offers_keys(&mut view);
        }
        view.letter('y', Message::KeyMoveForward).key(Key::Esc, Message::KeyLeave);
        view.game = Some(game.clone());
        view
    }

    fn show_opinion(&self, view: &mut View) {
        let position = self.explorer.game.position();
        let opinion = match self.explorer.worth() {
            Some(worth) => standing(worth),
            None if position.board().stone_count() < START_STONES => Message::OpeningsTooEarly,
            None => Message::OpeningsOutOfBook,
        };
        view.doc.toned(opinion, Tone::Strong);
        view.doc.text(on_offers(position, self.explorer.offers));
    }

    fn show_continuations(&self, view: &mut View) {
        let (continuations, side) = (self.explorer.continuations(), self.explorer.game.position().to_move());
        if continuations.is_empty() {
            return;
        }
        view.doc.toned(Message::OpeningsMovesOf { side }, Tone::Quiet);
        view.digits = Some((continuations.len().min(9), Message::KeyPlay));
        for (id, Continuation { point, images, worth, tally }) in continuations.into_iter().enumerate() {
            let percent = worth.map(|worth| worth.percent(side));
            if id < ALWAYS_MARKED || tally.is_some() || percent >= Some(LEAST_MARKED) {
                view.draw(&Scene::default().mark(&images, percent.map_or(Mark::Key, Mark::Chance)));
            }
            let percent = percent.map(|percent| Message::Percent { percent: percent.into() });
            let value = Message::facts([tally.map(|tally| tally_text(tally, side)).into(), percent.into()]);
            let row = Row::new(Message::verbatim(point)).badge(('1'..='9').nth(id).unwrap_or(' ')).value(value);
            view.doc.push(Block::Row { id, row, selected: false });
        }
    }
}
