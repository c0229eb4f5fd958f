//! Export, and import by merging.

use std::collections::HashMap;

use rusqlite::{Connection, Result};

use super::{boards, fold, log, milestones, tables};
use crate::progress::attempt::LoggedAttempt;
use crate::progress::export::{Export, FORMAT, Merged};

/// Everything that cannot be derived, except the notes of what to resume.
pub(in crate::progress) fn export(db: &Connection) -> Result<Export> {
    Ok(Export {
        format: FORMAT,
        attempts: log::all(db)?.into_iter().map(Into::into).collect(),
        lessons: tables::lesson_places(db)?,
        games: tables::games(db)?,
        own_puzzles: tables::own_puzzles(db)?,
        bookmarks: tables::bookmarks(db)?,
        rush_bests: tables::rush_bests(db)?,
        packs: tables::packs(db)?,
        settings: tables::settings(db)?,
        milestones: milestones::all(db)?,
        boards: boards::all(db)?,
    })
}

/// Adds whatever the store lacks.
pub(in crate::progress) fn import(db: &Connection, export: &Export) -> Result<Merged> {
    let merged = Merged {
        others: merge_others(db, export)?,
        attempts: merge_attempts(db, export)?,
        games: merge_games(db, export)?,
        lessons: merge_lessons(db, export)?,
    };
    if merged.attempts > 0 {
        fold::rebuild(db)?;
    }
    Ok(merged)
}

/// An attempt is known by all that is recorded of it. Exact twins are counted, so that they survive a round trip.
fn merge_attempts(db: &Connection, export: &Export) -> Result<usize> {
    let mut unmatched = HashMap::new();
    for known in log::all(db)? {
        *unmatched.entry(known).or_insert(0_usize) += 1;
    }
    let mut added = 0;
    for offered in export.attempts.iter().cloned().map(LoggedAttempt::from) {
        match unmatched.get_mut(&offered) {
            Some(twins @ 1..) => *twins -= 1,
            _ => {
                log::append(db, &offered.attempt, offered.at)?;
                added += 1;
            }
        }
    }
    Ok(added)
}

/// The later state of a game wins.
fn merge_games(db: &Connection, export: &Export) -> Result<usize> {
    let mut changed = 0;
    for game in &export.games {
        if tables::game(db, game.id)?.is_none_or(|known| known.updated < game.updated) {
            changed += usize::from(tables::put_game(db, game)?);
        }
    }
    Ok(changed)
}

/// The place that is further on wins.
fn merge_lessons(db: &Connection, export: &Export) -> Result<usize> {
    let known = tables::lesson_places(db)?;
    let mut changed = 0;
    for (lesson, &place) in &export.lessons {
        if known.get(lesson).is_none_or(|&known| place.is_beyond(known)) {
            changed += usize::from(tables::set_lesson_place(db, lesson, place)?);
        }
    }
    Ok(changed)
}

/// Where both sides have a setting or a pack, this computer's stays.
fn merge_others(db: &Connection, export: &Export) -> Result<usize> {
    let known_packs = tables::packs(db)?;
    let mut changed = 0;
    for pack in &export.packs {
        if known_packs.iter().all(|known| known.key != pack.key) {
            changed += usize::from(tables::put_pack(db, pack)?);
        }
    }
    for puzzle in &export.own_puzzles {
        changed += usize::from(fold::add_own_puzzle(db, puzzle)?);
    }
    for key in &export.bookmarks {
        changed += usize::from(tables::add_bookmark(db, key)?);
    }
    for (kind, &score) in &export.rush_bests {
        changed += usize::from(tables::raise_rush_best(db, kind, score)?);
    }
    for (key, &at) in &export.milestones.0 {
        changed += usize::from(milestones::add(db, key, at)?);
    }
    for board in &export.boards {
        if boards::find(db, board.id)?.is_none_or(|known| known.updated < board.updated) {
            changed += usize::from(boards::put(db, board)?);
        }
    }
    for (key, value) in &export.settings {
        changed += usize::from(tables::add_setting(db, key, value)?);
    }
    Ok(changed)
}
