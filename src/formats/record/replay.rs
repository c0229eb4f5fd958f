//! From a record's nodes to positions and games under a ruleset.

use super::info::{GameResult, Margin};
use super::tree::{NodeId, Record};
use crate::message::Message;
use crate::rules::{Board, Colour, Ending, Game, Move, Outcome, Point, Position, Ruleset, Ruling, referee};

/// The stone that won or fouled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameEnd {
    pub(crate) node: NodeId,
    /// Its move number, from 1.
    pub(crate) number: usize,
    pub(crate) point: Point,
    pub(crate) outcome: Outcome,
}

impl From<GameEnd> for Message {
    fn from(GameEnd { number, point, outcome, .. }: GameEnd) -> Self {
        Message::RecordEnded { number, point, outcome: Self::from(outcome).into() }
    }
}

/// The side to move that the stones suggest: White if Black has more.
pub(crate) fn turn_from_counts(board: &Board) -> Colour {
    if board.count(Colour::Black) > board.count(Colour::White) { Colour::White } else { Colour::Black }
}

impl Record {
    /// The stones once a node's set-up and move are made.
    pub(crate) fn board_at(&self, node: NodeId) -> Board {
        let mut board = Board::new(self.size);
        for node in self.path(node) {
            self.apply_setup(node, &mut board);
            if let Some((colour, Move::Place(point))) = self.turn(node) {
                put(&mut board, point, Some(colour));
            }
        }
        board
    }

    /// The side to move after a node: as the record names it, else as its moves show, else by the count of stones.
    pub(crate) fn to_move_at(&self, node: NodeId) -> Colour {
        let mover = |node| self.turn(node).map(|(colour, _)| colour);
        let known = |node| {
            let named = self.details(node).to_move;
            named.or_else(|| Some(mover(node)?.opponent())).or_else(|| mover(self.next(node)?))
        };
        self.path(node).into_iter().rev().find_map(known).unwrap_or_else(|| turn_from_counts(&self.board_at(node)))
    }

    /// The position after a node, also where the game was over before it.
    pub(crate) fn position_at(&self, node: NodeId, rules: Ruleset) -> Position {
        // Stone by stone, because `Position::new` refuses the two fives that a record which goes on can hold.
        let board = self.board_at(node);
        let mut position = Position::empty(rules, self.size);
        for colour in Colour::ALL {
            position = board.stones(colour).fold(position, |position, stone| position.with_turn(colour).after(stone));
        }
        position.with_turn(self.to_move_at(node))
    }

    /// The main line as a game. See [`Self::game_to`].
    pub(crate) fn to_game(&self, rules: Ruleset) -> Game {
        self.game_to(self.line_end(NodeId::ROOT), rules)
    }

    /// As [`Self::game_to`], with the resignation that the record has at the end of its main line.
    pub(crate) fn played_game(&self, node: NodeId, rules: Ruleset) -> Game {
        let mut game = self.game_to(node, rules);
        if let Some(GameResult::Win(winner, Margin::Resignation)) = self.info.result
            && node == self.line_end(NodeId::ROOT)
            && game.outcome().is_none()
        {
            game.resign(winner.opponent());
        }
        game
    }

    /// The line to a node as a game, which stops at a win or a foul. After anything else that a [`Game`] cannot hold
    /// (set-up stones, a move out of turn, a pass that the rules forbid) it starts afresh from the position then.
    pub(crate) fn game_to(&self, node: NodeId, rules: Ruleset) -> Game {
        let mut game = Game::new(Position::empty(rules, self.size));
        for node in self.path(node) {
            let details = self.details(node);
            if node == NodeId::ROOT || !details.setup.is_empty() {
                game = Game::new(self.position_at(node, rules));
                continue;
            }
            if let Some((colour, turn)) = self.turn(node) {
                if game.outcome().is_some_and(|outcome| outcome.ending != Ending::Passes) {
                    continue;
                }
                if game.outcome().is_some() || game.position().to_move() != colour {
                    game = Game::new(game.position().with_turn(colour));
                }
                if game.play(turn).is_err() {
                    game = Game::new(game.position().passed());
                }
            }
            let named = details.to_move.filter(|&colour| colour != game.position().to_move());
            if let (Some(colour), None) = (named, game.outcome()) {
                game = Game::new(game.position().with_turn(colour));
            }
        }
        game
    }

    /// The first win or foul on the line to a node, since its last set-up stones.
    pub(crate) fn end_before(&self, node: NodeId, rules: Ruleset) -> Option<GameEnd> {
        let mut board = Board::new(self.size);
        let (mut number, mut end) = (0, None);
        for node in self.path(node) {
            if self.apply_setup(node, &mut board) {
                end = None;
            }
            let Some((colour, turn)) = self.turn(node) else { continue };
            number += 1;
            let Move::Place(point) = turn else { continue };
            if end.is_none() {
                let outcome = match referee::ruling(&mut board, rules, colour, point) {
                    Ruling::Wins => Some(Outcome::won(colour, Ending::Five)),
                    Ruling::Forbidden(foul) => Some(Outcome::won(colour.opponent(), Ending::Foul(foul))),
                    Ruling::Legal => None,
                };
                end = outcome.map(|outcome| GameEnd { node, number, point, outcome });
            }
            put(&mut board, point, Some(colour));
        }
        end
    }

    /// The move that ended the game, if the main line goes on after it.
    pub(crate) fn overrun(&self, rules: Ruleset) -> Option<GameEnd> {
        let last_move = self.main_line().filter(|&node| self.turn(node).is_some()).last()?;
        self.end_before(last_move, rules).filter(|end| end.node != last_move)
    }

    /// Says whether the node has any set-up.
    fn apply_setup(&self, node: NodeId, board: &mut Board) -> bool {
        let setup = &self.details(node).setup;
        for &(point, stone) in setup {
            put(board, point, stone);
        }
        !setup.is_empty()
    }
}

/// Fills or clears a point of the board, and gives what was there.
pub(super) fn put(board: &mut Board, point: Point, stone: Option<Colour>) -> Option<Colour> {
    let before = board.remove(point);
    if let Some(colour) = stone {
        board.toggle(point, colour);
    }
    before
}
