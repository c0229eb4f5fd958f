//! Games as the tuner keeps them, one to a line: `renju h8 h9 | i9/i9/35 g7/j10/-80`.
//!
//! On another board than the standard one, the size follows the rules: `renju/19`.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

use crate::rules::{Colour, Point, Position, Ruleset, Size, parse_points, spell_points};
use crate::search::engine::score::DECISIVE;

/// A move, and what the search thought before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ply {
    pub(super) played: Point,
    pub(super) best: Point,
    pub(super) score: i32,
}

/// A game up to a win that needs no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TrainingGame {
    pub(super) rules: Ruleset,
    pub(super) size: Size,
    pub(super) opening: Vec<Point>,
    pub(super) turns: Vec<Ply>,
}

impl TrainingGame {
    pub(super) fn start(&self) -> Position {
        Position::empty(self.rules, self.size).after_line(&self.opening)
    }

    /// Black's result: 1, 0, or a half for a game that was left undecided.
    pub(super) fn black_result(&self) -> f32 {
        let Some(last) = self.turns.last().filter(|turn| turn.score.abs() >= DECISIVE) else { return 0.5 };
        let mover = Colour::ALL[(self.opening.len() + self.turns.len() - 1) % 2];
        f32::from((last.score > 0) == (mover == Colour::Black))
    }
}

impl fmt::Display for TrainingGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = if self.size == Size::STANDARD { String::new() } else { format!("/{}", self.size.get()) };
        write!(f, "{}{size} {} |", self.rules.name(), spell_points(&self.opening))?;
        self.turns.iter().try_for_each(|turn| write!(f, " {}/{}/{}", turn.played, turn.best, turn.score))
    }
}

impl FromStr for TrainingGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let (rules, rest) = line.split_once(' ').context("no ruleset")?;
        let (rules, size) = match rules.split_once('/') {
            Some((rules, size)) => (rules, Size::new(size.parse()?)?),
            None => (rules, Size::STANDARD),
        };
        let (opening, turns) = rest.split_once('|').context("no `|` after the opening")?;
        let turn = |text: &str| match text.split('/').collect::<Vec<_>>()[..] {
            [played, best, score] => Ok(Ply { played: played.parse()?, best: best.parse()?, score: score.parse()? }),
            _ => bail!("`{text}` is not move/best/score"),
        };
        let turns = turns.split_whitespace().map(turn).collect::<Result<_>>()?;
        Ok(Self { rules: rules.parse()?, size, opening: parse_points(opening)?, turns })
    }
}

/// A file that games are added to, if one was asked for.
pub(super) struct Log(Option<File>);

impl Log {
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self(None)) };
        let file = File::options().create(true).append(true).open(path);
        Ok(Self(Some(file.with_context(|| format!("cannot open {}", path.display()))?)))
    }

    /// Writes a whole line at once, so that the file can be read while it grows.
    pub(super) fn add(&mut self, game: &TrainingGame) -> Result<()> {
        if let Some(file) = &mut self.0 {
            file.write_all(format!("{game}\n").as_bytes())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_and_knows_its_winner() {
        let line = "renju/19 h8 h9 | i9/i9/35 g7/j10/-29996";
        let game: TrainingGame = line.parse().unwrap();
        assert_eq!((game.to_string().as_str(), game.black_result()), (line, 1.0));
    }
}
