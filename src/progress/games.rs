//! The games and the analysis boards that are kept. No window ever overwrites what another has saved.

use super::records::{GameId, GameRecord, SavedBoard, SavedGame};
use super::store::{boards, tables};
use super::time::Time;
use super::{Progress, learner, reported};

impl Progress {
    /// Every game, the latest played first.
    pub(crate) fn games(&self) -> Vec<SavedGame> {
        reported(self.store.read(tables::games))
    }

    /// Keeps a new game.
    pub(crate) fn save_game(&mut self, record: &GameRecord, now: Time) -> GameId {
        self.continue_game(GameId::random(), "", record, now)
    }

    /// Replaces the game whose text was `before`, and gives its id. If another copy of the tutor has changed it
    /// meanwhile, this one is kept beside it under a new id.
    pub(crate) fn continue_game(&mut self, id: GameId, before: &str, record: &GameRecord, now: Time) -> GameId {
        let spare = GameId::random();
        let kept = self.store.write(|db| {
            let stored = tables::game(db, id)?;
            let started = stored.as_ref().map_or(now, |game| game.started);
            let id = if stored.is_some_and(|game| game.record.text != before) { spare } else { id };
            tables::put_game(db, &SavedGame { id, started, updated: now, record: record.clone() })?;
            Ok(Some(id))
        });
        reported(kept).unwrap_or(id)
    }

    pub(crate) fn delete_game(&mut self, id: GameId) {
        reported(self.store.write(|db| tables::delete_game(db, id)));
    }

    /// The opponent to offer, from 1 to 8.
    pub(crate) fn suggested_level(&self) -> u8 {
        learner::suggested_level(self.rating(), &self.games())
    }

    /// The latest first.
    pub(crate) fn boards(&self) -> Vec<SavedBoard> {
        reported(self.store.read(boards::all))
    }

    /// Keeps a board in place of `before`, or beside it if another copy of the tutor has changed that meanwhile.
    pub(crate) fn keep_board(
        &mut self,
        before: Option<&SavedBoard>,
        sgf: &str,
        place: &[usize],
        now: Time,
    ) -> SavedBoard {
        let fresh = SavedBoard { id: GameId::random(), sgf: sgf.to_owned(), place: place.to_vec(), updated: now };
        let kept = self.store.write(|db| {
            let id = match before {
                Some(before) if boards::find(db, before.id)?.is_none_or(|stored| stored.sgf == before.sgf) => before.id,
                _ => fresh.id,
            };
            boards::put(db, &SavedBoard { id, ..fresh.clone() })?;
            Ok(Some(id))
        });
        SavedBoard { id: reported(kept).unwrap_or(fresh.id), ..fresh }
    }

    pub(crate) fn delete_board(&mut self, id: GameId) {
        reported(self.store.write(|db| boards::delete(db, id)));
    }
}
