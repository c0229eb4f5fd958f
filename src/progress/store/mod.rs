//! The store: progress in an SQLite file, and the retreat into memory when that file cannot be used.

mod database;
pub(super) mod fold;
pub(super) mod log;
mod salvage;
pub(super) mod schema;
pub(super) mod tables;
pub(super) mod transfer;
mod values;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::NaiveDate;
use rusqlite::Connection;

use super::error::{NotSaving, StoreError};
use super::learner::{Learner, Retired};
use crate::content::PuzzleKey;
use database::Database;

pub(super) const FILE_NAME: &str = "progress.sqlite";

/// The first retreat leaves the file. If that was for its permissions or its disk, the copy is taken as it is, and a
/// second retreat clears it of any damage that comes to light later.
const MOST_RETREATS: usize = 2;

/// Work that the file refuses is done again in memory, and [`Store::not_saving`] then says why. So an `Err` from a
/// method means that the work was not done at all, and it too stays visible there.
#[derive(Debug)]
pub(super) struct Store {
    file: PathBuf,
    database: RefCell<Result<Database, StoreError>>,
    not_saving: RefCell<Option<NotSaving>>,
}

impl Store {
    pub(super) fn open(folder: &Path) -> Self {
        // An absolute path makes better messages, and SQLite cannot mistake it for a `file:` URI.
        let file = std::path::absolute(folder).unwrap_or_else(|_| folder.into()).join(FILE_NAME);
        let store = Self { database: Database::connect(&file).into(), file, not_saving: None.into() };
        if let Err(error) = store.try_once(|database| database.prepare(&store.file)) {
            store.retreat(error);
        }
        store
    }

    /// A store that has no file, and the reason to give for that.
    pub(super) fn in_memory(not_saving: Option<NotSaving>) -> Self {
        Self { file: PathBuf::new(), database: Database::in_memory().into(), not_saving: not_saving.into() }
    }

    pub(super) fn file(&self) -> &Path {
        &self.file
    }

    pub(super) fn not_saving(&self) -> Option<NotSaving> {
        self.not_saving.borrow().clone()
    }

    /// Runs queries on one consistent view of the store.
    pub(super) fn read<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, NotSaving> {
        self.try_anywhere(|database| database.read(&job))
    }

    /// Makes a change that leaves the saved fold alone, all or nothing.
    pub(super) fn write<T>(&mut self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, NotSaving> {
        self.try_anywhere(|database| database.write(&job))
    }

    /// Makes a change that may reach anywhere in the saved fold, all or nothing.
    pub(super) fn write_fold<T>(&mut self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, NotSaving> {
        self.try_anywhere(|database| {
            database.clear_cache();
            database.write(&job)
        })
    }

    /// As [`Store::write_fold`], for a change that is pointless unless it is saved: it is not done again in memory.
    pub(super) fn write_or_refuse<T>(
        &mut self,
        job: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, NotSaving> {
        if let Some(not_saving) = self.not_saving() {
            return Err(not_saving);
        }
        let written = self.try_once(|database| {
            database.clear_cache();
            database.write(job)
        });
        written.map_err(|error| self.retreat(error))
    }

    pub(super) fn learner(&self, retired: &Retired) -> Result<Arc<Learner>, NotSaving> {
        self.try_anywhere(|database| database.learner(retired))
    }

    /// Has `job` change the part of the learner that concerns these puzzles and this day, and saves it along with
    /// whatever else `job` writes.
    pub(super) fn change_learner<T>(
        &mut self,
        keys: &[PuzzleKey],
        day: NaiveDate,
        retired: &Retired,
        job: impl Fn(&Connection, &mut Learner) -> rusqlite::Result<T>,
    ) -> Result<T, NotSaving> {
        self.try_anywhere(|database| {
            let (value, part) = database.write(|db| {
                let mut part = fold::load_part(db, keys, day, retired)?;
                let value = job(db, &mut part)?;
                fold::save(db, &part)?;
                Ok((value, part))
            })?;
            database.update_cache(part);
            Ok(value)
        })
    }

    fn try_once<T>(&self, job: impl FnOnce(&mut Database) -> Result<T, StoreError>) -> Result<T, StoreError> {
        match &mut *self.database.borrow_mut() {
            Ok(database) => job(database),
            Err(error) => Err(error.clone()),
        }
    }

    /// Tries the file, and failing that a copy in memory.
    fn try_anywhere<T>(&self, job: impl Fn(&mut Database) -> Result<T, StoreError>) -> Result<T, NotSaving> {
        for _ in 0..MOST_RETREATS {
            match self.try_once(&job) {
                Ok(value) => return Ok(value),
                Err(error) => self.retreat(error),
            };
        }
        self.try_once(&job).map_err(|error| self.report(NotSaving::MemoryFailed { error }))
    }

    /// Leaves the database for good, and goes on in memory with what can be read of it.
    fn retreat(&self, error: StoreError) -> NotSaving {
        let salvaged = self.try_once(|database| database.salvage(&error));
        *self.database.borrow_mut() = salvaged.or_else(|_| Database::in_memory());
        self.report(NotSaving::Store { file: self.file.clone(), error })
    }

    fn report(&self, not_saving: NotSaving) -> NotSaving {
        self.not_saving.replace(Some(not_saving.clone()));
        not_saving
    }
}
