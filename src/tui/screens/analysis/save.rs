//! Saving a position as a puzzle in a pack of the user's own.

use crate::activity::analysis::offer::{self, Offer};
use crate::message::Message;
use crate::rules::{Point, Position};
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::text_entry::TextEntry;
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tui::theme::Tone;

pub(in crate::tui::screens) struct SavePuzzle {
    position: Position,
    at: Option<Point>,
    proving: Option<Job<Vec<Offer>>>,
    offers: Vec<Offer>,
    menu: Menu,
    naming: Option<TextEntry>,
}

impl SavePuzzle {
    pub(in crate::tui::screens) fn new(position: Position, at: Option<Point>, cx: &Context) -> Self {
        let asked = position.clone();
        let proving = Some(cx.workers.spawn(move |cancel| offer::offers(&asked, at, cancel)));
        Self { position, at, proving, offers: Vec::new(), menu: Menu::default(), naming: None }
    }

    fn save(&self, typed: &str, cx: &mut Context) -> Next {
        let Some(Offer { puzzle, .. }) = self.offers.get(self.menu.selected) else { return Next::Stay };
        let (news, next) = match offer::save(puzzle, &cx.typed_path(typed), &mut cx.profile.progress) {
            Ok(news) => (news, Next::Back),
            Err(refusal) => (refusal, Next::Stay),
        };
        cx.notify(news);
        next
    }

    fn show_offers(&self, view: &mut View) {
        let side = self.position.to_move();
        let heading = if self.offers.is_empty() { Message::SaveNoTask { side } } else { Message::SaveTasks { side } };
        self.menu.show(view.doc.heading(heading).gap(), self.offers.len(), |index, _| {
            let Offer { puzzle, answer } = &self.offers[index];
            Row::new(puzzle.question.kind().title()).detail(answer)
        });
        if self.at.is_none() {
            view.doc.toned(Message::SaveAskWhyFirst, Tone::Quiet);
        }
        if !self.offers.is_empty() {
            view.list_keys(Message::KeyChoosePack);
        }
    }
}

impl Screen for SavePuzzle {
    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitleAnalysis, Message::TitleSavePuzzle]);
        view.status = vec![Message::setting(&self.position)];
        let selected = self.offers.get(self.menu.selected).map(|offer| &offer.puzzle);
        let scene = selected.map(|puzzle| puzzle.question.scene()).unwrap_or_default();
        view.board = Some(BoardView::of_position(&self.position).with(&scene));
        if self.proving.is_some() {
            view.doc.heading(Message::SaveFinding);
        } else if let Some((entry, puzzle)) = self.naming.as_ref().zip(selected) {
            view.doc.heading(puzzle.question.kind().title()).text(puzzle.prompt());
            view.doc.text(Message::SaveNamePack);
            entry.show(Message::EntryPack, &mut view);
            view.key(Key::Enter, Message::KeySave);
        } else {
            self.show_offers(&mut view);
        }
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let is_escape = input.key() == Some(Key::Esc);
        match &mut self.naming {
            Some(_) if is_escape => {
                self.naming = None;
                Next::Stay
            }
            Some(entry) => entry.update(input).then(|typed| self.save(&typed, cx)),
            None if self.proving.is_some() && !is_escape => Next::Later,
            None => self.menu.choose(input, self.offers.len()).apply(|_| {
                self.naming = Some(TextEntry::suggesting(offer::usual_pack(&cx.profile.progress)));
            }),
        }
    }

    fn poll(&mut self, _: &mut Context) -> Next {
        self.offers.extend(Job::finished(&mut self.proving).into_iter().flatten());
        Next::Stay
    }
}
