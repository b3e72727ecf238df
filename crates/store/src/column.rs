//! Reads and writes columns that hold JSON or a validated type.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        text.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_slice(value.as_bytes()?).map(Self).map_err(FromSqlError::other)
    }
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row, index: usize) -> rusqlite::Result<T> {
    row.get(index).map(|Json(value)| value)
}

pub(crate) fn json_or_null<T: DeserializeOwned>(
    row: &Row,
    index: usize,
) -> rusqlite::Result<Option<T>> {
    Ok(row.get::<_, Option<_>>(index)?.map(|Json(value)| value))
}

/// Reads text even if damage has left it invalid, so that its row can be named to the player.
pub(crate) fn lossy(row: &Row, index: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(index)?.as_bytes().unwrap_or_default()).into_owned())
}

/// Converts a stored value to a validated type, and reports a failure as a column error.
pub(crate) fn checked<Stored, T>(value: Stored) -> rusqlite::Result<T>
where
    T: TryFrom<Stored, Error: Into<Box<dyn std::error::Error + Send + Sync>>>,
{
    T::try_from(value).map_err(|error| FromSqlError::Other(error.into()).into())
}
