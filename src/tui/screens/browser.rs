//! Picks library puzzles by task, theme, ruleset and difficulty.

use std::sync::Arc;

use crate::activity::cycle;
use crate::activity::training::Plan;
use crate::content::{Band, Entry, Filter, catalogue};
use crate::message::Message;
use crate::progress::{Learner, PuzzleStatus};
use crate::rules::Ruleset;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::{Act, Menu};
use crate::tui::parts::showpiece;
use crate::tui::screen::{Next, Screen, View};
use crate::tutor::{TaskKind, Theme};

/// The rows above the puzzles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Control {
    Drill,
    Task,
    Theme,
    Rules,
    Band,
}

const CONTROLS: [Control; 5] = [Control::Drill, Control::Task, Control::Theme, Control::Rules, Control::Band];

pub(super) struct Browser {
    filter: Filter,
    /// Places in the library of the puzzles that pass the filter, easiest first.
    found: Vec<usize>,
    learner: Arc<Learner>,
    menu: Menu,
}

/// The next of "any" and these options.
fn turn<T: Clone + PartialEq>(value: &mut Option<T>, options: impl IntoIterator<Item = T>, act: Act) {
    *value =
        cycle(&std::iter::once(None).chain(options.into_iter().map(Some)).collect::<Vec<_>>(), value, act.is_forward());
}

impl Browser {
    pub(super) fn new(cx: &Context) -> Self {
        let mut browser =
            Self { filter: Filter::default(), found: Vec::new(), learner: Arc::default(), menu: Menu::default() };
        browser.search(cx.profile.library());
        browser
    }

    fn search(&mut self, library: &[Entry]) {
        self.found = (0..library.len()).filter(|&index| self.filter.admits(&library[index])).collect();
        self.found.sort_by_key(|&index| library[index].rating);
    }

    /// Each control offers only what the others leave puzzles for.
    fn change(&mut self, control: Control, act: Act, library: &[Entry]) {
        let mut others = self.filter.clone();
        match control {
            Control::Drill => return,
            Control::Task => others.task = None,
            Control::Theme => others.theme = None,
            Control::Rules => others.rules = None,
            Control::Band => others.band = None,
        }
        let left: Vec<_> = library.iter().filter(|entry| others.admits(entry)).collect();
        let has = |test: &dyn Fn(&Entry) -> bool| left.iter().any(|entry| test(entry));
        let filter = &mut self.filter;
        match control {
            Control::Drill => {}
            Control::Task => turn(
                &mut filter.task,
                TaskKind::ALL.iter().copied().filter(|&task| has(&|entry| entry.task == task)),
                act,
            ),
            Control::Theme => {
                turn(&mut filter.theme, catalogue::themes(left.iter().copied()).into_iter().map(str::to_owned), act)
            }
            Control::Rules => turn(
                &mut filter.rules,
                Ruleset::ALL.into_iter().filter(|&rules| has(&|entry| entry.rules == rules)),
                act,
            ),
            Control::Band => turn(
                &mut filter.band,
                Band::ALL.into_iter().filter(|&band| has(&|entry| Band::of(entry.rating) == band)),
                act,
            ),
        }
        self.search(library);
    }

    fn control_row(&self, control: Control) -> Row {
        let option = |label, value: Option<Message>| Row::new(label).option(value.unwrap_or(Message::BrowserAny));
        match control {
            Control::Drill => Row::described(Message::BrowserDrill),
            Control::Task => option(Message::BrowserTask, self.filter.task.map(TaskKind::title)),
            Control::Theme => option(Message::BrowserTheme, self.filter.theme.as_deref().map(Theme::title_of))
                .detail(self.filter.theme.as_deref().and_then(Theme::meaning_of)),
            Control::Rules => option(Message::RowRules, self.filter.rules.map(Message::from)),
            Control::Band => option(Message::BrowserDifficulty, self.filter.band.map(Band::title)),
        }
    }
}

impl Screen for Browser {
    fn enter(&mut self, cx: &mut Context) {
        self.learner = cx.profile.progress.learner();
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = View::titled([Message::TitlePuzzles]);
        let library = cx.profile.library();
        let shown = self.found.get(self.menu.selected.saturating_sub(CONTROLS.len()));
        view.board = shown.and_then(|&index| showpiece::of_puzzle(&library[index]));
        let count = self.found.iter().filter(|&&index| self.learner.schedule.was_solved(&library[index].key)).count();
        view.status.push(Message::BrowserSolved { count, total: self.found.len() });
        self.menu.show(&mut view.doc, CONTROLS.len() + self.found.len(), |index, doc| {
            let Some(place) = index.checked_sub(CONTROLS.len()) else { return self.control_row(CONTROLS[index]) };
            if place == 0 {
                doc.heading(Message::BrowserPickOne);
            }
            let entry = &library[self.found[place]];
            let badge = match self.learner.schedule.status(&entry.key) {
                PuzzleStatus::Unseen => "·",
                PuzzleStatus::Solved => "✓",
                PuzzleStatus::Missed => "✗",
            };
            Row::new(entry.task.title())
                .badge(badge)
                .value(Message::verbatim(entry.rating))
                .detail(Message::BrowserPuzzle { rules: entry.rules, id: entry.key.id.clone() })
        });
        view.list_keys(Message::KeyOpen).key(Key::Right, Message::KeyChange);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let library = cx.profile.library();
        self.menu.update(input, CONTROLS.len() + self.found.len()).then(|(index, act)| {
            match (CONTROLS.get(index), act) {
                (Some(Control::Drill), Act::Choose) => Next::open(Plan::Drill(self.filter.clone())),
                (Some(&control), _) => {
                    self.change(control, act, library);
                    Next::Stay
                }
                (None, Act::Choose) => {
                    let onward = self.found[index - CONTROLS.len()..].iter().map(|&index| library[index].clone());
                    Next::open(Plan::Listed(onward.collect()))
                }
                (None, _) => Next::Stay,
            }
        })
    }
}
