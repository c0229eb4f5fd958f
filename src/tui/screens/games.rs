//! The list of the games played in the tutor, and of the analysis boards that are kept.

use std::rc::Rc;

use crate::activity::analysis::Walk;
use crate::activity::game::{Match, PastGame, history};
use crate::activity::review::GameReview;
use crate::formats::record::NodeId;
use crate::message::Message;
use crate::progress::{SavedBoard, Time};
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::route::{Exported, Route};
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::Scene;

#[derive(Default)]
pub(super) struct MyGames {
    games: Vec<PastGame>,
    /// They are listed after the games.
    boards: Vec<SavedBoard>,
    menu: Menu,
    is_deleting: bool,
}

fn when(time: Time) -> String {
    format!("{} {:.5}", time.day(), time.time_of_day().to_string())
}

impl MyGames {
    fn selected(&self) -> Option<&PastGame> {
        self.games.get(self.menu.selected)
    }

    fn selected_board(&self) -> Option<&SavedBoard> {
        self.boards.get(self.menu.selected.checked_sub(self.games.len())?)
    }

    fn count(&self) -> usize {
        self.games.len() + self.boards.len()
    }

    fn show_list(&self, view: &mut View) {
        self.menu.show(&mut view.doc, self.count(), |index, doc| {
            if let Some(past) = self.games.get(index) {
                return Row::new(past.result())
                    .value(Message::verbatim(when(past.saved.updated)))
                    .detail(past.detail());
            }
            if index == self.games.len() {
                doc.heading(Message::GamesBoards);
            }
            let board = &self.boards[index - self.games.len()];
            Row::new(Message::GamesBoard { number: board.place.len() }).value(Message::verbatim(when(board.updated)))
        });
    }

    fn show_board(&self, saved: &SavedBoard, view: &mut View) {
        view.board = Walk::resume(saved).map(|walk| BoardView::of_position(&walk.position));
        if self.is_deleting {
            view.doc.toned(Message::GamesConfirmDeleteBoard, Tone::Bad);
            view.letter('y', Message::KeyDelete).key(Key::Esc, Message::KeyKeepIt);
        } else {
            self.show_list(view);
            view.list_keys(Message::KeyResume).letter('d', Message::KeyDelete).letter('o', Message::KeyOpenFile);
        }
    }

    fn review(&self) -> Option<Next> {
        let read = self.selected()?.read.as_ref()?;
        Some(Next::open(GameReview::new(read.game.clone(), read.learner)))
    }

    fn export(&self) -> Option<Next> {
        let record = Rc::new(self.selected()?.record()?);
        let end = record.line_end(NodeId::ROOT);
        Some(Next::open(Route::Export(Box::new(Exported { record, node: end, end, scene: Scene::default() }))))
    }

    /// Resumes an unfinished game, and reviews a finished one.
    fn open(&self, cx: &mut Context) -> Option<Next> {
        if let Some(saved) = self.selected_board() {
            return Some(Next::open_unless_refused(Route::kept_board(saved), cx));
        }
        let past = self.selected()?;
        if past.read.as_ref()?.game.outcome().is_some() {
            return self.review();
        }
        Some(Next::open_unless_refused(Match::resume(&past.saved, &mut cx.profile), cx))
    }
}

impl Screen for MyGames {
    fn enter(&mut self, cx: &mut Context) {
        let selected = self.selected().map(|past| past.saved.id);
        (self.games, self.boards) = (history(&cx.profile.progress), cx.profile.progress.boards());
        let same = self.games.iter().position(|past| Some(past.saved.id) == selected);
        self.menu.selected = same.unwrap_or(self.menu.selected).min(self.count().saturating_sub(1));
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = View::titled([Message::TitleMyGames]);
        if let Some(saved) = self.selected_board() {
            self.show_board(saved, &mut view);
            return view;
        }
        let Some(selected) = self.selected() else {
            view.doc.text(Message::GamesPurpose);
            view.doc.text(Message::GamesNoneYet);
            view.letter('o', Message::KeyOpenFileOrMoves);
            return view;
        };
        let game = selected.read.as_ref().map(|read| &read.game);
        view.board = game.map(|game| BoardView::of_game(game, cx.profile.settings.numbers));
        view.status.extend(game.map(|game| Message::setting(game.start())));
        if self.is_deleting {
            let which = Message::GamesWhich { outcome: selected.result().into(), date: when(selected.saved.updated) }
                .then(selected.detail());
            view.doc.toned(Message::GamesConfirmDelete, Tone::Bad).text(which);
            view.letter('y', Message::KeyDelete).key(Key::Esc, Message::KeyKeepIt);
            return view;
        }
        self.show_list(&mut view);
        if let Some(game) = game {
            view.game = Some(game.clone());
            if game.outcome().is_some() {
                view.key(Key::Enter, Message::KeyReview);
            } else {
                view.key(Key::Enter, Message::KeyResume).letter('r', Message::KeyReview);
            }
            view.letter('e', Message::KeyExport);
        }
        view.key(Key::Down, Message::KeyChoose).letter('d', Message::KeyDelete).letter('o', Message::KeyOpenFile);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let before = self.menu.selected;
        match input.key() {
            Some(key) if std::mem::take(&mut self.is_deleting) => {
                match (key, self.selected(), self.selected_board()) {
                    (Key::Char('y'), Some(past), _) => cx.profile.progress.delete_game(past.saved.id),
                    (Key::Char('y'), _, Some(board)) => cx.profile.progress.delete_board(board.id),
                    _ => {}
                }
                self.enter(cx);
                Next::Stay
            }
            _ if self.is_deleting => Next::Stay,
            Some(Key::Char('o')) => Next::open(Route::Open(None)),
            Some(Key::Char('d') | Key::Delete) => {
                self.is_deleting = self.count() > 0;
                Next::Stay
            }
            Some(Key::Char('r')) => self.review().unwrap_or(Next::Stay),
            Some(Key::Char('e')) => self.export().unwrap_or(Next::Stay),
            // A click on another game shows it first, so that the mouse can reach the other keys too.
            _ => self
                .menu
                .choose(input, self.games.len() + self.boards.len())
                .then(|index| (index == before).then(|| self.open(cx)).flatten().unwrap_or(Next::Stay)),
        }
    }
}
