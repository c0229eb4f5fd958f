//! The opponent that a learner's rating and results suggest.

use crate::progress::records::{GameResult, SavedGame};

const TOP_LEVEL: u8 = 8;
/// Puzzles flatter a player, so the rating alone never suggests a level above this.
const TOP_LEVEL_BY_RATING: u16 = 6;
const RATING_OF_LEVEL_ZERO: u16 = 500;
const RATING_PER_LEVEL: u16 = 250;
/// Only this many of the latest results bear on the suggested level.
const RECENT_GAMES: usize = 10;

/// A level from 1 to 8: set by the puzzle rating, then moved by two wins or two losses. `games` are latest first.
pub(in crate::progress) fn suggested_level(rating: u16, games: &[SavedGame]) -> u8 {
    let by_rating = rating.saturating_sub(RATING_OF_LEVEL_ZERO) / RATING_PER_LEVEL;
    let mut level = by_rating.clamp(1, TOP_LEVEL_BY_RATING) as u8;

    let results = games.iter().filter_map(|game| game.record.level.zip(game.record.result));
    let recent: Vec<_> = results.take(RECENT_GAMES).collect();
    // The result at `level` that a second of its kind would confirm.
    let mut unconfirmed = None;
    for (played, result) in recent.into_iter().rev() {
        let played = played.clamp(1, TOP_LEVEL);
        // Beating a weaker opponent, or losing to a stronger one, says nothing new.
        let step = match result {
            GameResult::Won if played >= level => 1,
            GameResult::Lost if played <= level => -1,
            _ => continue,
        };
        if played == level && unconfirmed == Some(result) {
            level = level.saturating_add_signed(step).clamp(1, TOP_LEVEL);
            unconfirmed = None;
        } else {
            level = played;
            unconfirmed = Some(result);
        }
    }
    level
}
