//! The schema's version, and the way from each version to the next.

use rusqlite::{Connection, Result};

use super::values::rows;
use crate::progress::error::{Damage, StoreError};

/// Entry `n` takes a store from version `n` to `n + 1`. A released entry is never edited: add another.
pub(super) const MIGRATIONS: &[&str] = &[include_str!("v1.sql"), include_str!("v2.sql")];

/// "GMKT", in the file's header: it tells the store from another program's database.
const APPLICATION_ID: i32 = 0x474D_4B54;

/// The version of a store that `migrations` can bring up to date. An empty database has version 0.
pub(super) fn version(db: &Connection, migrations: &[&str]) -> Result<usize, StoreError> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (pragma("application_id")?, usize::try_from(pragma("user_version")?)) {
        (APPLICATION_ID, Ok(version)) if version > migrations.len() => {
            Err(StoreError::Newer { version, known: migrations.len() })
        }
        (APPLICATION_ID, Ok(version @ 1..)) => Ok(version),
        (0, Ok(0)) if tables(db)?.is_empty() => Ok(0),
        _ => Err(StoreError::Damaged(Damage::NotAStore)),
    }
}

/// Applies the migrations that the store lacks. The caller's transaction makes it all or nothing.
pub(super) fn migrate(db: &Connection, migrations: &[&str]) -> Result<(), StoreError> {
    for (migration, reached) in migrations.iter().zip(1..).skip(version(db, migrations)?) {
        db.execute_batch(migration)?;
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.pragma_update(None, "user_version", reached)?;
    }
    Ok(())
}

/// The names of the store's tables.
pub(in crate::progress) fn tables(db: &Connection) -> Result<Vec<String>> {
    rows(db, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'", [], |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_applies_only_the_missing_steps_and_keeps_the_data() {
        let db = Connection::open_in_memory().unwrap();
        migrate(&db, MIGRATIONS).unwrap();
        db.execute_batch("INSERT INTO settings VALUES ('theme', 'light')").unwrap();

        let later = [MIGRATIONS, &["ALTER TABLE settings ADD COLUMN scope TEXT DEFAULT 'all'"]].concat();
        migrate(&db, &later).unwrap();
        migrate(&db, &later).unwrap();

        let row: String = db.query_row("SELECT value || scope FROM settings", [], |row| row.get(0)).unwrap();
        assert_eq!(row, "lightall");
        assert!(
            matches!(version(&db, MIGRATIONS), Err(StoreError::Newer { version: found, .. }) if found == later.len())
        );
    }
}
