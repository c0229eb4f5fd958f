//! The books of puzzles, each with how far the learner has come.

use crate::activity::shelf::OpenBook;
use crate::activity::training::Plan;
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::Input;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::showpiece;
use crate::tui::screen::{Next, Screen, View};
use crate::tutor::Theme;

#[derive(Default)]
pub(super) struct Shelf {
    books: Vec<OpenBook>,
    menu: Menu,
}

fn row(book: &OpenBook) -> Row {
    let (count, total) = (book.solved, book.entries.len());
    let span = book.bands.map(|[from, to]| match from == to {
        true => from.title(),
        false => Message::ShelfSpan { name: from.title().into(), title: to.title().into() },
    });
    Row::new(book.book.title())
        .badge(if count == total { "✓" } else { "·" })
        .value(Message::NumberOfTotal { number: count, total })
        .detail(
            Message::from(Theme::meaning_of(book.book.theme.name()))
                .then(span.map(|name| Message::ShelfLevel { name: name.into() })),
        )
}

impl Screen for Shelf {
    fn enter(&mut self, cx: &mut Context) {
        self.books = OpenBook::all(&cx.profile);
    }

    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitleShelf]);
        view.board = self.books.get(self.menu.selected).and_then(|book| showpiece::of_puzzle(book.to_do().first()?));
        self.menu.show(&mut view.doc, self.books.len(), |index, _| row(&self.books[index]));
        view.list_keys(Message::KeyOpen);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        self.menu.choose(input, self.books.len()).then(|index| Next::open(Plan::Book(self.books[index].book)))
    }
}
