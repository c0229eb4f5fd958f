//! The tables that are not derived from attempts. A change tells whether it changed anything.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rusqlite::{Connection, Result, Row, params};

use super::schema;
use super::values::{Json, Name, change, drop_refused, puzzle_key, row, rows};
use crate::content::PuzzleKey;
use crate::progress::packs::KnownPack;
use crate::progress::records::{GameId, GameRecord, LessonPlace, OwnPuzzle, SavedGame};

pub(super) fn drop_unreadable(db: &Connection) -> Result<()> {
    drop_refused(db, "lessons", lesson_from_row)?;
    drop_refused(db, "games", game_from_row)?;
    drop_refused(db, "own_puzzles", own_puzzle_from_row)?;
    drop_refused(db, "bookmarks", puzzle_key)?;
    drop_refused(db, "packs", pack_from_row)?;
    drop_refused(db, "rush_bests", rush_best_from_row)?;
    drop_refused(db, "settings", key_and_value)?;
    drop_refused(db, "left_off", key_and_value)
}

/// Empties every table but the settings.
pub(in crate::progress) fn reset(db: &Connection) -> Result<()> {
    for table in schema::tables(db)? {
        if table != "settings" {
            db.execute_batch(&format!("DELETE FROM {table}"))?;
        }
    }
    Ok(())
}

// Lessons

pub(in crate::progress) fn lesson_places(db: &Connection) -> Result<BTreeMap<String, LessonPlace>> {
    Ok(rows(db, "SELECT * FROM lessons", [], lesson_from_row)?.into_iter().collect())
}

pub(in crate::progress) fn set_lesson_place(db: &Connection, lesson: &str, place: LessonPlace) -> Result<bool> {
    let upsert = "INSERT INTO lessons VALUES (?1, ?2, ?3)
                  ON CONFLICT DO UPDATE SET step = ?2, finished = max(finished, ?3) WHERE step != ?2 OR finished < ?3";
    let step = u16::try_from(place.step).unwrap_or(u16::MAX);
    change(db, upsert, params![lesson, step, place.finished])
}

fn lesson_from_row(row: &Row<'_>) -> Result<(String, LessonPlace)> {
    let place = LessonPlace { step: row.get::<_, u16>("step")?.into(), finished: row.get("finished")? };
    Ok((row.get("key")?, place))
}

// Games

/// Every game, the latest played first.
pub(in crate::progress) fn games(db: &Connection) -> Result<Vec<SavedGame>> {
    let mut games = rows(db, "SELECT * FROM games ORDER BY id", [], game_from_row)?;
    games.sort_by_key(|game| Reverse(game.updated));
    Ok(games)
}

pub(in crate::progress) fn game(db: &Connection, id: GameId) -> Result<Option<SavedGame>> {
    row(db, "SELECT * FROM games WHERE id = ?", [id.0], game_from_row)
}

pub(in crate::progress) fn put_game(db: &Connection, game: &SavedGame) -> Result<bool> {
    let GameRecord { text, finished, level, result } = &game.record;
    let values = params![game.id.0, text, finished, level, result.map(Name), game.started, game.updated];
    change(db, "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", values)
}

pub(in crate::progress) fn delete_game(db: &Connection, id: GameId) -> Result<bool> {
    change(db, "DELETE FROM games WHERE id = ?", [id.0])
}

fn game_from_row(row: &Row<'_>) -> Result<SavedGame> {
    let result = row.get::<_, Option<Name<_>>>(4)?.map(|name| name.0);
    let record = GameRecord { text: row.get(1)?, finished: row.get(2)?, level: row.get(3)?, result };
    Ok(SavedGame { id: GameId(row.get(0)?), started: row.get(5)?, updated: row.get(6)?, record })
}

// The learner's own puzzles

pub(in crate::progress) fn own_puzzles(db: &Connection) -> Result<Vec<OwnPuzzle>> {
    rows(db, "SELECT * FROM own_puzzles ORDER BY rowid", [], own_puzzle_from_row)
}

pub(super) fn insert_own_puzzle(db: &Connection, puzzle: &OwnPuzzle) -> Result<bool> {
    change(db, "INSERT OR IGNORE INTO own_puzzles VALUES (?, ?, ?)", params![puzzle.id, puzzle.text, puzzle.added])
}

fn own_puzzle_from_row(row: &Row<'_>) -> Result<OwnPuzzle> {
    Ok(OwnPuzzle { id: row.get("id")?, text: row.get("text")?, added: row.get("added")? })
}

// Bookmarks

pub(in crate::progress) fn bookmarks(db: &Connection) -> Result<Vec<PuzzleKey>> {
    rows(db, "SELECT * FROM bookmarks ORDER BY rowid", [], puzzle_key)
}

pub(in crate::progress) fn is_bookmarked(db: &Connection, key: &PuzzleKey) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM bookmarks WHERE pack = ? AND id = ?")?.exists([&key.pack, &key.id])
}

pub(in crate::progress) fn add_bookmark(db: &Connection, key: &PuzzleKey) -> Result<bool> {
    change(db, "INSERT OR IGNORE INTO bookmarks VALUES (?, ?)", [&key.pack, &key.id])
}

pub(in crate::progress) fn remove_bookmark(db: &Connection, key: &PuzzleKey) -> Result<bool> {
    change(db, "DELETE FROM bookmarks WHERE pack = ? AND id = ?", [&key.pack, &key.id])
}

// Users' packs

pub(in crate::progress) fn packs(db: &Connection) -> Result<Vec<KnownPack>> {
    rows(db, "SELECT * FROM packs ORDER BY key", [], pack_from_row)
}

pub(in crate::progress) fn pack_path(db: &Connection, key: &str) -> Result<Option<String>> {
    row(db, "SELECT path FROM packs WHERE key = ?", [key], |row| row.get(0))
}

pub(in crate::progress) fn put_pack(db: &Connection, pack: &KnownPack) -> Result<bool> {
    let values = params![pack.key, pack.declared_id, pack.title, pack.path, Json(&pack.fingerprints)];
    change(db, "REPLACE INTO packs VALUES (?, ?, ?, ?, ?)", values)
}

fn pack_from_row(row: &Row<'_>) -> Result<KnownPack> {
    Ok(KnownPack {
        key: row.get("key")?,
        declared_id: row.get("declared_id")?,
        title: row.get("title")?,
        path: row.get("path")?,
        fingerprints: row.get::<_, Json<_>>("fingerprints")?.0,
    })
}

// Rushes

pub(in crate::progress) fn rush_bests(db: &Connection) -> Result<BTreeMap<String, u32>> {
    Ok(rows(db, "SELECT * FROM rush_bests", [], rush_best_from_row)?.into_iter().collect())
}

pub(in crate::progress) fn raise_rush_best(db: &Connection, kind: &str, score: u32) -> Result<bool> {
    let upsert = "INSERT INTO rush_bests VALUES (?1, ?2) ON CONFLICT DO UPDATE SET score = ?2 WHERE ?2 > score";
    Ok(score > 0 && change(db, upsert, params![kind, score])?)
}

fn rush_best_from_row(row: &Row<'_>) -> Result<(String, u32)> {
    Ok((row.get("kind")?, row.get("score")?))
}

// Settings, and notes of what to resume

pub(super) fn settings(db: &Connection) -> Result<BTreeMap<String, String>> {
    Ok(rows(db, "SELECT * FROM settings", [], key_and_value)?.into_iter().collect())
}

pub(in crate::progress) fn setting(db: &Connection, key: &str) -> Result<Option<String>> {
    row(db, "SELECT value FROM settings WHERE key = ?", [key], |row| row.get(0))
}

pub(in crate::progress) fn set_setting(db: &Connection, key: &str, value: &str) -> Result<bool> {
    let upsert = "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2";
    change(db, upsert, [key, value])
}

/// Adds a setting unless it has a value already.
pub(super) fn add_setting(db: &Connection, key: &str, value: &str) -> Result<bool> {
    change(db, "INSERT OR IGNORE INTO settings VALUES (?, ?)", [key, value])
}

pub(super) fn all_left_off(db: &Connection) -> Result<BTreeMap<String, String>> {
    Ok(rows(db, "SELECT * FROM left_off", [], key_and_value)?.into_iter().collect())
}

pub(in crate::progress) fn left_off(db: &Connection, key: &str) -> Result<Option<String>> {
    row(db, "SELECT value FROM left_off WHERE key = ?", [key], |row| row.get(0))
}

pub(in crate::progress) fn set_left_off(db: &Connection, key: &str, value: Option<&str>) -> Result<bool> {
    let upsert = "INSERT INTO left_off VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2";
    match value {
        Some(value) => change(db, upsert, [key, value]),
        None => change(db, "DELETE FROM left_off WHERE key = ?", [key]),
    }
}

fn key_and_value(row: &Row<'_>) -> Result<(String, String)> {
    Ok((row.get("key")?, row.get("value")?))
}
