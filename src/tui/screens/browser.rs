//! Picks library puzzles by task, theme, ruleset and difficulty.

use std::sync::Arc;

use super::Trainer;
use crate::content::{Band, Entry, Filter, catalogue};
use crate::progress::{Learner, PuzzleStatus};
use crate::rules::Ruleset;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::{Act, Menu, cycle};
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tutor::{Task, words};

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
        browser.search(cx.library());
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
            Control::Task => {
                turn(&mut filter.task, Task::ALL.iter().copied().filter(|&task| has(&|entry| entry.task == task)), act)
            }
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
        let option = |label, value: Option<String>| Row::new(label).option(value.unwrap_or_else(|| "any".to_owned()));
        match control {
            Control::Drill => Row::new("Drill ten of these").detail("Chosen to suit your level."),
            Control::Task => option("Task", self.filter.task.map(|task| task.title().to_owned())),
            Control::Theme => option("Theme", self.filter.theme.clone()),
            Control::Rules => option("Rules", self.filter.rules.map(|rules| rules.to_string())),
            Control::Band => option("Difficulty", self.filter.band.map(|band| band.name().to_owned())),
        }
    }
}

impl Screen for Browser {
    fn enter(&mut self, cx: &mut Context) {
        self.learner = cx.progress.learner();
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = View::titled(["Puzzles"]);
        let library = cx.library();
        let shown = self
            .found
            .get(self.menu.selected.saturating_sub(CONTROLS.len()))
            .and_then(|&index| library[index].puzzle());
        view.board =
            shown.map(|puzzle| BoardView::of_position(&puzzle.question.position).with(&puzzle.question.scene()));
        view.status.push(words::counted_in_digits(self.found.len(), "puzzle"));
        self.menu.show(&mut view.doc, CONTROLS.len() + self.found.len(), |index, doc| {
            let Some(place) = index.checked_sub(CONTROLS.len()) else { return self.control_row(CONTROLS[index]) };
            if place == 0 {
                doc.heading("Or pick one, by rating");
            }
            let entry = &library[self.found[place]];
            let badge = match self.learner.schedule.status(&entry.key) {
                PuzzleStatus::Unseen => "·",
                PuzzleStatus::Solved => "✓",
                PuzzleStatus::Missed => "✗",
            };
            Row::new(entry.task.title())
                .badge(badge)
                .value(entry.rating)
                .detail(format!("{}, {}", entry.rules, entry.key.id))
        });
        view.key(Key::Enter, "open").key(Key::Down, "choose").key(Key::Right, "change");
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        match self
            .menu
            .update(input, CONTROLS.len() + self.found.len())
            .map(|(index, act)| (index, CONTROLS.get(index), act))
        {
            Ok((_, Some(Control::Drill), Act::Choose)) => return Next::open(Trainer::drill(&self.filter, cx)),
            Ok((_, Some(&control), act)) => self.change(control, act, cx.library()),
            Ok((index, None, Act::Choose)) => {
                let onward = self.found[index - CONTROLS.len()..].iter().map(|&index| cx.library()[index].clone());
                return Next::open(Trainer::in_order("Puzzles", onward.collect()));
            }
            Ok(_) => {}
            Err(next) => return next,
        }
        Next::Stay
    }
}
