//! A place in a record, and the ways to move from it.

use std::rc::Rc;

use crate::activity::cycle::cycle;
use crate::formats::Record;
use crate::formats::record::NodeId;
use crate::message::Message;
use crate::progress::SavedBoard;
use crate::rules::{Board, Colour, Game, IllegalMove, Move, Outcome, Point, Position, Ruleset};

pub(crate) struct Walk {
    pub record: Rc<Record>,
    pub node: NodeId,
    /// The end of the line that was last followed, so that forward undoes back. The node is on the way to it.
    pub end: NodeId,
    pub position: Position,
    /// It stops at a win or a foul, where the record may go on.
    pub game: Game,
    pub outcome: Option<Outcome>,
    pub notes: Vec<Message>,
    /// The nodes that the learner has added or annotated, and whether anything has changed since the board was last kept.
    pub(super) added: Vec<NodeId>,
    pub(super) has_changed: bool,
    pub(super) saved: Option<SavedBoard>,
    /// The record before each of the latest cuts, with the node that was cut. Any addition clears it.
    before_cuts: Vec<(Rc<Record>, NodeId)>,
}

impl Walk {
    /// A plain game opens at its end. One with variations is meant to be read from the start.
    pub(crate) fn new(record: Rc<Record>) -> Self {
        let (end, position) = (record.line_end(NodeId::ROOT), Position::empty(record.rules(), record.size()));
        let node = if record.has_variations() { NodeId::ROOT } else { end };
        let (game, notes) = (Game::new(position.clone()), record.notes());
        let (added, before_cuts) = Default::default();
        let mut walk = Self {
            record,
            node,
            end,
            position,
            game,
            outcome: None,
            notes,
            added,
            has_changed: false,
            saved: None,
            before_cuts,
        };
        walk.go(node);
        walk
    }

    pub(super) fn go(&mut self, node: NodeId) {
        if !self.record.path(self.end).contains(&node) || node == self.end {
            self.end = self.record.line_end(node);
        }
        self.node = node;
        self.position = self.record.position_at(node, self.record.rules());
        self.game = self.record.game_to(node, self.record.rules());
        self.outcome = self.game.outcome();
    }

    /// The next node of the line that is being followed.
    pub(crate) fn ahead(&self) -> Option<NodeId> {
        self.record.path(self.end).into_iter().skip_while(|&node| node != self.node).nth(1)
    }

    /// The continuations, where there is a choice.
    pub(crate) fn branches(&self) -> Vec<NodeId> {
        Some(self.record.children(self.node)).filter(|children| children.len() > 1).unwrap_or_default()
    }

    pub(crate) fn branch(&mut self, index: usize) {
        self.go(self.branches().get(index).copied().unwrap_or(self.node));
    }

    pub(crate) fn back(&mut self) {
        self.go(self.record.parent(self.node).unwrap_or(self.node));
    }

    pub(crate) fn forward(&mut self) {
        self.go(self.ahead().unwrap_or(self.node));
    }

    pub(crate) fn rewind(&mut self) {
        self.go(NodeId::ROOT);
    }

    pub(crate) fn wind_on(&mut self) {
        self.go(self.end);
    }

    /// Follows the record if it has this move, and adds a variation if not.
    pub(crate) fn play(&mut self, turn: Move) -> Result<(), IllegalMove> {
        let is_known = |&child: &NodeId| self.record.turn(child) == Some((self.position.to_move(), turn));
        let node = match self.record.children(self.node).into_iter().find(is_known) {
            Some(known) => known,
            None => {
                self.game.clone().play(turn)?;
                let added = Rc::make_mut(&mut self.record).add_move(self.node, turn)?;
                self.note_addition(added);
                added
            }
        };
        self.go(node);
        Ok(())
    }

    /// Makes a line the one to follow, and plays its first move.
    pub(crate) fn enter_line(&mut self, line: &[Point]) {
        let start = self.node;
        if line.iter().take_while(|&&point| self.play(point.into()).is_ok()).count() > 0 {
            self.go(start);
            self.forward();
        }
    }

    /// Adds a node that turns the position into this one, unless it is that already.
    pub(crate) fn set_up(&mut self, board: &Board, to_move: Colour) {
        let changed = board.size().points().filter(|&point| board.get(point) != self.position.board().get(point));
        let changes: Vec<_> = changed.map(|point| (point, board.get(point))).collect();
        if !changes.is_empty() || to_move != self.position.to_move() {
            let node = Rc::make_mut(&mut self.record).add_setup(self.node, &changes, to_move);
            self.note_addition(node);
            self.go(node);
        }
    }

    /// Removes the present move and all that follows it.
    pub(crate) fn cut(&mut self) {
        if let Some(parent) = self.record.parent(self.node) {
            self.before_cuts.push((self.record.clone(), self.node));
            Rc::make_mut(&mut self.record).remove(self.node);
            self.has_changed = true;
            self.end = parent;
            self.go(parent);
        }
    }

    pub(crate) const fn can_restore(&self) -> bool {
        !self.before_cuts.is_empty()
    }

    /// Puts back what was cut last.
    pub(crate) fn restore(&mut self) {
        if let Some((record, node)) = self.before_cuts.pop() {
            (self.record, self.end, self.has_changed) = (record, node, true);
            self.go(node);
        }
    }

    pub(super) fn note_addition(&mut self, node: NodeId) {
        self.added.push(node);
        self.before_cuts.clear();
        self.has_changed = true;
    }

    pub(crate) fn change_rules(&mut self) {
        self.has_changed |= self.saved.is_some();
        let rules = cycle(&Ruleset::ALL, &self.record.rules(), true);
        Rc::make_mut(&mut self.record).set_rules(rules);
        self.notes = self.record.notes();
        self.go(self.node);
    }
}
