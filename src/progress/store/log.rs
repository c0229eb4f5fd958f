//! The log of attempts.

use std::time::Duration;

use rusqlite::{Connection, Result, Row, params};

use super::values::{Json, Name, change, drop_refused, rows};
use crate::content::PuzzleKey;
use crate::progress::attempt::{Attempt, LoggedAttempt};
use crate::progress::time::Time;

pub(in crate::progress) fn append(db: &Connection, attempt: &Attempt, at: Time) -> Result<()> {
    let insert = "INSERT INTO attempts (pack, id, task, themes, rating, answer, correct, hints, retry, mode, ms, at)
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values = params![
        attempt.key.pack,
        attempt.key.id,
        attempt.task,
        Json(&attempt.themes),
        attempt.puzzle_rating,
        attempt.answer,
        attempt.correct,
        attempt.hints,
        attempt.retry,
        Name(attempt.mode),
        attempt.millis(),
        at,
    ];
    change(db, insert, values).map(drop)
}

/// The whole log, oldest first.
pub(in crate::progress) fn all(db: &Connection) -> Result<Vec<LoggedAttempt>> {
    let mut log = rows(db, "SELECT * FROM attempts ORDER BY number", [], from_row)?;
    log.sort_by_key(|logged| logged.at);
    Ok(log)
}

/// Up to so many of the attempts that were logged last, the latest first.
pub(in crate::progress) fn latest(db: &Connection, count: u32) -> Result<Vec<LoggedAttempt>> {
    let mut log = rows(db, "SELECT * FROM attempts ORDER BY number DESC LIMIT ?", [count], from_row)?;
    log.sort_by_key(|logged| std::cmp::Reverse(logged.at));
    Ok(log)
}

pub(super) fn drop_unreadable(db: &Connection) -> Result<()> {
    drop_refused(db, "attempts", from_row)
}

/// Goes by the columns' places in the schema, since finding them by name is slow over a long log.
fn from_row(row: &Row<'_>) -> Result<LoggedAttempt> {
    let attempt = Attempt {
        key: PuzzleKey { pack: row.get(1)?, id: row.get(2)? },
        task: row.get(3)?,
        themes: row.get::<_, Json<_>>(4)?.0,
        puzzle_rating: row.get(5)?,
        answer: row.get(6)?,
        correct: row.get(7)?,
        hints: row.get(8)?,
        retry: row.get(9)?,
        mode: row.get::<_, Name<_>>(10)?.0,
        duration: Duration::from_millis(row.get::<_, u32>(11)?.into()),
    };
    Ok(LoggedAttempt { attempt, at: row.get(12)? })
}
