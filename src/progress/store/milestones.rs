//! The table of milestones.

use rusqlite::{Connection, Result, Row, params};

use super::values::{change, drop_refused, rows};
use crate::progress::records::Milestones;
use crate::progress::time::Time;

pub(in crate::progress) fn all(db: &Connection) -> Result<Milestones> {
    Ok(Milestones(rows(db, "SELECT * FROM milestones", [], from_row)?.into_iter().collect()))
}

/// A milestone keeps the time at which it was first reached.
pub(in crate::progress) fn add(db: &Connection, key: &str, at: Time) -> Result<bool> {
    change(db, "INSERT OR IGNORE INTO milestones VALUES (?, ?)", params![key, at])
}

pub(super) fn drop_unreadable(db: &Connection) -> Result<()> {
    drop_refused(db, "milestones", from_row)
}

fn from_row(row: &Row<'_>) -> Result<(String, Time)> {
    Ok((row.get("key")?, row.get("at")?))
}
