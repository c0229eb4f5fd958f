//! The ways to practise other than browsing.

use crate::activity::training::{Plan, RushKind};
use crate::message::Message;
use crate::progress;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::Input;
use crate::tui::parts::menu::Menu;
use crate::tui::screen::{Next, Screen, View};
use crate::tutor::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Today { due: usize },
    Mistakes { count: usize },
    Bookmarks { count: usize },
    HardFouls,
    Rush { kind: RushKind, best: Option<usize> },
}

#[derive(Default)]
pub(super) struct Practice {
    ways: Vec<Way>,
    menu: Menu,
}

fn row(way: Way) -> Row {
    match way {
        Way::Today { due: count } => Row::described(Message::PracticeToday).value(Message::PracticeDue { count }),
        Way::Mistakes { count } => Row::described(Message::PracticeMistakes).value(Message::verbatim(count)),
        Way::Bookmarks { count } => Row::described(Message::PracticeBookmarks).value(Message::verbatim(count)),
        Way::HardFouls => Row::described(Message::PracticeHardFouls),
        Way::Rush { kind, best } => Row::new(kind.title())
            .value(best.map(|best| Message::PracticeBest { best }))
            .detail(Message::PracticeRush { title: kind.title().into() }),
    }
}

impl Screen for Practice {
    fn enter(&mut self, cx: &mut Context) {
        let progress = &cx.profile.progress;
        self.ways = vec![
            Way::Today { due: progress.due_count(progress::now()) },
            Way::Mistakes { count: progress.mistakes().len() },
            Way::Bookmarks { count: progress.bookmarks().len() },
            Way::HardFouls,
        ];
        self.ways.extend(RushKind::ALL.map(|kind| Way::Rush { kind, best: kind.best(progress) }));
    }

    fn view(&self, _: &Context) -> View {
        let mut view = View::titled([Message::TitlePractice]);
        self.menu.show(&mut view.doc, self.ways.len(), |index, doc| {
            if matches!(self.ways[index], Way::Rush { kind: RushKind::Mixed, .. }) {
                doc.gap();
            }
            row(self.ways[index])
        });
        view.list_keys(Message::KeyStart);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.menu.choose(input, self.ways.len()).then(|index| match self.ways[index] {
            Way::Mistakes { count: 0 } | Way::Bookmarks { count: 0 } => {
                cx.notify(Message::PracticeNoneYet);
                Next::Stay
            }
            Way::Today { .. } => Next::open(Plan::Today),
            Way::Mistakes { .. } => Next::open(Plan::Mistakes),
            Way::Bookmarks { .. } => Next::open(Plan::Bookmarks),
            Way::HardFouls => Next::open(Plan::theme(Theme::Nested.name())),
            Way::Rush { kind, .. } => Next::open(Plan::Rush(kind)),
        })
    }
}
