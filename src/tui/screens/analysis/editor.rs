//! Setting up a position stone by stone.

use crate::message::Message;
use crate::rules::{Board, Colour, Point, Position};
use crate::tui::context::Context;
use crate::tui::doc::{Block, Row};
use crate::tui::input::{Input, Key};
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::screen::{Next, View};
use crate::tui::theme::Tone;

/// The rows beside the board: three brushes, the turn, and the way to an empty board.
const BRUSHES: [(Option<Colour>, Message); 3] = [
    (Some(Colour::Black), Message::EditorBlack),
    (Some(Colour::White), Message::EditorWhite),
    (None, Message::EditorRemove),
];
const TURN: usize = 3;
const CLEAR: usize = 4;

pub(super) struct Editor {
    pub board: Board,
    pub to_move: Colour,
    brush: Option<Colour>,
}

impl Editor {
    pub(super) fn new(position: &Position) -> Self {
        Self { board: position.board().clone(), to_move: position.to_move(), brush: Some(Colour::Black) }
    }

    pub(super) fn update(&mut self, input: &Input, entry: &mut PointEntry, cx: &mut Context) -> Next {
        match input.choice(CLEAR + 1).filter(|_| !entry.is_typing() || input.key().is_none()) {
            Some(TURN) => self.to_move = self.to_move.opponent(),
            Some(CLEAR) => self.board = Board::new(self.board.size()),
            Some(brush) => self.brush = BRUSHES[brush].0,
            None => return entry.update(input, self.board.size(), cx).apply(|point| self.paint(point)),
        }
        Next::Stay
    }

    fn paint(&mut self, point: Point) {
        let before = self.board.remove(point);
        if let Some(colour) = self.brush.filter(|&colour| Some(colour) != before) {
            self.board.toggle(point, colour);
        }
    }

    pub(super) fn show(&self, entry: &PointEntry, view: &mut View) {
        view.doc.heading(Message::ToolEdit).gap();
        let count = |brush: Option<Colour>| brush.map(|colour| Message::verbatim(self.board.count(colour)));
        let brushes = BRUSHES.map(|(brush, label)| (Row::new(label).value(count(brush)), brush == self.brush));
        let others =
            [Row::new(Message::EditorTurn).value(self.to_move), Row::new(Message::EditorClear)].map(|row| (row, false));
        for (id, (row, selected)) in brushes.into_iter().chain(others).enumerate() {
            view.doc.push(Block::Row { id, row: row.badge(id + 1), selected });
        }
        view.doc.toned(Message::EditorAdvice, Tone::Quiet);
        entry.show(self.brush.map_or(Message::EntryRemove, Message::from), view);
        view.digits = Some((CLEAR + 1, Message::KeyChoose));
        view.key(Key::Enter, Message::KeyPlace).letter('=', Message::KeyRules).key(Key::Esc, Message::KeyDone);
    }
}
