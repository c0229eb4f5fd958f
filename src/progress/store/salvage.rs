//! Copies what can be read of an unusable store into memory.

use rusqlite::{Connection, Result, params_from_iter};

use super::schema::{self, MIGRATIONS};
use super::{boards, fold, log, milestones, tables};
use crate::progress::error::StoreError;

/// An up-to-date store in memory, with as much of `source` as can be read. `is_sound` says that its contents are not in
/// doubt, so that the saved fold can be kept.
pub(super) fn into_memory(source: Option<&Connection>, is_sound: bool) -> Result<Connection, StoreError> {
    let mut memory = Connection::open_in_memory()?;
    let db = memory.transaction()?;
    let is_whole = match source {
        Some(source) => copy_tables(source, &db)?,
        None => true,
    };
    schema::migrate(&db, MIGRATIONS)?;
    if !(is_sound && is_whole) {
        log::drop_unreadable(&db)?;
        tables::drop_unreadable(&db)?;
        milestones::drop_unreadable(&db)?;
        boards::drop_unreadable(&db)?;
        fold::rebuild(&db)?;
    }
    db.commit()?;
    Ok(memory)
}

/// Tells whether every row came across. Only a failure of `target` is an error: `source` is known to be at fault.
fn copy_tables(source: &Connection, target: &Connection) -> Result<bool, StoreError> {
    // `writable_schema` lets SQLite read a file that has been cut short; `query_only` rules out any write.
    let mut is_whole = source.execute_batch("PRAGMA query_only = ON; PRAGMA writable_schema = ON; BEGIN").is_ok();
    // An older store is copied in its own shape, to be migrated in memory. Any other is tried in the latest shape.
    let version = schema::version(source, MIGRATIONS).unwrap_or(MIGRATIONS.len());
    schema::migrate(target, &MIGRATIONS[..version])?;
    for table in schema::tables(target)? {
        if copy(source, target, &table, "ASC").is_err() {
            is_whole = false;
            // The rows beyond a damaged page can still be reached from the other end, up to the same damage.
            let _ = copy(source, target, &table, "DESC");
        }
    }
    Ok(is_whole)
}

/// Copies the columns that `target` knows, row by row, until the end or the first error.
fn copy(source: &Connection, target: &Connection, table: &str, order: &str) -> Result<()> {
    let shape = target.prepare(&format!("SELECT * FROM {table}"))?;
    let (columns, count) = (shape.column_names().collect::<Vec<_>>().join(", "), shape.column_count());
    let mut insert =
        target.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; count].join(",")))?;
    let mut select = source.prepare(&format!("SELECT {columns} FROM {table} ORDER BY 1 {order}"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values = (0..count).map(|column| row.get_ref(column));
        insert.execute(params_from_iter(values.collect::<Result<Vec<_>>>()?))?;
    }
    Ok(())
}
