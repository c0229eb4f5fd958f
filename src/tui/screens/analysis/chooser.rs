//! The games of one file, to search and choose from.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::formats::Record;
use crate::formats::record::NodeId;
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::parts::text_entry::TextEntry;
use crate::tui::route::Route;
use crate::tui::screen::{BoardView, Next, Screen, View};

pub(in crate::tui::screens) struct Chooser {
    records: Vec<Rc<Record>>,
    /// Each game's names, event and date in small letters, made for the first search.
    index: OnceCell<Vec<String>>,
    search: TextEntry,
    found: Vec<usize>,
    menu: Menu,
}

impl Chooser {
    pub(in crate::tui::screens) fn new(records: Vec<Rc<Record>>) -> Self {
        let (found, (index, search, menu)) = ((0..records.len()).collect(), Default::default());
        Self { records, index, search, found, menu }
    }

    /// The game with the number that is typed, then those whose details hold every word.
    fn find(&mut self) {
        let describe = |record: &Rc<Record>| {
            let info = &record.info;
            [&info.black, &info.white, &info.event, &info.date]
                .map(|text| text.as_deref().unwrap_or_default())
                .join(" ")
                .to_lowercase()
        };
        let index = self.index.get_or_init(|| self.records.iter().map(describe).collect());
        let search = self.search.text().to_lowercase();
        let words: Vec<_> = search.split_whitespace().collect();
        let numbered =
            search.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(|&at| at < index.len());
        let matches = |&at: &usize| Some(at) != numbered && words.iter().all(|word| index[at].contains(word));
        self.found = numbered.into_iter().chain((0..index.len()).filter(matches)).collect();
        self.menu = Menu::default();
    }

    fn row(&self, at: usize) -> Row {
        let (record, info) = (&self.records[at], &self.records[at].info);
        let label = info.players().unwrap_or_else(|| {
            Message::verbatim(
                record.main_moves().take(5).map(|(_, turn)| turn.to_string()).collect::<Vec<_>>().join(" "),
            )
        });
        let facts =
            [info.result.into(), Message::MovesInDigits { count: record.main_moves().count() }, info.occasion()];
        Row::new(label).badge(at + 1).detail(Message::facts(facts))
    }
}

impl Screen for Chooser {
    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitleAnalysis, Message::TitleChooseGame]);
        view.status = vec![Message::ChooserFound { count: self.found.len(), total: self.records.len() }];
        if let Some(record) = self.records.get(self.found.get(self.menu.selected).copied().unwrap_or(0)) {
            let game = record.game_to(record.line_end(NodeId::ROOT), record.rules());
            view.board = Some(BoardView::of_game(&game, false));
        }
        self.menu.show(&mut view.doc, self.found.len(), |index, _| self.row(self.found[index]));
        view.doc.text(self.found.is_empty().then_some(Message::NothingMatches));
        self.search.show(Message::EntryNameOrNumber, &mut view);
        view.list_keys(Message::KeyOpen);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        match input {
            Input::Key(Key::Esc) if !self.search.text().is_empty() => self.search = TextEntry::default(),
            Input::Key(Key::Char(_) | Key::Backspace) | Input::Paste(_) => drop(self.search.update(input)),
            _ => {
                let open = |index: usize| Next::open(Route::Analysis(vec![self.records[self.found[index]].clone()]));
                return self.menu.choose(input, self.found.len()).then(open);
            }
        }
        self.find();
        Next::Stay
    }
}
