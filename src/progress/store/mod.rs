//! The store: progress in an SQLite file, and the retreat into memory when that file cannot be used.

pub(super) mod boards;
mod database;
pub(super) mod fold;
mod lockout;
pub(super) mod log;
pub(super) mod milestones;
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
pub(crate) use database::Patience;
use lockout::Notes;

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
    patience: Patience,
    /// As they were when the file was last left.
    notes: RefCell<Notes>,
}

impl Store {
    pub(super) fn open(folder: &Path, patience: Patience) -> Self {
        // An absolute path makes better messages, and SQLite cannot mistake it for a `file:` URI.
        let file = std::path::absolute(folder).unwrap_or_else(|_| folder.into()).join(FILE_NAME);
        let database = Database::connect(&file, patience).into();
        let mut store = Self { database, file, not_saving: None.into(), patience, notes: RefCell::default() };
        if let Err(error) = store.try_once(|database| database.prepare(&store.file, patience)) {
            store.retreat(error);
        }
        store.take_in_left_work();
        store
    }

    fn take_in_left_work(&mut self) {
        for (path, export) in lockout::left_behind(&self.file) {
            if self.write_or_refuse(|db| transfer::import(db, &export)).is_ok() {
                // If it stays, the next start imports it again, which changes nothing.
                drop(std::fs::remove_file(path));
            }
        }
    }

    pub(super) fn is_locked_out(&self) -> bool {
        matches!(*self.not_saving.borrow(), Some(NotSaving::Store { error: StoreError::Locked, .. }))
    }

    /// Goes back to the file if its lock has gone, with all that was done meanwhile. It tells whether it did.
    pub(super) fn reconnect(&mut self) -> bool {
        if !self.is_locked_out() || !lockout::is_free(&self.file) {
            return false;
        }
        let merge = || -> Result<Database, StoreError> {
            let (export, notes) = self.try_once(|memory| memory.read(lockout::contents))?;
            let mut database = Database::connect(&self.file, self.patience)?;
            database.prepare(&self.file, self.patience)?;
            database.write(|db| {
                transfer::import(db, &export)?;
                notes.write_changes(&self.notes.borrow(), db)
            })?;
            Ok(database)
        };
        match merge() {
            Ok(database) => (self.database, self.not_saving) = (Ok(database).into(), None.into()),
            Err(error) => drop(self.report(NotSaving::Store { file: self.file.clone(), error })),
        }
        self.not_saving.borrow().is_none()
    }

    /// A store that has no file, and the reason to give for that.
    pub(super) fn in_memory(not_saving: Option<NotSaving>) -> Self {
        let (database, patience) = (Database::in_memory().into(), Patience::Brief);
        Self { file: PathBuf::new(), database, not_saving: not_saving.into(), patience, notes: RefCell::default() }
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

    /// Leaves the database, and goes on in memory with what can be read of it.
    fn retreat(&self, error: StoreError) -> NotSaving {
        let salvaged = self.try_once(|database| database.salvage(&error));
        *self.database.borrow_mut() = salvaged.or_else(|_| Database::in_memory());
        self.notes.replace(self.try_once(|memory| memory.read(Notes::read)).unwrap_or_default());
        self.report(NotSaving::Store { file: self.file.clone(), error })
    }

    fn report(&self, not_saving: NotSaving) -> NotSaving {
        self.not_saving.replace(Some(not_saving.clone()));
        not_saving
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.patience == Patience::Brief
            && self.is_locked_out()
            && !self.reconnect()
            && let Ok(export) = self.read(transfer::export)
        {
            // The learner has been told that nothing is being saved, and there is nobody left to tell more.
            drop(lockout::leave_behind(&self.file, &export));
        }
    }
}
