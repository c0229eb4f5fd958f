//! Games as text: move lists, links, SGF and `.psq`.
//!
//! ```
//! use gomoku_tutor::notation;
//! use gomoku_tutor::rules::Ruleset;
//!
//! let games = notation::read_games("(;SZ[15];B[hh];W[jf])", Ruleset::Renju)?;
//! assert_eq!(notation::write_moves(games[0].moves()), "h8 j10");
//! assert!(notation::write_sgf(&games[0]).contains("RU[Renju]"));
//! assert!(notation::write_psq(&games[0])?.contains("10,6,0"));
//! # Ok::<(), notation::Error>(())
//! ```

use crate::formats::record::Origin;
use crate::formats::write::{self, Format};
use crate::formats::{self, Record, moves};
use crate::rules::{Game, Move, Ruleset};
use crate::text::english;

/// Text that cannot be read, or a game that a format cannot hold. It names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn error(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

/// Reads a move list in any common spelling. A pass is `--`. Whether the moves can be played is not checked.
///
/// ```
/// use gomoku_tutor::notation::read_moves;
///
/// assert_eq!(read_moves("1. H8 I9 2. J10")?, read_moves("h8i9j10")?);
/// assert!(read_moves("h8 z9").unwrap_err().to_string().starts_with("move 2"));
/// # Ok::<(), gomoku_tutor::notation::Error>(())
/// ```
pub fn read_moves(text: &str) -> Result<Vec<Move>, Error> {
    moves::parse_moves(text).map_err(error)
}

/// Reads the main line of each game in a text: move lists, links, SGF, `.psq`, PlayOK records or RenjuNet XML.
///
/// A game that names no ruleset gets `default_rules`. Each game stops at its first win or foul. Where a line has what
/// a [`Game`] cannot hold, such as two moves of one colour in a row, the game starts from the position there.
pub fn read_games(text: &str, default_rules: Ruleset) -> Result<Vec<Game>, Error> {
    let game = |record: Record| match record.rules_origin() {
        Origin::Stated => record.to_game(record.rules()),
        Origin::Assumed => record.to_game(default_rules),
    };
    formats::read_text(text).map(|record| record.map(game).map_err(error)).collect()
}

/// Writes moves with a space between them: `h8 i9 --`.
pub fn write_moves(moves: &[Move]) -> String {
    moves::spell_moves(moves)
}

/// Writes a game as SGF, with its rules, set-up stones and result.
pub fn write_sgf(game: &Game) -> String {
    write::write_sgf(&Record::from_game(game))
}

/// Writes a game as Piskvork's `.psq`, which holds no rules and no result.
/// It fails on a pass, and on set-up stones that could not have been played in turn.
pub fn write_psq(game: &Game) -> Result<String, Error> {
    write::write(&Record::from_game(game), Format::Psq)
        .map(|written| written.text)
        .map_err(|refusal| error(english().clause(&refusal.into())))
}
