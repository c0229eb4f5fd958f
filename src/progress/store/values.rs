//! Rust values as columns and rows.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Error, OptionalExtension, Params, Result, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use crate::content::PuzzleKey;
use crate::progress::time::Time;

/// Every row of a query.
pub(super) fn rows<T>(
    db: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    db.prepare_cached(query)?.query_map(params, read)?.collect()
}

/// The first row of a query, if it has one.
pub(super) fn row<T>(
    db: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnOnce(&Row<'_>) -> Result<T>,
) -> Result<Option<T>> {
    db.prepare_cached(query)?.query_row(params, read).optional()
}

/// Runs a statement, and tells whether it changed a row.
pub(super) fn change(db: &Connection, statement: &str, params: impl Params) -> Result<bool> {
    Ok(db.prepare_cached(statement)?.execute(params)? > 0)
}

/// Reads a row that starts with the pack and the id.
pub(super) fn puzzle_key(row: &Row<'_>) -> Result<PuzzleKey> {
    Ok(PuzzleKey { pack: row.get(0)?, id: row.get(1)? })
}

/// Deletes the rows of a table that `read` refuses, so that one damaged row does not cost the others.
pub(super) fn drop_refused<T>(db: &Connection, table: &str, read: impl Fn(&Row<'_>) -> Result<T>) -> Result<()> {
    let refused_id = |row: &Row<'_>| match read(row) {
        Ok(_) => Ok(None),
        Err(_) => row.get::<_, i64>("row_id").map(Some),
    };
    let refused = rows(db, &format!("SELECT *, rowid AS row_id FROM {table}"), [], refused_id)?;
    for row_id in refused.into_iter().flatten() {
        change(db, &format!("DELETE FROM {table} WHERE rowid = ?"), [row_id])?;
    }
    Ok(())
}

/// A value kept as JSON text.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, column: Assign) -> Result<()> {
        serde_json::to_string(&self.0).map_err(|error| Error::ToSqlConversionFailure(error.into()))?.to_sql(column)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A variant of a plain enum, kept as the name that it has in an export.
pub(super) struct Name<T>(pub T);

impl<T: Serialize> ToSql for Name<T> {
    fn to_sql(&self, column: Assign) -> Result<()> {
        let name = serde_json::to_value(&self.0).and_then(serde_json::from_value::<String>);
        name.map_err(|error| Error::ToSqlConversionFailure(error.into()))?.to_sql(column)
    }
}

impl<T: DeserializeOwned> FromSql for Name<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = StrDeserializer::<serde::de::value::Error>::new(value.as_str()?);
        T::deserialize(name).map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for Time {
    fn to_sql(&self, column: Assign) -> Result<()> {
        self.to_string().to_sql(column)
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}
