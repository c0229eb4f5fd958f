//! What the analysis board holds: a record to step through and add to, and the question that is open.

use std::rc::Rc;

use super::editor::Editor;
use super::watching::Watch;
use crate::activity::analysis::{Query, Reply, Walk};
use crate::formats::Record;
use crate::message::Message;
use crate::rules::{Move, Point, Position, Ruleset, Size};
use crate::tui::context::Context;
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::parts::text_entry::TextEntry;

/// What the keys and the text beside the board are about just now.
pub(super) enum Mode {
    Moving,
    Editing(Box<Editor>),
    /// Waiting for the point to explain.
    Pointing,
    Commenting(TextEntry),
    /// Waiting for points to label.
    Labelling,
    Searching(Query, Option<Job<Reply>>),
    /// The reply to a query, and the line of play that can be put on the board.
    Showing(Query, Box<Explainer>, Vec<Point>),
}

pub(in crate::tui::screens) struct Analysis {
    pub(super) walk: Walk,
    pub(super) entry: PointEntry,
    pub(super) mode: Mode,
    /// The list of tools, while it lies over the text.
    pub(super) tools: Option<Menu>,
    pub(super) watch: Watch,
}

impl Analysis {
    /// Without a record, an empty board.
    pub(in crate::tui::screens) fn new(record: Option<Rc<Record>>) -> Self {
        let empty = || Rc::new(Record::from_position(&Position::empty(Ruleset::Freestyle, Size::STANDARD)));
        Self::on(Walk::new(record.unwrap_or_else(empty)))
    }

    pub(in crate::tui::screens) fn on(walk: Walk) -> Self {
        Self { walk, entry: PointEntry::default(), mode: Mode::Moving, tools: None, watch: Watch::new() }
    }

    pub(super) fn ask(&mut self, query: Query, cx: &mut Context) {
        if let Some(outcome) = self.walk.outcome.filter(|_| !matches!(query, Query::Why(_))) {
            self.mode = Mode::Moving;
            return cx.notify(Message::ended(outcome).then(Message::AnalysisGoBack));
        }
        let (position, is_on) = (self.walk.position.clone(), self.walk.outcome.is_none());
        let job = cx.workers.spawn(move |cancel| query.answer(&position, is_on, &cancel));
        self.mode = Mode::Searching(query, Some(job));
    }

    /// The point that is being explained, or else the one that is typed or under the cursor.
    pub(super) fn point_in_question(&self) -> Option<Point> {
        match self.mode {
            Mode::Showing(Query::Why(point), ..) if !self.entry.is_typing() => Some(point),
            _ => self.entry.aim().filter(|&point| self.walk.position.size().contains(point)),
        }
    }

    pub(super) fn play(&mut self, turn: Move, cx: &mut Context) {
        self.mode = Mode::Moving;
        cx.unless_refused(self.walk.play(turn));
    }
}
