//! One line of typed or pasted text, such as the name of a file.

use crate::message::Message;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Response, View};

const MAX_BYTES: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct TextEntry {
    text: String,
    /// The text is only a suggestion, which typing replaces.
    is_suggested: bool,
}

impl TextEntry {
    pub(in crate::tui) const fn suggesting(text: String) -> Self {
        Self { text, is_suggested: true }
    }

    /// With a text that typing adds to.
    pub(in crate::tui) const fn editing(text: String) -> Self {
        Self { text, is_suggested: false }
    }

    pub(in crate::tui) fn text(&self) -> &str {
        self.text.trim()
    }

    /// Gives the text once some is entered.
    pub(in crate::tui) fn update(&mut self, input: &Input) -> Response<String> {
        match input {
            Input::Key(Key::Enter) if !self.text().is_empty() => return Response::Chosen(self.text().to_owned()),
            Input::Key(Key::Char(character)) => self.add(&character.to_string()),
            Input::Paste(text) => self.add(&text.trim().replace('\n', " ")),
            Input::Key(Key::Backspace) => {
                self.text.pop();
                self.is_suggested = false;
            }
            Input::Key(Key::Delete) => *self = Self::default(),
            _ => return Response::Ignored,
        }
        Response::Absorbed
    }

    pub(in crate::tui) fn add(&mut self, typed: &str) {
        if std::mem::take(&mut self.is_suggested) {
            self.text.clear();
        }
        if self.text.len() + typed.len() <= MAX_BYTES {
            self.text += typed;
        }
    }

    pub(in crate::tui) fn show(&self, label: Message, view: &mut View) {
        view.entry = Some(Message::EntryTyping { label: label.into(), typed: self.text.clone() });
        view.takes_text = true;
    }
}
