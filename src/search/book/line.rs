//! One line of the book's file: `renju h8 h9 i9 g7 i7 | 612 | j8 g9`.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::rules::{Game, Point, Position, Ruleset, Size, parse_points, spell_points};

/// A position on the standard board with the engine's score, and the play that the engine expects from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BookLine {
    pub rules: Ruleset,
    pub moves: Vec<Point>,
    pub black_score: i32,
    pub sequel: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("`{0}` is not a ruleset and legal moves, `|`, a score, `|` and more legal moves")]
pub(crate) struct ParseLineError(String);

impl BookLine {
    pub(crate) fn start(&self) -> Position {
        Position::empty(self.rules, Size::STANDARD)
    }

    fn read(text: &str) -> Option<Self> {
        let [head, score, sequel] = text.split('|').collect::<Vec<_>>()[..] else { return None };
        let (rules, moves) = head.split_once(' ')?;
        let (moves, sequel) = (parse_points(moves).ok()?, parse_points(sequel).ok()?);
        let line = Self { rules: rules.parse().ok()?, moves, black_score: score.trim().parse().ok()?, sequel };
        let mut game = Game::new(line.start());
        let is_legal = line.moves.iter().chain(&line.sequel).all(|&point| game.play(point.into()).is_ok());
        is_legal.then_some(line)
    }
}

impl FromStr for BookLine {
    type Err = ParseLineError;

    fn from_str(text: &str) -> Result<Self, ParseLineError> {
        Self::read(text).ok_or_else(|| ParseLineError(text.to_owned()))
    }
}

impl fmt::Display for BookLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} | {} |", self.rules.name(), spell_points(&self.moves), self.black_score)?;
        self.sequel.iter().try_for_each(|point| write!(f, " {point}"))
    }
}
