//! One connection to the SQLite file, or to a copy of it in memory. Every failure is returned.
//!
//! The store keeps SQLite's rollback journal. Unlike a write-ahead log it leaves one self-contained file, which can be
//! copied, read from a read-only folder, and closed without a checkpoint that would write to a damaged file.

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::schema::{self, MIGRATIONS};
use super::{fold, salvage};
use crate::progress::error::{Damage, StoreError};
use crate::progress::learner::{Learner, Retired};

/// A larger file is checked for damage in the background, so that start-up does not wait for it.
const CHECK_AT_ONCE_BYTES: u64 = 1 << 20;

/// The background check starts this late, unless a write needs it, since it would slow the first screen.
const CHECK_DELAY: Duration = Duration::from_millis(100);

/// How long to wait for a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// For a command. Another copy of the tutor may be importing years of attempts.
    Long,
    /// For a screen, which must not freeze. It is enough for another copy's ordinary write.
    Brief,
}

/// SQLite's own handler backs off to long sleeps, in which a busy neighbour takes the lock again and again.
fn wait_up_to<const MILLIS: i32>(tries: i32) -> bool {
    thread::sleep(Duration::from_millis(1));
    tries < MILLIS
}

/// Every SQLite page is a multiple of this.
const SMALLEST_PAGE_BYTES: u64 = 512;

#[derive(Debug)]
pub(super) struct Database {
    db: Connection,
    /// The background check, which must pass before the first write.
    checking: Option<JoinHandle<Result<(), StoreError>>>,
    cached: Option<CachedLearner>,
}

#[derive(Debug)]
struct CachedLearner {
    learner: Arc<Learner>,
    /// SQLite's `data_version` when it was loaded. It changes when another connection commits.
    data_version: i64,
}

impl Database {
    /// Connects to `file`, making it and its folder if need be. [`Database::prepare`] comes next.
    pub(super) fn connect(file: &Path, patience: Patience) -> Result<Self, StoreError> {
        if let Some(folder) = file.parent() {
            fs::create_dir_all(folder)?;
        }
        // SQLite would only say that it cannot open the file; the system says why it cannot be made.
        if let Err(error) = fs::File::create_new(file)
            && error.kind() != io::ErrorKind::AlreadyExists
            && !file.exists()
        {
            return Err(error.into());
        }
        Ok(Self::new(connect(file, patience)?))
    }

    pub(super) fn in_memory() -> Result<Self, StoreError> {
        salvage::into_memory(None, true).map(Self::new)
    }

    fn new(db: Connection) -> Self {
        Self { db, checking: None, cached: None }
    }

    /// Checks the file, brings its schema up to date, and finds out whether it can be written.
    pub(super) fn prepare(&mut self, file: &Path, patience: Patience) -> Result<(), StoreError> {
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version = schema::version(&db, MIGRATIONS)?;
        let bytes = fs::metadata(file)?.len();
        // SQLite takes a file of one byte for an empty one, and pads a last page that is cut short.
        if bytes % SMALLEST_PAGE_BYTES != 0 {
            return Err(StoreError::Damaged(Damage::CutShort));
        }
        if version < MIGRATIONS.len() {
            check(&db)?;
            schema::migrate(&db, MIGRATIONS)?;
            return Ok(db.commit()?);
        }
        if bytes <= CHECK_AT_ONCE_BYTES {
            check(&db)?;
        } else {
            let file = file.to_owned();
            let check_soon = move || {
                thread::park_timeout(CHECK_DELAY);
                check(&connect(&file, patience)?)
            };
            self.checking = Some(thread::Builder::new().spawn(check_soon)?);
        }
        // A write that is rolled back needs the journal, so it finds a read-only folder or a full disk at once.
        db.pragma_update(None, "user_version", 0)?;
        Ok(db.rollback()?)
    }

    /// Runs queries on one consistent view of the store.
    pub(super) fn read<T>(&mut self, job: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, job)
    }

    /// Makes a change, all or nothing.
    pub(super) fn write<T>(&mut self, job: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.await_check()?;
        self.transact(TransactionBehavior::Immediate, job)
    }

    /// The whole saved fold. It is loaded again only if another copy of the tutor has written since.
    pub(super) fn learner(&mut self, retired: &Retired) -> Result<Arc<Learner>, StoreError> {
        let cached = self.cached.take();
        let current = self.read(|db| {
            let data_version = db.pragma_query_value(None, "data_version", |row| row.get(0))?;
            match cached {
                Some(cached) if cached.data_version == data_version => Ok(cached),
                _ => Ok(CachedLearner { learner: Arc::new(fold::load(db, retired)?), data_version }),
            }
        })?;
        Ok(Arc::clone(&self.cached.insert(current).learner))
    }

    /// Brings the cached learner into step with a part of it that this connection has saved.
    pub(super) fn update_cache(&mut self, saved: Learner) {
        if let Some(cached) = &mut self.cached {
            Arc::make_mut(&mut cached.learner).absorb(saved);
        }
    }

    pub(super) fn clear_cache(&mut self) {
        self.cached = None;
    }

    /// A copy in memory of all that can still be read after `error`.
    pub(super) fn salvage(&self, error: &StoreError) -> Result<Self, StoreError> {
        if *error == StoreError::Locked {
            // It has been waited for long enough.
            self.db.busy_timeout(Duration::ZERO)?;
        }
        let is_sound = !matches!(error, StoreError::Damaged(_) | StoreError::Newer { .. });
        salvage::into_memory(Some(&self.db), is_sound).map(Self::new)
    }

    fn transact<T>(
        &mut self,
        behaviour: TransactionBehavior,
        job: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let db = self.db.transaction_with_behavior(behaviour)?;
        // A newer copy of the tutor may have migrated the store since it was opened.
        schema::version(&db, MIGRATIONS)?;
        let value = job(&db)?;
        db.commit()?;
        Ok(value)
    }

    fn await_check(&mut self) -> Result<(), StoreError> {
        let Some(checking) = self.checking.take() else { return Ok(()) };
        checking.thread().unpark();
        // A check that did not come to its end has not been passed.
        checking.join().unwrap_or(Err(StoreError::Damaged(Damage::FailsCheck)))
    }
}

fn connect(file: &Path, patience: Patience) -> rusqlite::Result<Connection> {
    let mut db =
        Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_handler(Some(match patience {
        Patience::Long => wait_up_to::<30_000>,
        Patience::Brief => wait_up_to::<250>,
    }))?;
    db.set_prepared_statement_cache_capacity(64);
    Ok(db)
}

/// Reads every page, so that damage is found before anything is written beside it.
fn check(db: &Connection) -> Result<(), StoreError> {
    match db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?.as_str() {
        "ok" => Ok(()),
        _ => Err(StoreError::Damaged(Damage::FailsCheck)),
    }
}
