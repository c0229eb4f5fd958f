//! A list with one row selected.

use crate::tui::doc::{Block, Doc, Row};
use crate::tui::input::{Input, Key};
use crate::tui::screen::Response;

/// Rows laid out on each side of the selected one, which is more than any terminal shows.
const WINDOW: usize = 100;
const PAGE: usize = 15;

/// What the learner did to the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Act {
    /// Enter, Space or a click.
    Choose,
    Left,
    Right,
}

impl Act {
    /// For a row that is an option, choosing moves it on.
    pub(in crate::tui) fn is_forward(self) -> bool {
        self != Self::Left
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Menu {
    pub selected: usize,
}

impl Menu {
    pub(in crate::tui) const fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// Moves the selection among `count` rows.
    pub(in crate::tui) fn update(&mut self, input: &Input, count: usize) -> Response<(usize, Act)> {
        let Some(last) = count.checked_sub(1) else { return Response::Ignored };
        let at = self.selected.min(last);
        let (selected, act) = match (input, input.key()) {
            (&Input::Pick(index), _) if index <= last => (index, Some(Act::Choose)),
            (_, Some(Key::Enter | Key::Char(' '))) => (at, Some(Act::Choose)),
            (_, Some(Key::Left)) => (at, Some(Act::Left)),
            (_, Some(Key::Right)) => (at, Some(Act::Right)),
            (_, Some(Key::Up)) => (at.checked_sub(1).unwrap_or(last), None),
            (_, Some(Key::Down | Key::Tab)) => ((at + 1) % count, None),
            (_, Some(Key::PageUp)) if at > 0 => (at.saturating_sub(PAGE), None),
            (_, Some(Key::PageDown)) if at < last => (last.min(at + PAGE), None),
            (_, Some(Key::Home)) => (0, None),
            (_, Some(Key::End)) => (last, None),
            _ => return Response::Ignored,
        };
        self.selected = selected;
        act.map_or(Response::Absorbed, |act| Response::Chosen((selected, act)))
    }

    /// As [`Self::update`], for rows that can only be chosen.
    pub(in crate::tui) fn choose(&mut self, input: &Input, count: usize) -> Response<usize> {
        let chosen = |(index, act)| if act == Act::Choose { Response::Chosen(index) } else { Response::Absorbed };
        self.update(input, count).and_then(chosen)
    }

    /// As [`Self::choose`], for rows that a digit picks too.
    pub(in crate::tui) fn choose_numbered(&mut self, input: &Input, count: usize) -> Response<usize> {
        input.choice(count).map_or_else(|| self.choose(input, count), Response::Chosen)
    }

    /// Adds the rows near the selection. `row` may first add a heading to the document.
    pub(in crate::tui) fn show(self, doc: &mut Doc, count: usize, mut row: impl FnMut(usize, &mut Doc) -> Row) {
        let selected = self.selected.min(count.saturating_sub(1));
        // The window moves in steps, so that the rows do not shift under the scroll position with every key.
        let anchor = selected / WINDOW * WINDOW;
        for id in anchor.saturating_sub(WINDOW)..count.min(anchor + 2 * WINDOW) {
            let row = row(id, doc);
            doc.push(Block::Row { id, row, selected: id == selected });
        }
    }
}
