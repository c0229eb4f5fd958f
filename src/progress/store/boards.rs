//! The table of analysis boards.

use std::cmp::Reverse;

use rusqlite::{Connection, Result, Row, params};

use super::values::{Json, change, drop_refused, row, rows};
use crate::progress::records::{GameId, SavedBoard};

/// The latest first.
pub(in crate::progress) fn all(db: &Connection) -> Result<Vec<SavedBoard>> {
    let mut boards = rows(db, "SELECT * FROM boards ORDER BY id", [], from_row)?;
    boards.sort_by_key(|board| Reverse(board.updated));
    Ok(boards)
}

pub(in crate::progress) fn find(db: &Connection, id: GameId) -> Result<Option<SavedBoard>> {
    row(db, "SELECT * FROM boards WHERE id = ?", [id.0], from_row)
}

pub(in crate::progress) fn put(db: &Connection, board: &SavedBoard) -> Result<bool> {
    let values = params![board.id.0, board.sgf, Json(&board.place), board.updated];
    change(db, "REPLACE INTO boards VALUES (?, ?, ?, ?)", values)
}

pub(in crate::progress) fn delete(db: &Connection, id: GameId) -> Result<bool> {
    change(db, "DELETE FROM boards WHERE id = ?", [id.0])
}

pub(super) fn drop_unreadable(db: &Connection) -> Result<()> {
    drop_refused(db, "boards", from_row)
}

fn from_row(row: &Row<'_>) -> Result<SavedBoard> {
    let place = row.get::<_, Json<_>>("place")?.0;
    Ok(SavedBoard { id: GameId(row.get("id")?), sgf: row.get("sgf")?, place, updated: row.get("updated")? })
}
