//! The keys of the opening explorer, and the reading of a file to lay over the book.

use std::path::PathBuf;

use super::view::change_offers;
use crate::activity::openings::{Explorer, Overlay};
use crate::formats::text::printable_path;
use crate::message::Message;
use crate::rules::Point;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::parts::text_entry::TextEntry;
use crate::tui::screen::{Next, Screen, View};

pub(in crate::tui::screens) struct ExplorerScreen {
    pub(super) explorer: Explorer,
    pub(super) entry: PointEntry,
    /// The name of a file, while it is being typed.
    pub(super) naming: Option<TextEntry>,
    pub(super) reading: Option<Job<Result<Overlay, Message>>>,
}

impl ExplorerScreen {
    /// Without a file of its own it takes up the one that was laid over the book last.
    pub(in crate::tui::screens) fn new(explorer: Explorer, cx: &Context) -> Self {
        let remembered = Overlay::remembered(&cx.profile.progress).filter(|_| explorer.overlay.is_none());
        let mut screen = Self { explorer, entry: PointEntry::default(), naming: None, reading: None };
        if let Some(path) = remembered {
            screen.read(path, cx);
        }
        screen
    }

    fn read(&mut self, path: PathBuf, cx: &Context) {
        self.reading = Some(cx.workers.spawn(move |cancel| Overlay::read(&path, &cancel)));
    }

    fn play(&mut self, point: Option<Point>, cx: &mut Context) {
        cx.unless_refused(point.map_or(Ok(()), |point| self.explorer.play(point)));
    }

    fn update_naming(&mut self, mut naming: TextEntry, input: &Input, cx: &mut Context) -> Next {
        match input {
            Input::Key(Key::Esc) => Next::Stay,
            Input::Key(Key::Enter) if naming.text().is_empty() => {
                (self.explorer.overlay, self.reading) = (None, None);
                Overlay::remember(None, &mut cx.profile.progress);
                Next::Stay
            }
            _ => {
                let typed = naming.update(input);
                self.naming = Some(naming);
                typed.apply(|text| {
                    self.naming = None;
                    self.read(cx.typed_path(&text), cx);
                })
            }
        }
    }
}

impl Screen for ExplorerScreen {
    fn view(&self, _: &Context) -> View {
        self.show()
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        if let Some(naming) = self.naming.take() {
            return self.update_naming(naming, input, cx);
        }
        let continuations = self.explorer.continuations();
        let listed = input.choice(continuations.len()).filter(|_| !self.entry.is_typing() || input.key().is_none());
        match (listed, input.key()) {
            (Some(index), _) => self.play(Some(continuations[index].point), cx),
            (_, Some(Key::Char('u' | '<' | ','))) => self.explorer.back(),
            (_, Some(Key::Char('y' | '>' | '.'))) => self.play(self.explorer.next_move(), cx),
            (_, Some(Key::Enter)) if self.entry.aim().is_none() && !self.entry.is_typing() => {
                self.play(self.explorer.next_move(), cx);
            }
            (_, Some(Key::Char('x'))) => {
                let drill = self.explorer.drill().ok_or(Message::OpeningsNoLine);
                return Next::open_unless_refused(drill, cx);
            }
            (_, Some(Key::Char('w'))) => {
                let present = self.explorer.overlay.as_ref().map(|overlay| printable_path(&overlay.path));
                self.naming = Some(TextEntry::suggesting(present.unwrap_or_default()));
            }
            _ if change_offers(&mut self.explorer.offers, input) => {}
            _ => {
                let picked = self.entry.update(input, self.explorer.game.position().size(), cx);
                return picked.apply(|point| self.play(Some(point), cx));
            }
        }
        Next::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        if let Some(overlay) = Job::finished(&mut self.reading).and_then(|read| cx.unless_refused(read)) {
            Overlay::remember(Some(&overlay), &mut cx.profile.progress);
            self.explorer.overlay = Some(overlay);
        }
        Next::Stay
    }
}
