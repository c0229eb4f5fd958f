//! The saved fold: a [`Learner`] in the tables `overall`, `themes`, `puzzles` and `days`.
//!
//! A change loads just the part of the learner that it concerns, has the model change it, and saves that part in the
//! same transaction. So it costs the same after years of attempts, and builds on what other copies have recorded.

use chrono::NaiveDate;
use fsrs::MemoryState;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Result, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::values::{change, puzzle_key, row, rows};
use super::{log, tables};
use crate::content::PuzzleKey;
use crate::progress::learner::{
    Calendar, Card, DayTotals, Learner, OverallRating, Ratings, Retired, Schedule, ThemeRating,
};
use crate::progress::records::OwnPuzzle;
use crate::progress::time::Time;

const SELECT_CARDS: &str = "SELECT pack, id, tried, solved, missed, stability, difficulty, due FROM puzzles";
const SELECT_DAYS: &str = "SELECT day, attempts, correct, solved, ms, rating FROM days";

/// The whole learner.
pub(super) fn load(db: &Connection, retired: &Retired) -> Result<Learner> {
    let cards = rows(db, SELECT_CARDS, [], card_from_row)?.into_iter().collect();
    let schedule = Schedule { cards, retired: retired.clone() };
    Ok(Learner { ratings: ratings(db)?, schedule, calendar: calendar(db)? })
}

/// The part of the learner that concerns these puzzles and this day: the ratings, their cards and its totals.
pub(super) fn load_part(db: &Connection, keys: &[PuzzleKey], day: NaiveDate, retired: &Retired) -> Result<Learner> {
    let mut part = Learner { ratings: ratings(db)?, ..Learner::default() };
    part.schedule.retired.clone_from(retired);
    for key in keys {
        part.schedule.cards.extend(find_card(db, key)?);
    }
    let totals = row(db, &format!("{SELECT_DAYS} WHERE day = ?"), [day.to_string()], day_from_row)?;
    part.calendar.days.extend(totals);
    Ok(part)
}

/// Saves a learner, or a part of one over the rest.
pub(super) fn save(db: &Connection, learner: &Learner) -> Result<()> {
    save_ratings(db, &learner.ratings)?;
    save_cards(db, &learner.schedule)?;
    for (day, totals) in &learner.calendar.days {
        let DayTotals { attempts, correct, solved, millis, rating } = totals;
        let values = params![day.to_string(), attempts, correct, solved, millis, rating];
        change(db, "REPLACE INTO days VALUES (?, ?, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}

/// Folds the log afresh.
pub(super) fn rebuild(db: &Connection) -> Result<()> {
    let learner = Learner::fold(&log::all(db)?, &tables::own_puzzles(db)?);
    db.execute_batch("DELETE FROM puzzles; DELETE FROM overall; DELETE FROM themes; DELETE FROM days")?;
    save(db, &learner)
}

/// Keeps and schedules one of the learner's own puzzles, unless its id is taken.
pub(in crate::progress) fn add_own_puzzle(db: &Connection, puzzle: &OwnPuzzle) -> Result<bool> {
    let is_new = tables::insert_own_puzzle(db, puzzle)?;
    if is_new {
        let mut schedule = Schedule::default();
        schedule.cards.extend(find_card(db, &puzzle.key())?);
        schedule.introduce(puzzle);
        save_cards(db, &schedule)?;
    }
    Ok(is_new)
}

/// The length of [`Schedule::due_reviews`], from an index, so that the first screen need not load every card.
pub(in crate::progress) fn due_count(db: &Connection, time: Time, retired: &Retired) -> Result<usize> {
    let mut retired_part = Schedule::default();
    for key in retired {
        retired_part.cards.extend(find_card(db, key)?);
    }
    let mut count = db.prepare_cached("SELECT count(*) FROM puzzles WHERE due <= ?")?;
    let all: u32 = count.query_row([time.millis()], |row| row.get(0))?;
    Ok((all as usize).saturating_sub(retired_part.due_reviews(time).len()))
}

pub(in crate::progress) fn ratings(db: &Connection) -> Result<Ratings> {
    let overall = row(db, "SELECT rating, deviation, volatility, evidence, run, hardest FROM overall", [], |row| {
        let glicko = Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? };
        Ok(OverallRating { glicko, evidence: row.get(3)?, run: row.get(4)?, hardest: row.get(5)? })
    })?;
    let themes = rows(db, "SELECT theme, lead, deviation, volatility, attempts, correct FROM themes", [], |row| {
        let rating = ThemeRating {
            offset: row.get(1)?,
            deviation: row.get(2)?,
            volatility: row.get(3)?,
            attempts: row.get(4)?,
            correct: row.get(5)?,
        };
        Ok((row.get(0)?, rating))
    })?;
    // A newcomer has no row yet.
    Ok(Ratings { overall: overall.unwrap_or_default(), themes: themes.into_iter().collect() })
}

pub(in crate::progress) fn calendar(db: &Connection) -> Result<Calendar> {
    Ok(Calendar { days: rows(db, SELECT_DAYS, [], day_from_row)?.into_iter().collect() })
}

fn find_card(db: &Connection, key: &PuzzleKey) -> Result<Option<(PuzzleKey, Card)>> {
    row(db, &format!("{SELECT_CARDS} WHERE pack = ? AND id = ?"), [&key.pack, &key.id], card_from_row)
}

fn card_from_row(row: &Row<'_>) -> Result<(PuzzleKey, Card)> {
    let memory = match (row.get(5)?, row.get(6)?) {
        (Some(stability), Some(difficulty)) => Some(MemoryState { stability, difficulty }),
        _ => None,
    };
    let card = Card { tried: row.get(2)?, solved: row.get(3)?, missed: row.get(4)?, memory, due: row.get(7)? };
    Ok((puzzle_key(row)?, card))
}

fn day_from_row(row: &Row<'_>) -> Result<(NaiveDate, DayTotals)> {
    let day = row.get::<_, String>(0)?.parse().map_err(FromSqlError::other)?;
    let totals = DayTotals {
        attempts: row.get(1)?,
        correct: row.get(2)?,
        solved: row.get(3)?,
        millis: row.get(4)?,
        rating: row.get(5)?,
    };
    Ok((day, totals))
}

fn save_ratings(db: &Connection, ratings: &Ratings) -> Result<()> {
    let OverallRating { glicko, evidence, run, hardest } = ratings.overall;
    let values = params![glicko.rating, glicko.deviation, glicko.volatility, evidence, run, hardest];
    change(db, "REPLACE INTO overall VALUES (1, ?, ?, ?, ?, ?, ?)", values)?;
    for (name, theme) in &ratings.themes {
        let values = params![name, theme.offset, theme.deviation, theme.volatility, theme.attempts, theme.correct];
        change(db, "REPLACE INTO themes VALUES (?, ?, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}

fn save_cards(db: &Connection, schedule: &Schedule) -> Result<()> {
    for (key, card) in &schedule.cards {
        let stability = card.memory.map(|memory| memory.stability);
        let difficulty = card.memory.map(|memory| memory.difficulty);
        let values = params![key.pack, key.id, card.tried, card.solved, card.missed, stability, difficulty, card.due];
        change(db, "REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}
